import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Row } from '../../../rules/cards/card-format.ts';
import { type Difference, differencesBetween } from '../../../rules/cards/identity.ts';
import { capitalised } from '../../../rules/core/words.ts';
import type { Workshop } from '../workshop.ts';
import styles from './Import.module.css';
import { Lines } from './Lines.tsx';

const CHANGES = ['changed', 'removed', 'added'] as const;
/** A new set changes nothing in the chosen one. */
const BESIDE = { changed: 'Different', removed: 'Not in this file', added: 'Only in this file' };

interface Props {
  workshop: Workshop;
  after: readonly Row[];
  /** They would be kept in a set of their own. */
  isApart: boolean;
}

/** Every card, and every cell, in which the chosen set would differ. */
export function Differences({ workshop, after, isApart }: Props): JSX.Element {
  const { cardFormat } = workshop;
  const differences = useMemo(
    () => differencesBetween(cardFormat, workshop.rows.value, cardFormat.rowsOf(cardFormat.contentOf(after))),
    [after],
  );
  return (
    <section class="stack" aria-label="Differences">
      <h3 class="eyebrow">Compared with “{workshop.name.value}”</h3>
      {differences.length === 0 && <p>Every card is the same.</p>}
      {CHANGES.map((change) => {
        const alike = differences.filter((difference) => difference.change === change);
        return (
          alike.length > 0 && (
            <details key={change} class={styles.part} open={!isApart}>
              <summary>
                {isApart ? BESIDE[change] : capitalised(change)} <small class="muted">{alike.length}</small>
              </summary>
              {change === 'changed' ? (
                <Lines tone="plain" lines={alike.map(lineOf)} />
              ) : (
                <p class="small">{alike.map(({ title }) => title).join(' · ')}</p>
              )}
            </details>
          )
        );
      })}
    </section>
  );
}

function lineOf({ title, cells }: Difference): JSX.Element {
  return (
    <>
      <b>{title}</b>
      {cells.map(({ heading, from, to }) => (
        <div key={heading}>
          {capitalised(heading)}: <del class="muted">{from || 'blank'}</del> → <ins>{to || 'blank'}</ins>
        </div>
      ))}
    </>
  );
}
