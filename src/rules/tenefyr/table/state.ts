import type { Seat } from '../../core/contract.ts';
import { at, sumBy } from '../../core/lists.ts';
import { ENEMIES, type Exit, seatAfter } from '../engine/expedition.ts';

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
  /** Who dealt the last final blow. */
  victor: Seat | null;
  /** How the last trip ended, while the party is in the village. */
  exit: Exit | null;
}

export type Correction =
  | { readonly type: 'set-steps'; readonly amount: number }
  | { readonly type: 'set-beaten'; readonly site: number; readonly amount: number }
  | { readonly type: 'set-first'; readonly seat: Seat };

export type TableMove =
  | { readonly type: 'enter'; readonly site: number }
  | { readonly type: 'strength'; readonly amount: number }
  | { readonly type: 'hand'; readonly amount: number }
  /** Ends a fight without its sums. */
  | { readonly type: 'final-blow'; readonly seat: Seat }
  | { readonly type: 'lose' }
  | { readonly type: 'go-on' }
  | { readonly type: 'retreat' }
  | Correction;

export function totalOf({ hands }: Table): number {
  return sumBy(hands, (hand) => hand);
}

export function seatToPlay({ first, hands, names }: Table): Seat {
  return seatAfter(first, hands.length, names.length);
}

export function isOpen({ beaten }: Table, site: number): boolean {
  return at(beaten, site) < ENEMIES;
}
