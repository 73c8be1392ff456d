/** What came of the last fight. */
import type { JSX } from 'preact';
import { at } from '../../../../rules/core/lists.ts';
import { type Sum, totalOf } from '../../../../rules/tenefyr/table/state.ts';
import { Why } from '../../../shell/Why.tsx';
import type { TableSession } from '../shared/sessions.ts';
import styles from './Table.module.css';

/** A fight that was called won before all its hands were in has no sum to show. */
export function SumLine({ sum, isWon }: { sum: Sum; isWon: boolean }): JSX.Element | null {
  const { hands, strength } = sum;
  const short = strength - totalOf(sum);
  if (isWon && short > 0) return null;
  return (
    <p>
      <b>
        {hands.length > 1 && `${hands.join(' + ')} = `}
        {totalOf(sum)} of {strength}
      </b>
      {short > 0 && `, ${short} short`}
    </p>
  );
}

/** Nobody has to answer: it only keeps count of the loot. */
export function WhoseCard({ session }: { session: TableSession }): JSX.Element | null {
  const { names, victor } = session.view;
  const credits = session.offers.flatMap((move) => (move.type === 'credit' ? move : []));
  if (credits.length === 0) return null;
  return (
    <fieldset class={styles.whose}>
      <legend>
        {victor === null ? 'The final blow takes the card.' : <b>{at(names, victor)} takes the card.</b>}{' '}
        <Why rule="loot" />
      </legend>
      {credits.map((move) => (
        <button
          key={move.seat}
          type="button"
          class="button"
          aria-pressed={move.seat === victor}
          onClick={() => move.seat === victor || session.play(move)}
        >
          <span class="clipped">{at(names, move.seat)}</span>
        </button>
      ))}
    </fieldset>
  );
}
