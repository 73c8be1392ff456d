/** Entering health at the table. */
import { useRef } from 'preact/hooks';
import type { EntryId, SeenEntry } from '../../../../platform/session.ts';
import type { AnyMove, Seat } from '../../../../rules/core/contract.ts';
import { isFact } from '../../../../rules/core/events.ts';
import type { Event } from '../../../../rules/hero-realms/engine/events.ts';
import { bodyOf, type Roster } from '../../../../rules/hero-realms/engine/formats.ts';
import type { TableEvent } from '../../../../rules/hero-realms/table/events.ts';
import type { TableSession } from '../shared/sessions.ts';

export type Change = 'damage' | 'heal';
export type Enter = (type: Change, seat: Seat, amount: number) => void;

const MERGE_WITHIN_MS = 2000;
/** How far back a score's last change is looked for, so that a tap costs the same in a game of any length. */
const RECENT_ENTRIES = 24;

/** Quick taps of one kind on one score merge into a single entry: 10 and 3 are "50 − 13". */
export function useHealthEntry(session: TableSession): Enter {
  const last = useRef<{ entry?: EntryId; time: number }>({ time: 0 });
  return (type, seat, amount) => {
    const entry = session.log.at(-1);
    const earlier = typeof entry?.input === 'object' ? entry.input : undefined;
    const isQuick = entry?.id === last.current.entry && performance.now() - last.current.time < MERGE_WITHIN_MS;
    if (entry && isQuick && earlier?.type === type && earlier.seat === seat) {
      session.extend(entry.id, { type, seat, amount: earlier.amount + amount });
    } else session.play({ type, seat, amount });
    last.current = { entry: session.log.at(-1)?.id, time: performance.now() };
  };
}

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
