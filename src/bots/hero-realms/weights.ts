/** How much a bot cares about each thing, in points of combat. */

/** A weight as the game begins and as it ends. */
export type Span = readonly [early: number, late: number];

export interface Weights {
  // One of each effect.
  readonly gold: Span;
  readonly combat: Span;
  readonly health: Span;
  readonly draw: Span;
  readonly loot: Span;
  readonly cull: Span;
  readonly forcedDiscard: Span;
  readonly stun: Span;
  readonly prepare: Span;
  readonly recall: Span;
  readonly delivery: Span;
  // A card as a whole.
  /** How many times a champion is used for each time that it is played. */
  readonly championUses: Span;
  readonly defense: Span;
  readonly guardDefense: Span;
  /** The share of a sacrifice ability that counts. */
  readonly sacrifice: Span;
  /** What a price says about a card. */
  readonly cost: Span;
  /** What any card costs by thickening the deck. */
  readonly clutter: Span;
  // A card beside the rest of the deck.
  /** The chance of an ally with none of the faction yet, and what each tenth of the deck in it adds. */
  readonly allyChance: Span;
  readonly allyChancePerTenth: Span;
  /** The share of the deck's ally abilities that one more partner sets off. */
  readonly partner: Span;
  /** What gold and culling lose for each that the deck already has. */
  readonly goldGlut: Span;
  readonly cullGlut: Span;
  /** What a champion gains for each that the deck already has. */
  readonly retinue: Span;
  // Tactics.
  /** A card is culled if it is worth less than this, or this less `cullFromHand` if it could still be played. */
  readonly cullBelow: Span;
  readonly cullFromHand: Span;
  /** A card is sacrificed for its ability once that, times this, is worth more than the card. */
  readonly cashIn: Span;
  /** How many of an enemy champion's turns a stun is thought to save. */
  readonly menace: Span;
  /** What a better purchase is worth beside combat or health now. */
  readonly investment: Span;
}

/** Set by judgement, as an experienced player would. */
export const VETERAN: Weights = {
  gold: [1.7, 0.3],
  combat: [1, 1.2],
  health: [0.5, 0.8],
  draw: [3, 4],
  loot: [1, 1],
  cull: [4, 0.3],
  forcedDiscard: [1.5, 1.5],
  stun: [3, 3.5],
  prepare: [1.5, 2],
  recall: [1.5, 2],
  delivery: [2, 1],
  championUses: [1.4, 1.1],
  defense: [0.3, 0.2],
  guardDefense: [0.5, 0.8],
  sacrifice: [0.2, 0.6],
  cost: [0.2, 0.1],
  clutter: [2.5, 3],
  allyChance: [0.25, 0.1],
  allyChancePerTenth: [0.2, 0.2],
  partner: [0.15, 0.1],
  goldGlut: [0.02, 0.02],
  cullGlut: [0.5, 0],
  retinue: [0, 0],
  cullBelow: [2.6, 2.6],
  cullFromHand: [0.5, 1],
  cashIn: [0.3, 1.8],
  menace: [2.5, 1.2],
  investment: [1, 0.5],
};

/** A beginner loves gold, healing and dear cards, fills the deck, keeps the starters and hits the player. */
export const NOVICE: Weights = {
  ...VETERAN,
  gold: [1.5, 1.2],
  health: [1, 1],
  draw: [1, 1],
  cull: [0.5, 0.5],
  cost: [1, 1],
  clutter: [0, 0],
  allyChancePerTenth: [0.05, 0.05],
  partner: [0, 0],
  cullBelow: [1.2, 1.3],
  cashIn: [0, 0.8],
  menace: [0.8, 0.5],
};

export function weigh(span: Span, lateness: number): number {
  return span[0] + (span[1] - span[0]) * lateness;
}
