/** What the table helper records. */
import type { CardId, Seat } from '../../core/contract.ts';
import type { Event, Fact, RosterEvent } from '../engine/events.ts';
import type { Market } from '../engine/market.ts';

export type TableEvent =
  | RosterEvent
  | Extract<Event, { type: 'revealed' | 'sacrificed' }>
  | Fact<'healed', { seat: Seat; amount: number; from: number; to: number }>
  | Fact<'health-set', { seat: Seat; to: number }>
  | Fact<'market-opened', { market: Market }>
  /** A purchase, whose price and destination the players see to. */
  | Fact<'took', { seat: Seat; card: CardId }>
  | Fact<'put-back', { card: CardId }>;
