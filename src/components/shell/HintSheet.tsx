import type { JSX } from 'preact';
import type { AnyMove, Choice } from '../../rules/core/contract.ts';
import { percent } from '../../rules/core/words.ts';
import { Sheet } from '../ui/Sheet.tsx';
import { useLoaded } from '../ui/useLoaded.ts';
import { useSession } from './context.ts';

export default function HintSheet({ choice, onClose }: { choice: Choice<AnyMove>; onClose(): void }): JSX.Element {
  const session = useSession();
  const hint = useLoaded(() => session.ask.hint(), [choice]);
  function follow(): void {
    onClose();
    if (hint) session.play(hint.move);
  }

  return (
    <Sheet
      title="Hint"
      onClose={onClose}
      actions={
        <button type="button" class="button primary" disabled={!hint} onClick={follow}>
          Do that
        </button>
      }
    >
      <div class="stack" role="status">
        {hint ? <p>{hint.reason}</p> : <p class="muted">The master is thinking…</p>}
        {hint?.winChance !== undefined && (
          <p class="muted small">
            <b>{percent(hint.winChance)}</b> to win from here, in trial games with veteran bots playing on for everyone.
          </p>
        )}
      </div>
    </Sheet>
  );
}
