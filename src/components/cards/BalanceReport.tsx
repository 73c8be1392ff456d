import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import {
  holdingRates,
  lengthBins,
  lengthMargin,
  loopWarning,
  parOf,
  type Rate,
  rateOf,
} from '../../bots/core/balance.ts';
import type { Report } from '../../bots/core/simulate.ts';
import type { Balance } from '../../rules/cards/card-format.ts';
import { at, unique } from '../../rules/core/lists.ts';
import { counted, percent } from '../../rules/core/words.ts';
import styles from './Balance.module.css';

interface Props {
  balance: Balance;
  title: string;
  report: Report;
  /** The cards that differ from the built-in ones, which are what their maker wants to see. */
  own: ReadonlySet<string>;
  /** The cards that loop, whether or not these games met them. */
  loops: readonly string[];
}

/** So many of the best and of the worst are shown at first. */
const ENDS = 8;

export function BalanceReport({ balance, title, report, own, loops }: Props): JSX.Element {
  const { games, unfinished, winsBySeat, meanRounds } = report;
  const showsAll = useSignal(false);
  const finished = games - unfinished;
  const par = parOf(report);
  const isAlone = winsBySeat.length === 1;
  const seats = winsBySeat.map((wins, seat) => rateOf(isAlone ? 'Games won' : `Seat ${seat + 1}`, wins, finished));
  const cards = holdingRates(report);
  const isTelling = ({ name }: Rate, index: number): boolean =>
    index < ENDS || index >= cards.length - ENDS || (own.size <= 2 * ENDS && own.has(name));
  const shown = showsAll.value ? cards : cards.filter(isTelling);

  return (
    <div class={styles.report}>
      <p class={`muted small ${styles.whole}`}>
        {title} · {counted(games, 'game')} between veteran bots. Margins are 95%. Bots are no substitute for
        playtesting.
        {unfinished > 0 && <strong class="warning"> {counted(unfinished, 'game')} never ended.</strong>}
      </p>
      {unique([...Object.keys(report.loops), ...loops]).map((card) => (
        <p key={card} class={`panel notice ${styles.whole}`}>
          {loopWarning(card)}
        </p>
      ))}
      <div class="stack">
        <section class="panel stack">
          <h2>Game length</h2>
          <p>
            <span class={`figure ${styles.headline}`}>{meanRounds.toFixed(1)}</span> ± {lengthMargin(report).toFixed(1)}{' '}
            {balance.round}s on average
          </p>
          <Histogram report={report} round={balance.round} />
        </section>
        {finished > 0 && (
          <section class="panel stack">
            <h2>{isAlone ? 'Difficulty' : 'Seat advantage'}</h2>
            {!isAlone && <p class="muted small">Seat 1 moves first. The line marks an equal share.</p>}
            <Rates heading={isAlone ? 'Result' : 'Seat'} rates={seats} par={par} />
          </section>
        )}
      </div>
      {cards.length > 0 && (
        <section class="panel stack">
          <h2>Effect on winning</h2>
          <p class="muted small">
            The win rate of {balance.holders}. The line is the average, {percent(par)}; ▲ and ▼ are clear of it. Winners
            also collect more cards, so compare like with like.
          </p>
          <Rates heading="Card" rates={shown} own={own} par={par} />
          {shown.length < cards.length && (
            <button
              type="button"
              class="button"
              onClick={() => {
                showsAll.value = true;
              }}
            >
              Show the other {cards.length - shown.length}
            </button>
          )}
        </section>
      )}
    </div>
  );
}

function Histogram({ report, round }: { report: Report; round: string }): JSX.Element {
  const bins = lengthBins(report, 24);
  const tallest = Math.max(...bins.map(({ games }) => games));
  const width = 100 / bins.length;
  const labelEvery = Math.ceil(bins.length / 8);
  const label = `Games lasted from ${at(bins, 0).from} to ${at(bins, -1).to} ${round}s`;
  return (
    <svg class={styles.histogram} role="img" aria-label={label}>
      {bins.map(({ from, to, games }, index) => (
        <g key={from}>
          <rect
            x={`${(index + 0.08) * width}%`}
            width={`${0.84 * width}%`}
            y={90 - (90 * games) / tallest}
            height={(90 * games) / tallest}
            rx={2}
          >
            <title>{`${from === to ? from : `${from}–${to}`} ${round}s: ${counted(games, 'game')}`}</title>
          </rect>
          {index % labelEvery === 0 && (
            <text x={`${(index + 0.5) * width}%`} y={106}>
              {from}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

interface RatesProps {
  heading: string;
  rates: readonly Rate[];
  par: number;
  own?: ReadonlySet<string>;
}

/** Each rate as a dot, with its interval, against a line for the average. */
function Rates({ heading, rates, par, own }: RatesProps): JSX.Element {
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
