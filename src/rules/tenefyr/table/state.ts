import type { AnyMove, EntryId, Seat } from '../../core/contract.ts';
import type { Episodes } from '../../core/episodes.ts';
import { at, range, sumBy } from '../../core/lists.ts';
import { BOSS, DUNGEONS, ENEMIES, type Exit, mustFaceBoss, seatAfter } from '../engine/expedition.ts';

export const MAX_AMOUNT = 99;

export interface TableOptions {
  /** In seat order. */
  readonly names: readonly string[];
  /** Each seat's hero, by name, and who runs it, or empty. */
  readonly heroes?: readonly string[];
  readonly people?: readonly string[];
  /** The spaces before the skull. */
  readonly length: number;
  /** How far the token starts from the skull. */
  readonly steps: number;
  readonly suddenDeath: boolean;
}

export const TABLE_STEPS = ['village', 'strength', 'hands', 'onward', 'won', 'lost'] as const;

export interface Sum {
  readonly hands: readonly number[];
  readonly strength: number;
}

export interface Table {
  names: string[];
  length: number;
  steps: number;
  suddenDeath: boolean;
  trips: number;
  first: Seat;
  step: (typeof TABLE_STEPS)[number];
  /** Where the party is or, in the village, where it last was. */
  site: number;
  /** For the ten dungeons and then the boss: how many enemies are beaten. A cleared dungeon's reward is taken. */
  beaten: number[];
  /** How many cards each hero has won. */
  loot: number[];
  strength: number;
  /** What each turn of this fight has added. */
  hands: number[];
  /** The sum of the last fight, if it was added up. */
  sum: Sum | null;
  /** Who dealt the last final blow, if that was said. */
  victor: Seat | null;
  /** How the last trip ended, while the party is in the village. */
  exit: Exit | null;
  /** The entry that began this trip. */
  trip: EntryId;
  fights: Episodes;
}

/** Only what was changed. */
export interface Correction {
  readonly strength?: number;
  readonly steps?: number;
  readonly first?: Seat;
  readonly beaten?: readonly { readonly site: number; readonly count: number }[];
  readonly loot?: readonly { readonly seat: Seat; readonly count: number }[];
}

export type TableMove = AnyMove &
  (
    | { readonly type: 'enter'; readonly site: number }
    | { readonly type: 'strength' | 'hand'; readonly amount: number }
    /** Wins a fight without its sums, and perhaps without naming the hero. */
    | { readonly type: 'final-blow'; readonly seat?: Seat }
    | { readonly type: 'lose' | 'go-on' | 'retreat' }
    /** Says who took the card that was just won. */
    | { readonly type: 'credit'; readonly seat: Seat }
    /** A reward moves the token back. */
    | { readonly type: 'delay'; readonly amount: number }
    | ({ readonly type: 'correct' } & Correction)
  );

export function isOfFight(move: TableMove): boolean {
  if (move.type === 'correct') return move.strength !== undefined;
  return ['strength', 'hand', 'final-blow', 'lose'].includes(move.type);
}

export function sumOf({ hands, strength }: Table): Sum | null {
  return hands.length > 0 ? { hands: [...hands], strength } : null;
}

/** The last thing that happened is that an enemy's card was won. */
export function isCardFresh({ step, exit, site }: Table): boolean {
  return site !== BOSS && (step === 'onward' || exit === 'cleared');
}

export function isBossDue(table: Table): boolean {
  const hasOpenDungeon = range(DUNGEONS).some((site) => isOpen(table, site));
  return mustFaceBoss(table.steps, hasOpenDungeon);
}

export function totalOf({ hands }: Sum): number {
  return sumBy(hands, (hand) => hand);
}

export function seatToPlay({ first, hands, names }: Table): Seat {
  return seatAfter(first, hands.length, names.length);
}

export function isOpen({ beaten }: Table, site: number): boolean {
  return at(beaten, site) < ENEMIES;
}
