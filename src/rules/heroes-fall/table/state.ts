/** What the table helper keeps, and what it adds up to. */
import type { AnyMove, CardId, Seat } from '../../core/contract.ts';
import type { Episodes } from '../../core/episodes.ts';
import type { Hero } from '../cards/cards.ts';
import { addPowers, floorAtZero, type Power, type Powers } from '../engine/powers.ts';
import { type Margins, marginOver, shortfallOver, testedPowers, type Victory, victoryOf } from '../engine/verdict.ts';

export const MAX_POWER = 99;

export interface TableOptions {
  /** A party has three of the set's heroes, or none if its totals are typed in. */
  readonly players: readonly { readonly name: string; readonly heroes: readonly CardId[] }[];
  /** How many levels a hero has, where the heroes are not named. */
  readonly heroLevels: number;
  /** A level-up is only counted, and a total is asked for when its power is tested. Named heroes are never quick. */
  readonly isQuick: boolean;
}

export interface Player {
  readonly name: string;
  heroes: { readonly hero: CardId; level: number }[];
  /** Heroes and relics, which stay between encounters. */
  party: Powers;
  /** The totals that have never been entered. */
  unknown: Power[];
  /** Those that stand, but that a level-up may have raised since. */
  unchecked: Power[];
  /** Allies, traps and abilities, which clear with the encounter. */
  bonus: Powers;
  loots: boolean;
  /** Level-ups so far, and how many make a full party. */
  levels: number;
  readonly goal: number;
}

export interface TableState {
  players: Player[];
  round: number;
  active: Seat;
  encounter: Powers;
  /** A number has been entered, so three zeros mean an encounter without icons. */
  revealed: boolean;
  boss: boolean;
  /** Who has a level-up still to place on a hero, in order. */
  levelling: Seat[];
  /** The last encounter's winners, in the order of their claims to its relics. */
  claims: Seat[];
  victory: Victory | null;
  isQuick: boolean;
  encounters: Episodes;
}

/** Only what was changed of one player. A total that is set here outranks what a hero's level would make it. */
export interface Correction {
  readonly seat: Seat;
  readonly party?: Partial<Powers>;
  readonly bonus?: Partial<Powers>;
  readonly levels?: number;
  readonly heroes?: readonly { readonly hero: CardId; readonly level: number }[];
  readonly isActive?: true;
}

export type TableMove = AnyMove &
  (
    | { readonly type: 'encounter'; readonly power: Power; readonly amount: number }
    /** `party` is a total. The others are changes: an ally or a trap for this encounter, and a relic for good. */
    | {
        readonly type: 'party' | 'bonus' | 'relic';
        readonly seat: Seat;
        readonly power: Power;
        readonly amount: number;
      }
    | { readonly type: 'loot' | 'fight'; readonly seat: Seat }
    | { readonly type: 'boss'; readonly present: boolean }
    | { readonly type: 'settle' }
    /** Names the hero or, for a typed party, the icons gained. */
    | { readonly type: 'level-up'; readonly hero?: CardId; readonly gains?: Powers }
    | { readonly type: 'bookkeeping'; readonly isQuick: boolean }
    | ({ readonly type: 'correct' } & Correction)
  );

export type Lines = (hero: CardId) => Hero['levels'];

export function heroOf({ heroes }: Player, hero: CardId): Player['heroes'][number] {
  const member = heroes.find((each) => each.hero === hero);
  if (!member) throw new RangeError(`${hero} is not in the party`);
  return member;
}

function sumOf({ party, bonus }: Player): Powers {
  const sum = { ...party };
  addPowers(sum, bonus);
  return sum;
}

export function totalOf(player: Player): Powers {
  return floorAtZero(sumOf(player));
}

/** The margin for a player to read: "needs 5 more" includes any sum below 0. */
export function shownMargin(player: Player, encounter: Powers): number | null {
  return player.loots ? null : shortfallOver(encounter, sumOf(player));
}

/** The tested totals that must be entered before this player has a verdict. */
export function missingOf({ encounter, revealed }: TableState, { loots, unknown }: Player): Power[] {
  return loots || !revealed ? [] : testedPowers(encounter).filter((power) => unknown.includes(power));
}

export function canSettle(state: TableState): boolean {
  const { players, revealed, levelling } = state;
  const isEntered = revealed || players.every(({ loots }) => loots);
  return levelling.length === 0 && isEntered && players.every((player) => missingOf(state, player).length === 0);
}

export function marginsOf({ players, encounter }: TableState): Margins {
  return players.map((player) => (player.loots ? null : marginOver(encounter, totalOf(player))));
}

/** Who wins the game if the encounter is settled as it stands. */
export function victoryAhead(state: TableState): Victory | null {
  const left = state.players.map(({ levels, goal }) => goal - levels);
  return victoryOf(marginsOf(state), state.active, state.boss, left);
}
