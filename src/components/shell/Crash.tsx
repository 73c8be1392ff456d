import type { JSX } from 'preact';
import { Art } from '../ui/Art.tsx';
import { TopBar } from '../ui/TopBar.tsx';
import { useSession } from './context.ts';
import { ExportButton } from './Notices.tsx';

/** In place of a screen, a rule or a bot that has thrown. */
export default function Crash({ error, onRetry }: { error: unknown; onRetry(): void }): JSX.Element {
  const session = useSession();
  const { undoable } = session;
  function undo(): void {
    session.undo();
    onRetry();
  }

  return (
    <>
      <TopBar title="Something went wrong" />
      <main class="stack loose centred">
        <Art name="broken-skull" class="emblem" />
        <p role="alert">
          The fault is ours, and your game is safe. Undo the last move, or export the game to keep a copy.
        </p>
        <p class="muted small">{String(error)}</p>
        <div class="actions">
          <button type="button" class="button primary" disabled={!undoable} onClick={undo}>
            Undo {undoable?.label}
          </button>
          <ExportButton save={session.ask.save} />
          <button type="button" class="button" onClick={() => location.reload()}>
            Reload
          </button>
        </div>
      </main>
    </>
  );
}
