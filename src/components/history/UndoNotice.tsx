import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Deletion } from '../../platform/deletion.ts';
import { bringBack } from '../../platform/recently-deleted.ts';
import { nameOf } from './RecentlyDeleted.tsx';

const SHOWN_MS = 8000;

/** A short cut to what has just been deleted. It stays in Recently deleted once this has gone. */
export default function UndoNotice({ of }: { of: Signal<Deletion | undefined> }): JSX.Element {
  const deletion = of.value;
  const dismiss = (): void => {
    of.value = undefined;
  };
  useEffect(() => {
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [deletion]);
  return (
    <div role="status">
      {deletion && (
        <div class="panel floating row rises" key={deletion.id}>
          <p class="grow small">Deleted {nameOf(deletion.lost)}.</p>
          <button type="button" class="button primary" onClick={() => bringBack(deletion).then(dismiss)}>
            Undo
          </button>
        </div>
      )}
    </div>
  );
}
