import type { JSX } from 'preact';
import type { Manual } from '../../rules/cards/columns.ts';
import type { Entry } from '../../rules/cards/notation.ts';
import styles from './Reference.module.css';

interface Props {
  manual: Manual;
  summary: string;
  /** Makes each entry a button that gives its example. */
  onPick?(example: string): void;
}

/** How one kind of ability is written. */
export function NotationHelp({ manual, summary, onPick }: Props): JSX.Element {
  return (
    <details class={styles.reference}>
      <summary>{summary}</summary>
      {manual.notes.map((note) => (
        <p key={note}>{note.split('`').map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part))}</p>
      ))}
      <ul class="plain-list">
        {manual.entries.map((entry) => (
          <li key={entry.shape}>
            {onPick ? (
              <button
                type="button"
                onClick={({ currentTarget }) => {
                  onPick(entry.example);
                  const details = currentTarget.closest('details');
                  details?.removeAttribute('open');
                  details?.querySelector('summary')?.focus();
                }}
              >
                <Line {...entry} />
              </button>
            ) : (
              <Line {...entry} />
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}

function Line({ shape, example, meaning }: Entry): JSX.Element {
  return (
    <>
      <code>{example}</code> <span>{meaning}</span> {/\[|\/|WHO/.test(shape) && <small class="muted">{shape}</small>}
    </>
  );
}
