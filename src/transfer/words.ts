/** A log as it leaves the device. Its events go as words, which any program and any later release can read. */
import type { Machine } from '../rules/core/contract.ts';
import { isFact, type Logged, type Words } from '../rules/core/events.ts';
import type { Entry } from '../rules/core/log.ts';
import { viewOf } from '../rules/core/position.ts';
import type { Save } from '../rules/core/save.ts';

export type WordedEntry = Omit<Entry, 'events'> & { readonly events: readonly Words[] };

export function inWords(machine: Machine, { entries, position, summary }: Save): WordedEntry[] {
  const view = viewOf(machine, position.state, undefined);
  const everyone = [...summary.names.keys()];

  function wordsOf(event: Logged): Words[] {
    if (!isFact(event)) return [event];
    const textFor = (viewer?: number): string | undefined => {
      return machine.describe(machine.conceal?.(event, viewer) ?? event, view);
    };
    const text = textFor();
    if (text === undefined) return [];
    const seats = machine.conceal ? everyone.filter((seat) => textFor(seat) !== text) : [];
    const secret = seats.length > 0 && { secret: { seats, text: textFor(seats[0]) ?? text } };
    return [{ text, rule: event.rule, ...secret }];
  }

  return entries.map((entry) => ({ ...entry, events: entry.events.flatMap(wordsOf) }));
}
