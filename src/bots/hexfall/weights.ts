import fitted from './fitted.json' with { type: 'json' };

/** A reasoned first guess at what matters, from which `scripts/hexfall/fit.ts` starts. All are positive. */
export const GUESSED = {
  // The cost of ending a turn on a tile.
  villageHit: 3,
  villageFall: 6,
  villageLast: 20,
  villageLater: 1,
  trustInOthers: 0.5,
  harm: 0.15,
  peril: 4,
  magePeril: 3,
  toShard: 0.6,
  mageToShard: 0.6,
  shardToPortal: 1,
  mageToPortal: 0.6,
  toPortal: 0.1,
  toMonster: 0.2,
  toBoss: 0.7,
  // The worth of an action.
  slayGrunt: 2,
  slayBrute: 3.5,
  slayBoss: 12,
  wound: 0.4,
  woundBoss: 1.2,
  rescue: 2,
  loot: 4,
  mageLoot: 5,
  spareLoot: 2.5,
  firstSeal: 8,
  secondSeal: 8,
  thirdSeal: 12,
  sealHealing: 0.2,
  sealInCrowd: 0.3,
  backlash: 3,
  fatalBacklash: 8,
  martyrdom: 3,
  rest: 0.5,
};

export type Weights = Readonly<typeof GUESSED>;

/** The same for the Overseer, in steps towards a village. */
export const GUESSED_CUNNING = {
  village: 10,
  villageHealth: 0.25,
  shielded: 1.5,
  wound: 6,
  finish: 6,
  mage: 0.8,
  caution: 0.2,
  bossHaste: 1,
  bossHarm: 1,
  bossCaution: 0.6,
};

export type Cunning = Readonly<typeof GUESSED_CUNNING>;

export interface Judgement {
  /** The party's, against the automatic monsters. */
  readonly party: Weights;
  /** The party's, against an Overseer. */
  readonly overseen: Weights;
  readonly overseer: Cunning;
}

export const FITTED: Judgement = fitted;

/** A beginner fights whatever is near, gambles on portals, and notices a village only as it is about to fall. */
const NAIVE_PARTY: Weights = {
  ...GUESSED,
  villageHit: 0.5,
  villageFall: 2,
  villageLast: 4,
  villageLater: 0,
  harm: 0,
  peril: 0.5,
  magePeril: 0.5,
  slayGrunt: 5,
  rescue: 0,
  loot: 2,
  mageLoot: 2,
  backlash: 0.5,
};

/** As Overseer, a beginner attacks any hero in reach, the Mage included, and forgets the villages. */
export const NAIVE: Judgement = {
  party: NAIVE_PARTY,
  overseen: NAIVE_PARTY,
  overseer: { ...GUESSED_CUNNING, village: 2, wound: 200, mage: 1, caution: 0, bossCaution: 0 },
};
