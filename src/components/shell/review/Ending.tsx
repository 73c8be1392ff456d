import type { ComponentChildren, JSX } from 'preact';
import type { Sample } from '../../../host/protocol.ts';
import { randomId } from '../../../platform/ids.ts';
import { listSaves } from '../../../platform/saves.ts';
import type { Session } from '../../../platform/session.ts';
import { replayUrl } from '../../../platform/urls.ts';
import type { AnyMove, GameEvent } from '../../../rules/core/contract.ts';
import { isEqual } from '../../../rules/core/json.ts';
import { at } from '../../../rules/core/lists.ts';
import { soloBest } from '../../../rules/core/records.ts';
import type { Lineup, Rematch } from '../../../rules/core/rematch.ts';
import { ownerOf, winnersOf } from '../../../rules/core/save.ts';
import { Art } from '../../ui/Art.tsx';
import { type Line, LineChart } from '../../ui/LineChart.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import { useShell } from '../context.ts';
import styles from './Ending.module.css';

export interface Chart {
  readonly title: string;
  /** One for each number of the machine's `measure`. */
  readonly lines: readonly Omit<Line, 'values'>[];
  /** A point for each round, or for each time a number changed. */
  readonly every: 'round' | 'change';
}

interface Props<Options> {
  session: Session<unknown, AnyMove, GameEvent, unknown, Options>;
  /** Who won: "Hexfall is saved". */
  headline: string;
  /** Why, with its "Why?". */
  children: ComponentChildren;
  chart: Chart;
  /** The game's own rule for who sits where and who starts. */
  rematch(lineup: Lineup): Rematch<Options>;
}

/** The end of a game, inside its `Frame`. Load it `lazily`. */
export function Ending<Options>({ session, headline, children, chart, rematch }: Props<Options>): JSX.Element {
  const { restart } = useShell();
  const { id, game, mode, summary, people } = session;
  const winners = winnersOf(summary);
  const isHappy = winners.some(({ seats }) => people.length === 0 || seats.some((seat) => people.includes(seat)));
  const samples = useLoaded(session.ask.chart, [session.view]);

  function playAgain(): void {
    const controllers = summary.names.map((_, seat) => ownerOf({ summary, ...session.seating }, seat));
    const lineup = { names: summary.names, people: summary.people, controllers };
    restart({ mode, ...session.seating, controllers, seed: randomId(), ...rematch(lineup) });
  }

  return (
    <section class={`${styles.ending} stack loose centred`} aria-label="The end of the game">
      <div class={isHappy ? styles.won : styles.lost}>
        <Art name={isHappy ? 'laurels-trophy' : 'broken-skull'} class="emblem pops" />
      </div>
      <div class="stack">
        <h2 class="headline">{headline}</h2>
        <div>{children}</div>
        {summary.soloScore !== undefined && <SoloBest session={session} score={summary.soloScore} />}
        {session.assisted && (
          <p class="muted small">
            Assisted: something was taken back after it had been seen, or the deal was shared in mid-game.
          </p>
        )}
      </div>
      <div class={`${styles.full} panel`}>
        <LineChart title={chart.title} lines={linesOf(samples ?? [], chart)} />
      </div>
      {!session.isReadOnly && (
        <div class={`${styles.full} actions`}>
          <a class="button" href={replayUrl({ id, game, mode })}>
            Replay
          </a>
          <a class="button" href={location.pathname}>
            New game
          </a>
          <button type="button" class="button primary" onClick={playAgain}>
            Rematch
          </button>
        </div>
      )}
    </section>
  );
}

function SoloBest({ session, score }: { session: Session; score: number }): JSX.Element | null {
  const others = useLoaded(() => listSaves().catch(() => []), [])?.filter(({ id }) => id !== session.id);
  if (!others) return null;
  const { game, assisted, summary, seating } = session;
  const best = soloBest(others, game);
  const isBest = soloBest([...others, { game, assisted, summary, ...seating }], game) === score && score !== best;
  if (isBest)
    return (
      <p class="warning">
        <b>A personal best: {score}.</b>
      </p>
    );
  return best === undefined ? null : <p class="muted">Your best is {best}.</p>;
}

function linesOf(samples: readonly Sample[], chart: Chart): Line[] {
  const points = samples.filter((sample, index) =>
    chart.every === 'round'
      ? index === 0 || sample.round !== samples[index + 1]?.round
      : !isEqual(sample.values, samples[index - 1]?.values),
  );
  return chart.lines.map((line, index) => ({ ...line, values: points.map(({ values }) => at(values, index)) }));
}
