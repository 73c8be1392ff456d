import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { reachableOrigin } from '../../../../platform/reach.ts';
import { discard, keep } from '../../../../platform/shelving.ts';
import { NAME_LIMIT, type ShelfItem } from '../../../../rules/core/shelf-item.ts';
import type { Options } from '../../../../rules/hexfall/engine/state.ts';
import { makeBoardLink } from '../../../../transfer/board-link.ts';
import { RecentlyDeleted } from '../../../history/RecentlyDeleted.tsx';
import { LinkShare } from '../../../ui/LinkShare.tsx';
import { NameField } from '../../../ui/NameField.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { useLoaded } from '../../../ui/useLoaded.ts';
import { noteDeleted } from './just-deleted.ts';

interface Props {
  options: Options;
  /** This board, if it is on the shelf already. */
  shelved?: ShelfItem;
  name?: string;
  linkMark: string;
  onClose(): void;
}

export default function BoardShelf({
  options: { board },
  shelved,
  name: known = '',
  linkMark,
  onClose,
}: Props): JSX.Element {
  const typed = useSignal(known);
  const hasFailed = useSignal(false);
  const name = typed.value.trim().slice(0, NAME_LIMIT) || 'Our board';
  const packed = useLoaded(() => makeBoardLink({ name, board }), [name, board]);
  const reach = useLoaded(async () => ({ origin: await reachableOrigin() }), []);

  function attempt(work: Promise<unknown>): void {
    work.then(onClose, () => {
      hasFailed.value = true;
    });
  }

  return (
    <Sheet
      title="Keep or share this board"
      onClose={onClose}
      actions={
        <>
          {shelved && (
            <button type="button" class="button danger" onClick={() => attempt(discard(shelved.id).then(noteDeleted))}>
              Forget it
            </button>
          )}
          <button
            type="button"
            class="button primary"
            onClick={() => attempt(keep({ id: shelved?.id, game: 'hexfall', kind: 'board', name, data: board }))}
          >
            Keep
          </button>
        </>
      }
    >
      <NameField name={typed} placeholder="Our board" />
      {hasFailed.value && (
        <p class="error" role="alert">
          This device is not storing anything. The link still holds the board.
        </p>
      )}
      {packed && reach && (
        <LinkShare
          link={(reach.origin ?? location.origin) + location.pathname + linkMark + packed}
          isReachable={reach.origin !== undefined}
        />
      )}
      <RecentlyDeleted game="hexfall" />
    </Sheet>
  );
}
