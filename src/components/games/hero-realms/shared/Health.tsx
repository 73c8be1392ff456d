import type { JSX } from 'preact';
import { signed } from '../../../../rules/core/words.ts';
import styles from './Health.module.css';
import { ResourceIcon } from './Icon.tsx';
import type { LastChange } from './last-change.ts';

interface Props {
  health: number;
  change?: LastChange;
}

/** A score, at the size of the text around it, with its latest change floating off it. */
export function Health({ health, change }: Props): JSX.Element {
  return (
    <span class={styles.health}>
      <ResourceIcon kind="health" />
      <span key={health} class="figure pops">
        {health}
      </span>
      {change?.isLatest && (
        <span key={change.key} class={change.amount < 0 ? styles.loss : styles.gain} aria-hidden="true">
          {signed(change.amount)}
        </span>
      )}
    </span>
  );
}

/** "50 − 13". */
export function sumOf(health: number, change: LastChange | undefined): string {
  if (!change || health === 0) return '';
  return `${health - change.amount} ${change.amount < 0 ? '−' : '+'} ${Math.abs(change.amount)}`;
}
