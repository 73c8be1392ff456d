import { useSignal } from '@preact/signals';
import { Pencil, Redo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Logged } from '../../../rules/core/events.ts';
import type { Entry } from '../../../rules/core/log.ts';
import { useSession } from '../context.ts';
import { Events } from '../Why.tsx';
import { FixEntry } from './FixEntry.tsx';
import styles from './Log.module.css';

const PAGE = 40;

/** A move and all that followed from it by itself. */
interface Step {
  readonly index: number;
  readonly entry: Entry;
  readonly events: Logged[];
}

function latestSteps(entries: readonly Entry[], count: number): Step[] {
  const steps: Step[] = [];
  let events: Logged[] = [];
  for (let index = entries.length - 1; steps.length < count; index--) {
    const entry = entries[index];
    if (!entry) break;
    events.unshift(...entry.events);
    if (entry.by === 'app' && index > 0) continue;
    steps.push({ index, entry, events });
    events = [];
  }
  return steps;
}

/** What has happened, the latest first. At the table, any entry can be fixed. */
export function Log(): JSX.Element {
  const session = useSession();
  const { record, redoable } = session;
  const shown = useSignal(PAGE);
  const fixing = useSignal<number | undefined>(undefined);
  const steps = latestSteps(record.entries, shown.value);
  const canFix = record.mode === 'table' && !session.isReadOnly;

  return (
    <>
      {redoable && (
        <button type="button" class="button" onClick={() => session.redo()}>
          <Redo2 size={20} /> Redo {redoable.label}
        </button>
      )}
      {steps.length === 0 && <p class="muted">Nothing has happened yet.</p>}
      <ol class={`${styles.log} plain-list`} aria-label="Log, the latest first">
        {steps.map(({ index, entry, events }) => (
          <li key={index} class="row">
            <div class="grow">
              <b>{entry.label || 'Set-up'}</b>
              <Events events={events} />
            </div>
            {canFix && entry.by === 'person' && (
              <button
                type="button"
                class="button quiet"
                aria-label={`Fix ${entry.label}`}
                onClick={() => {
                  fixing.value = index;
                }}
              >
                <Pencil size={18} />
              </button>
            )}
          </li>
        ))}
      </ol>
      {(steps.at(-1)?.index ?? 0) > 0 && (
        <button
          type="button"
          class="button"
          onClick={() => {
            shown.value += 5 * PAGE;
          }}
        >
          Earlier
        </button>
      )}
      {fixing.value !== undefined && (
        <FixEntry
          index={fixing.value}
          onClose={() => {
            fixing.value = undefined;
          }}
        />
      )}
    </>
  );
}
