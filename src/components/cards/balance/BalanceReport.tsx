import type { JSX } from 'preact';
import { lengthBins, lengthMargin, loopWarning, parOf, rateOf } from '../../../bots/core/balance.ts';
import type { Report } from '../../../bots/core/simulate.ts';
import type { Balance } from '../../../rules/cards/card-format.ts';
import { at, unique } from '../../../rules/core/lists.ts';
import { counted } from '../../../rules/core/words.ts';
import styles from './Balance.module.css';
import { CardRates, type Rated } from './CardRates.tsx';
import { Rates } from './Rates.tsx';

interface Props {
  balance: Balance;
  title: string;
  report: Report;
  cards: readonly Rated[];
  /** The cards that loop, whether or not these games met them. */
  loops: readonly string[];
}

export function BalanceReport({ balance, title, report, cards, loops }: Props): JSX.Element {
  const { games, unfinished, winsBySeat, meanRounds } = report;
  const finished = games - unfinished;
  const par = parOf(report);
  const isAlone = winsBySeat.length === 1;
  const seats = winsBySeat.map((wins, seat) => rateOf(isAlone ? 'Games won' : `Seat ${seat + 1}`, wins, finished));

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
      {finished > 0 && <CardRates holders={balance.holders} report={report} cards={cards} />}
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
