import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { readSave, type StoredSave } from '../../platform/saves.ts';
import { replayUrl, saveUrl } from '../../platform/urls.ts';
import { FORMAT_VERSION, type Save, type SaveHead } from '../../rules/core/save.ts';
import { NAME_LIMIT } from '../../rules/core/shelf-item.ts';
import { listed } from '../../rules/core/words.ts';
import { GAMES, type GameId } from '../../rules/games.ts';
import { ExportButton } from '../shell/Notices.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useLoaded } from '../ui/useLoaded.ts';
import { titleOf } from './GameRow.tsx';
import { ShareButtons } from './ShareButtons.tsx';

interface Props {
  head: SaveHead;
  onRename(stored: StoredSave, name: string): void;
  onDelete(save: Save): void;
  onClose(): void;
}

export function GameDetails({ head, onRename, onDelete, onClose }: Props): JSX.Element | null {
  const stored = useLoaded(() => readSave(head.id), [head.id]);
  const name = useSignal(head.name);
  if (!stored) return null;
  const { save } = stored;
  const isCurrent = save.version === FORMAT_VERSION;

  function rename(event: Event): void {
    event.preventDefault();
    if (stored) onRename(stored, name.value.trim());
    onClose();
  }

  function remove(): void {
    onDelete(save);
    onClose();
  }

  return (
    <Sheet
      title={titleOf(head)}
      onClose={onClose}
      actions={
        <button type="button" class="button danger" onClick={remove}>
          Delete
        </button>
      }
    >
      <p class="muted small">
        {listed(save.summary.names)} · {save.summary.status}
      </p>
      {isCurrent && (
        <form class="row wrap" onSubmit={rename}>
          <input
            class="input grow"
            aria-label="Name of this game"
            placeholder={GAMES[save.game as GameId].title}
            maxLength={NAME_LIMIT}
            value={name}
            onInput={({ currentTarget }) => {
              name.value = currentTarget.value;
            }}
          />
          <button type="submit" class="button">
            Rename
          </button>
        </form>
      )}
      <div class="actions">
        <a class="button" href={saveUrl(save)}>
          Open
        </a>
        <a class="button" href={replayUrl(save)}>
          Replay
        </a>
        {isCurrent ? <ShareButtons save={save} /> : <ExportButton save={() => save} />}
      </div>
    </Sheet>
  );
}
