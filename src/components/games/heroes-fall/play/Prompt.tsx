import type { JSX } from 'preact';
import { isFact, type Logged } from '../../../../rules/core/events.ts';
import type { Event, RuleId } from '../../../../rules/heroes-fall/engine/events.ts';
import { Coach } from '../../../shell/Coach.tsx';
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

/** What to do now, after what has happened since the viewer last acted. A first-time tip takes its place. */
export function Prompt({ session, topic = '', decision }: Props): JSX.Element {
  const news = decision ? session.linesOf(session.latest.filter(isNews)) : [];
  return (
    <div class={styles.prompt}>
      {decision && (
        <Coach topic={topic} rule={decision.rule} pointsAt={decision.subject}>
          {decision.tip}
        </Coach>
      )}
      <p class={styles.told} tabIndex={news.length > 0 ? 0 : undefined}>
        <span>
          <span class="muted">{news.map(({ text }) => text).join(' ')}</span> <b>{decision?.task}</b>
        </span>
      </p>
    </div>
  );
}
