import type { JSX } from 'preact';
import { isSkipping } from '../../platform/bot-driver.ts';
import { useSession } from './context.ts';

/** Stands where a person's buttons would be while a bot plays: what it just did, and Skip. */
export function BotTurn(): JSX.Element | null {
  const session = useSession();
  const { botTurn, latest, machine, state } = session;
  if (!botTurn) return null;
  const line = session.linesOf(latest).at(-1);
  return (
    <div class="bot-turn row">
      <p class="grow small">
        <b>{machine.standing(state).names[botTurn.choice.seat]} is playing.</b> <span class="muted">{line?.text}</span>
      </p>
      <button
        type="button"
        class="button"
        disabled={isSkipping.value}
        onClick={() => {
          isSkipping.value = true;
        }}
      >
        Skip
      </button>
    </div>
  );
}
