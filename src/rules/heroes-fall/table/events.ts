/** What the table helper records. */
import type { CardId, Seat } from '../../core/contract.ts';
import type { Fact, SharedEvent } from '../engine/events.ts';
import type { Power, Powers } from '../engine/powers.ts';

/** What the players entered. */
export type Entered =
  | Extract<SharedEvent, { type: 'declared' }>
  | Fact<'encounter-set', { power: Power; amount: number }>
  | Fact<'party-set' | 'bonus-set' | 'party-changed' | 'bonus-changed', { seat: Seat; power: Power; amount: number }>
  | Fact<'levels-set', { seat: Seat; levels: number }>
  /** `levels` is how many the whole party has now gained. */
  | Fact<'hero-level-set', { seat: Seat; hero: CardId; level: number; levels: number }>
  | Fact<'activated', { seat: Seat }>
  | Fact<'boss-set', { isPresent: boolean }>
  | Fact<'level-placed', { seat: Seat; hero?: CardId; gains?: Readonly<Powers> }>
  | Fact<'bookkeeping-set', { isQuick: boolean }>;

export type TableEvent =
  | SharedEvent
  | Entered
  /** With the party's totals once the hero's new line has replaced the old. */
  | Fact<'cover-slid', { seat: Seat; hero: CardId; level: number; party: Readonly<Powers> }>
  | Fact<'level-gained', { seat: Seat; levels: number }>
  | Fact<'levelling-began' | 'relics-ordered', { seats: readonly Seat[] }>
  /** The seat is to reveal `size` cards. */
  | Fact<'encounter-called', { round: number; seat: Seat; size: number }>;
