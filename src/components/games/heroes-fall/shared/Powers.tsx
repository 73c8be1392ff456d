import type { ComponentChildren, JSX } from 'preact';
import { capitalised } from '../../../../rules/core/words.ts';
import { POWER_ICONS } from '../../../../rules/heroes-fall/cards/symbols.ts';
import { POWERS, type Power, type Powers } from '../../../../rules/heroes-fall/engine/powers.ts';
import { isWin, marginText } from '../../../../rules/heroes-fall/engine/verdict.ts';
import { Art } from '../../../ui/Art.tsx';
import { memo } from '../../../ui/memo.tsx';
import styles from './Powers.module.css';

export function PowerIcon({ power }: { power: Power }): JSX.Element {
  return <Art set="heroes-fall" name={POWER_ICONS[power]} label={capitalised(power)} class={styles[power]} />;
}

/** Each power that is not 0, as its symbol and a number. */
export const Icons = memo(({ powers }: { powers: Readonly<Powers> }): JSX.Element => {
  return (
    <span class={styles.icons}>
      {POWERS.filter((power) => powers[power] !== 0).map((power) => (
        <span key={power}>
          <PowerIcon power={power} />
          {powers[power]}
        </span>
      ))}
    </span>
  );
});

export function Margin({ margin }: { margin: number | null }): JSX.Element {
  const look = margin === null ? 'muted' : isWin(margin) ? styles.wins : 'warning';
  return (
    <b key={margin} class={`${styles.margin} ${look} rises`}>
      {capitalised(marginText(margin))}
    </b>
  );
}

interface TotalProps {
  power: Power;
  amount: number | undefined;
  isTested: boolean;
  /** Replaces the power's name as the caption. */
  children?: ComponentChildren;
}

/** One of the encounter's totals. The tested one is filled in, and says so. */
export function Total({ power, amount, isTested, children }: TotalProps): JSX.Element {
  return (
    <span class={`${styles.total} ${styles[power]} ${isTested ? styles.tested : ''}`}>
      <span class={styles.amount}>
        <Art set="heroes-fall" name={POWER_ICONS[power]} />
        <span key={amount} class="figure pops">
          {amount ?? '–'}
        </span>
      </span>
      <small>
        {isTested ? `Beat ${capitalised(power)}` : capitalised(power)}
        {children}
      </small>
    </span>
  );
}

export function TotalRow({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <section class={styles.totals} aria-label="The encounter’s totals">
      {children}
    </section>
  );
}
