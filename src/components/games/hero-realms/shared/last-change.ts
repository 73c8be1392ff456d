/** How a score last changed, read from the log. */
import type { SeenEntry } from '../../../../platform/session.ts';
import type { AnyMove, Seat } from '../../../../rules/core/contract.ts';
import { isFact } from '../../../../rules/core/events.ts';
import type { Event } from '../../../../rules/hero-realms/engine/events.ts';
import { bodyOf, type Roster } from '../../../../rules/hero-realms/engine/formats.ts';
import type { TableEvent } from '../../../../rules/hero-realms/table/events.ts';

/** How far back it is looked for, so that a tap costs the same in a game of any length. */
const RECENT_ENTRIES = 24;

export interface LastChange {
  /** Negative for damage. */
  readonly amount: number;
  /** Differs for each change, so that its animation plays again. */
  readonly key: string;
  readonly isLatest: boolean;
}

function changesHealth(event: Event | TableEvent): event is Extract<Event | TableEvent, { amount: number }> {
  return event.type === 'gained' ? event.kind === 'health' : ['wounded', 'healed', 'rewarded'].includes(event.type);
}

export function lastChangeOf(
  log: readonly SeenEntry<AnyMove, Event | TableEvent>[],
  { format }: Roster,
  seat: Seat,
): LastChange | undefined {
  const body = bodyOf(format, seat);
  for (const { id, events } of log.slice(-RECENT_ENTRIES).reverse()) {
    for (const event of events.filter(isFact).reverse()) {
      if (!('seat' in event && body.includes(event.seat))) continue;
      if (event.type === 'health-set') return undefined;
      if (!changesHealth(event)) continue;
      const amount = event.type === 'wounded' ? -event.amount : event.amount;
      return { amount, key: `${id}/${amount}`, isLatest: id === log.at(-1)?.id };
    }
  }
  return undefined;
}
