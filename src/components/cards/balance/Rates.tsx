import type { JSX } from 'preact';
import type { Rate } from '../../../bots/core/balance.ts';
import { percent } from '../../../rules/core/words.ts';
import styles from './Balance.module.css';

interface Props {
  heading: string;
  rates: readonly Rate[];
  par: number;
  own?: ReadonlySet<string>;
}

/** Each rate as a dot, with its interval, against a line for the average. */
export function Rates({ heading, rates, par, own }: Props): JSX.Element {
  const from = Math.max(0, Math.floor(10 * Math.min(par - 0.1, ...rates.map(({ low }) => low))) / 10);
  const to = Math.min(1, Math.ceil(10 * Math.max(par + 0.1, ...rates.map(({ high }) => high))) / 10);
  const across = (rate: number): string => `${4 + (92 * (rate - from)) / (to - from)}%`;
  return (
    <table class={styles.rates}>
      <thead>
        <tr class="eyebrow">
          <th scope="col">{heading}</th>
          <th scope="col">
            <span class={styles.scale}>
              <span>{percent(from)}</span> <span>{percent(to)}</span>
            </span>
          </th>
          <th scope="col">Won</th>
        </tr>
      </thead>
      <tbody>
        {rates.map(({ name, sample, rate, margin, low, high }) => {
          const [side, mark] = low > par ? [styles.above, '▲'] : high < par ? [styles.below, '▼'] : [];
          return (
            <tr key={name} class={side}>
              <th scope="row">
                {name} {own?.has(name) && <span class="tag">yours</span>}
              </th>
              <td>
                <svg role="img" aria-label={`${percent(low)} to ${percent(high)}, from ${sample}`}>
                  <line class={styles.par} x1={across(par)} x2={across(par)} y1="0" y2="100%" />
                  <line class={styles.interval} x1={across(low)} x2={across(high)} y1="50%" y2="50%" />
                  <circle cx={across(rate)} cy="50%" r={4} />
                </svg>
              </td>
              <td>
                <small>{mark}</small> <strong>{percent(rate)}</strong> <small>±{Math.round(100 * margin)}</small>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
