import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { isFact, type Logged } from '../../../../rules/core/events.ts';
import type { Event, RuleId } from '../../../../rules/heroes-fall/engine/events.ts';
import { Coach } from '../../../shell/Coach.tsx';
import { openLog } from '../../../shell/context.ts';
import type { PlaySession } from '../shared/sessions.ts';
import type { Decision } from './advice.ts';
import styles from './Play.module.css';

/** What the screen already shows needs no telling. */
const ROUTINE: readonly RuleId[] = [
  'reveal',
  'first-player',
  'opening-hand',
  'choosing-heroes',
  'fight-or-loot',
  'passing',
  'opening-turn',
  'starting-levels',
  'next-encounter',
  'level-up',
];

/** What one of the two lines holds on a phone. Others' news that would be cut is left to the log. */
const LETTERS_A_LINE = 50;

const PLAYS: readonly Event['type'][] = ['allied', 'equipped', 'trap-played', 'unleashed', 'used'];

/** A rival's draw shows in the size of their hand, and the viewer knows what they have just played. */
function isNews(event: Logged<Event>, viewer: Seat | undefined): boolean {
  const isRivalsDraw = isFact(event) && event.type === 'drew' && event.card === undefined;
  const isOwnPlay = isFact(event) && PLAYS.includes(event.type) && hasBefallen(event, viewer);
  return !isRivalsDraw && !isOwnPlay && !ROUTINE.some((routine) => routine === event.rule);
}

/** It happened to the viewer, and is no card that they can see has come to them. */
function hasBefallen(event: Logged<Event>, viewer: Seat | undefined): boolean {
  return isFact(event) && 'seat' in event && event.seat === viewer && event.type !== 'drew' && event.type !== 'claimed';
}

interface Props {
  session: PlaySession;
  topic: string | undefined;
  decision: Decision | undefined;
  /** In place of the decision's task. */
  plan: string | undefined;
}

/**
 * What to do now, then whatever befell the viewer since they last acted, and as much other news as fits.
 * A tap opens the log, and a first-time tip takes its place.
 */
export function Prompt({ session, topic = '', decision, plan }: Props): JSX.Element {
  const news = decision ? session.latest.filter((event) => isNews(event, session.viewer)) : [];
  const hasButtons = topic === 'declare' || topic === 'turn';
  const befell = news.filter((event) => hasBefallen(event, session.viewer));
  const urgent = session.linesOf(befell).map(({ text }) => text);
  const others = session.linesOf(news.filter((event) => !befell.includes(event))).map(({ text }) => text);
  const fits = (lines: number, sentences: string[]): boolean => sentences.join(' ').length <= lines * LETTERS_A_LINE;
  const lead = plan ?? (hasButtons && fits(1, urgent) ? decision?.task : undefined);
  // As an encounter opens, the rest is of the last one.
  const rest =
    topic === 'declare'
      ? []
      : others.filter((_, index) => fits(lead ? 1 : 2, [...urgent, ...others.slice(0, index + 1)]));
  const told = [...urgent, ...rest].join(' ');
  return (
    <div class={styles.prompt}>
      {decision && (
        <Coach topic={topic} rule={decision.rule} pointsAt={decision.subject}>
          {decision.tip}
        </Coach>
      )}
      <button type="button" class={styles.told} onClick={openLog}>
        <i class="unseen">Open the log. </i>
        {(told || lead) && (
          <span class="caption">
            <span>
              {lead && <b>{lead} </b>}
              {told}
            </span>
          </span>
        )}
      </button>
    </div>
  );
}
