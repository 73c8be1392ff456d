import type { JSX } from 'preact';
import { useSession } from './context.ts';

/** Stands where a person's buttons would be while a bot plays, or its last move does: what just happened, and Skip. */
export function BotTurn(): JSX.Element | null {
  const session = useSession();
  const { botTurn } = session;
  const stage = session.stage.value;
  if (!botTurn && !stage) return null;
  const line = stage ? stage.caption : session.linesOf(session.latest).at(-1)?.text;
  return (
    <div class="bot-turn row">
      <p class="grow small">
        {botTurn && !stage?.caption && <b>{session.summary.names[botTurn.seat]} is playing. </b>}
        <span class={stage ? undefined : 'muted'}>{line}</span>
      </p>
      <button type="button" class="button" disabled={session.isSkipping} onClick={() => session.skip()}>
        Skip
      </button>
    </div>
  );
}
