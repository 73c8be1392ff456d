/** What the table helper keeps, and what it adds up to. */
import type { CardId, Seat } from '../../core/contract.ts';
import type { Hero } from '../cards/cards.ts';
import { addPowers, floorAtZero, type Power, type Powers } from '../engine/powers.ts';
import { type Margins, marginOver, shortfallOver, type Victory, victoryOf } from '../engine/verdict.ts';

export const MAX_POWER = 99;

export interface TableOptions {
  /** A party has three of the set's heroes, or none if its totals are typed in. */
  readonly players: readonly { readonly name: string; readonly heroes: readonly CardId[] }[];
  /** How many levels a hero has, where the heroes are not named. */
  readonly heroLevels: number;
}

export interface Player {
  readonly name: string;
  heroes: { readonly hero: CardId; level: number }[];
  /** Heroes and relics, which stay between encounters. */
  party: Powers;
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
  victory: Victory | null;
}

export type TableMove =
  | { readonly type: 'encounter'; readonly power: Power; readonly amount: number }
  | { readonly type: 'party' | 'bonus'; readonly seat: Seat; readonly power: Power; readonly amount: number }
  | { readonly type: 'levels'; readonly seat: Seat; readonly amount: number }
  | { readonly type: 'hero-level'; readonly seat: Seat; readonly hero: CardId; readonly amount: number }
  | { readonly type: 'loot' | 'fight' | 'activate'; readonly seat: Seat }
  | { readonly type: 'boss'; readonly present: boolean }
  | { readonly type: 'settle' }
  /** Without a hero, it says that a typed party's totals are up to date. */
  | { readonly type: 'level-up'; readonly hero?: CardId };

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

export function marginsOf({ players, encounter }: TableState): Margins {
  return players.map((player) => (player.loots ? null : marginOver(encounter, totalOf(player))));
}

/** Who wins the game if the encounter is settled as it stands. */
export function victoryAhead(state: TableState): Victory | null {
  const left = state.players.map(({ levels, goal }) => goal - levels);
  return victoryOf(marginsOf(state), state.active, state.boss, left);
}
