import type { JSX } from 'preact';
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

/** A rival's draw shows in the size of their hand. */
function isNews(event: Logged<Event>): boolean {
  const isRivalsDraw = isFact(event) && event.type === 'drew' && event.card === undefined;
  return !isRivalsDraw && !ROUTINE.some((routine) => routine === event.rule);
}

interface Props {
  session: PlaySession;
  topic: string | undefined;
  decision: Decision | undefined;
}

/**
 * What has happened since the viewer last acted, first whatever happened to them, and then what to do now.
 * A tap opens the log, and a first-time tip takes its place.
 */
export function Prompt({ session, topic = '', decision }: Props): JSX.Element {
  const news = decision ? session.latest.filter(isNews) : [];
  const hasButtons = topic === 'declare' || topic === 'turn';
  const isOwn = (event: Logged<Event>): boolean => 'seat' in event && event.seat === session.viewer;
  const lines = session.linesOf([...news.filter(isOwn), ...news.filter((event) => !isOwn(event))]);
  const told = [...lines.map(({ text }) => text), hasButtons && decision?.task].filter(Boolean).join(' ');
  return (
    <div class={styles.prompt}>
      {decision && (
        <Coach topic={topic} rule={decision.rule} pointsAt={decision.subject}>
          {decision.tip}
        </Coach>
      )}
      <button type="button" class={styles.told} onClick={openLog}>
        <i class="unseen">Open the log. </i>
        {told && (
          <span class="caption">
            <span>{told}</span>
          </span>
        )}
      </button>
    </div>
  );
}
