import type { JSX } from 'preact';
import { range } from '../../../../rules/core/lists.ts';
import styles from './Table.module.css';

interface Props {
  label: string;
  disabled?: boolean;
  isHealing: boolean;
  /** This much or more would be fatal, and is outlined. */
  lethal?: number;
  onPick(amount: number): void;
}

/** One to ten. Larger numbers are two quick taps. */
export function HealthPad({
  label,
  disabled,
  isHealing,
  lethal = Number.POSITIVE_INFINITY,
  onPick,
}: Props): JSX.Element {
  return (
    <fieldset class={`pad ${styles.pad} ${isHealing ? styles.healing : ''}`} aria-label={label} disabled={disabled}>
      {range(10).map((index) => (
        <button
          key={index}
          type="button"
          data-counter
          class={index + 1 >= lethal ? 'button lit' : 'button'}
          onClick={() => onPick(index + 1)}
        >
          {index + 1}
        </button>
      ))}
    </fieldset>
  );
}
