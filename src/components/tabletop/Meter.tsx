import type { JSX } from 'preact';
import styles from './Meter.module.css';

export interface Part {
  readonly amount: number;
  readonly colour: string;
  /** Not counted yet: it is hatched. */
  readonly isPending?: boolean;
}

interface Props {
  parts: readonly Part[];
  /** The amount that fills it. */
  most: number;
  /** A line to reach or to pass. */
  mark?: number;
  place?: string;
}

/** A contest. It is decoration, so say its numbers beside it. `--meter` is its height. */
export function Meter({ parts, most, mark, place }: Props): JSX.Element {
  const share = (amount: number): number => Math.max(0, Math.min(1, amount / (most || 1)));
  let sum = 0;
  const bars = parts.map(({ amount, colour, isPending }, index) => {
    sum += amount;
    const style = { '--part': colour, translate: `${100 * share(sum) - 100}%` };
    return <i key={index} class={isPending ? styles.pending : undefined} style={style} />;
  });
  return (
    <span class={styles.meter} aria-hidden="true" data-place={place}>
      <span class={styles.bars}>{bars.reverse()}</span>
      {mark !== undefined && <span class={styles.mark} style={{ translate: `${100 * share(mark)}%` }} />}
    </span>
  );
}
