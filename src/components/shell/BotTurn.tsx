import type { JSX } from 'preact';
import { useSession } from './context.ts';

/** Stands where a person's buttons would be while a bot plays: what it just did, and Skip. */
export function BotTurn(): JSX.Element | null {
  const session = useSession();
  const { botTurn } = session;
  if (!botTurn) return null;
  const line = session.stage.value?.caption ?? session.linesOf(session.latest).at(-1)?.text;
  return (
    <div class="bot-turn row">
      <p class="grow small">
        <b>{session.summary.names[botTurn.seat]} is playing.</b> <span class="muted">{line}</span>
      </p>
      <button type="button" class="button" disabled={session.isSkipping} onClick={() => session.skip()}>
        Skip
      </button>
    </div>
  );
}
