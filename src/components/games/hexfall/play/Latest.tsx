import type { JSX } from 'preact';
import pips from '../../../tabletop/Die.module.css';
import { type HexfallSession, haveHeroesBegun, type Line, latestIndex, linesOfRound } from '../shared/lines.ts';
import { HeroMark } from '../shared/Party.tsx';
import { ReportButton, ReportLines } from '../shared/Report.tsx';
import styles from './Latest.module.css';

/** As many as a phone has room for. */
const MOST_DICE = 6;
/** A phone shows only the last of them. */
const MOST_LINES = 5;

/** The digital game shows its round on the board, and so keeps only the monsters' dice, or the last that was done. */
export function Latest({ session, onExpand }: { session: HexfallSession; onExpand(): void }): JSX.Element {
  const { log, view } = session;
  const lines = linesOfRound(log, view);
  const latest = latestIndex(log);
  const pressing = lines.findLast(
    ({ amendment, rule, index }) => amendment?.move.type === 'reroll' || (rule === 'last-stand' && index >= latest),
  );
  const hasDice = !pressing && !haveHeroesBegun(log) && lines.some(({ blow }) => blow);
  return (
    <div class={styles.latest} data-news={pressing ? 'pressing' : 'old'}>
      <section aria-label="This round">
        {hasDice ? (
          <Blows lines={lines} />
        ) : (
          <ReportLines session={session} lines={pressing ? [pressing] : lines.slice(-MOST_LINES)} />
        )}
      </section>
      <ReportButton onClick={onExpand} />
    </div>
  );
}

/** Each die with the hero who faced it and what it cost. Of too many, the worst are kept. */
function Blows({ lines }: { lines: readonly Line[] }): JSX.Element {
  const blows = lines.flatMap(({ blow, face, words }) =>
    blow ? { hero: blow.hero, taken: blow.taken, face, headline: words[0] } : [],
  );
  const worst = blows.toSorted((left, right) => right.taken - left.taken).slice(0, MOST_DICE);
  return (
    <div class={styles.blows}>
      <small>The monsters’ last attacks</small>
      {blows
        .filter((blow) => worst.includes(blow))
        .map(({ hero, taken, face, headline }, index) => (
          <span key={index} role="img" aria-label={headline}>
            <i class={pips.die} data-pips={face} />
            <b class={taken > 0 ? 'error' : 'muted'}>
              <HeroMark hero={hero} />
              {taken > 0 ? `−${taken}` : 'miss'}
            </b>
          </span>
        ))}
    </div>
  );
}
