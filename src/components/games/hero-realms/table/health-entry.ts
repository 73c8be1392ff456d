/** Entering health at the table. */
import { useRef } from 'preact/hooks';
import type { Seat } from '../../../../rules/core/contract.ts';
import { isFact, type Logged } from '../../../../rules/core/events.ts';
import type { Entry } from '../../../../rules/core/log.ts';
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
  const last = useRef<{ entry?: Entry; time: number }>({ time: 0 });
  return (type, seat, amount) => {
    const { entries } = session.record;
    const entry = entries.at(-1);
    const earlier = typeof entry?.input === 'object' ? entry.input : undefined;
    const isQuick = entry === last.current.entry && performance.now() - last.current.time < MERGE_WITHIN_MS;
    if (isQuick && earlier?.type === type && earlier.seat === seat) {
      session.revise(entries.length - 1, { type, seat, amount: earlier.amount + amount });
    } else session.play({ type, seat, amount });
    last.current = { entry: session.record.entries.at(-1), time: performance.now() };
  };
}

export interface LastChange {
  /** Negative for damage. */
  readonly amount: number;
  /** Differs for each change, so that its animation plays again. */
  readonly key: string;
  readonly isLatest: boolean;
}

export function lastChangeOf(entries: readonly Entry[], { format }: Roster, seat: Seat): LastChange | undefined {
  const body = bodyOf(format, seat);
  for (let index = entries.length - 1; index >= Math.max(0, entries.length - RECENT_ENTRIES); index--) {
    const events = (entries[index]?.events ?? []) as Logged<TableEvent>[];
    for (const event of events.filter(isFact).toReversed()) {
      if (!('seat' in event && body.includes(event.seat))) continue;
      if (event.type === 'health-set') return undefined;
      if (!('amount' in event)) continue;
      const amount = event.type === 'wounded' ? -event.amount : event.amount;
      return { amount, key: `${index}/${amount}`, isLatest: index === entries.length - 1 };
    }
  }
  return undefined;
}
