import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Deletion } from '../../platform/deletion.ts';
import { listPlays } from '../../platform/plays.ts';
import { amendSave, deleteForGood, deleteSave } from '../../platform/save-changes.ts';
import type { SaveHead } from '../../rules/core/save.ts';
import { InstallLead } from '../site/InstallLead.tsx';
import { useStored } from '../ui/useStored.ts';
import { Backup } from './Backup.tsx';
import { GameDetails } from './GameDetails.tsx';
import { GameList } from './GameList.tsx';
import styles from './History.module.css';
import { IncomingLink } from './IncomingLink.tsx';
import { People } from './People.tsx';
import { RecentlyDeleted } from './RecentlyDeleted.tsx';
import { Records } from './Records.tsx';
import { Tonight } from './Tonight.tsx';
import UndoNotice from './UndoNotice.tsx';

const NO_STORAGE = 'This browser is not letting Tableside use its storage, so games cannot be kept or listed.';

/** Every game on this device, what they add up to, and the way in and out for files and links. */
export function History(): JSX.Element | null {
  const heads = useStored(() => listPlays().catch(() => null), []);
  const opened = useSignal<SaveHead | undefined>(undefined);
  const deleted = useSignal<Deletion | undefined>(undefined);
  const trouble = useSignal<{ undeleted?: string } | undefined>(undefined);
  if (heads === undefined) return null;
  if (heads === null)
    return (
      <p class="panel notice" role="alert">
        {NO_STORAGE}
      </p>
    );

  async function attempt(work: Promise<unknown>, undeleted?: string): Promise<void> {
    trouble.value = await work.then(
      () => undefined,
      () => ({ undeleted }),
    );
  }

  async function remove(id: string): Promise<void> {
    deleted.value = await deleteSave(id);
  }

  const undeleted = trouble.value?.undeleted;
  const lists = [
    { title: 'In progress', games: heads.filter(({ summary }) => !summary.scores) },
    { title: 'Finished', games: heads.filter(({ summary }) => summary.scores) },
  ];

  return (
    <div class={styles.history}>
      <div class="stack loose">
        <IncomingLink />
        <InstallLead />
        {trouble.value && (
          <div class="panel notice row wrap" role="alert">
            <p class="grow">Storage is full or blocked, so that could not be done.</p>
            {undeleted && (
              <button type="button" class="button danger" onClick={() => attempt(deleteForGood(undeleted))}>
                Delete it with no way back
              </button>
            )}
          </div>
        )}
        {heads.length === 0 && (
          <p class="panel muted">No games yet. Every game you start, at the table or on screen, is kept here.</p>
        )}
        <Tonight heads={heads} />
        {lists.map((list) => (
          <GameList
            key={list.title}
            {...list}
            all={heads}
            onMore={(head) => {
              opened.value = head;
            }}
          />
        ))}
      </div>
      <div class="stack loose">
        <Records heads={heads} />
        <People />
        <Backup />
        <RecentlyDeleted />
      </div>
      {opened.value && (
        <GameDetails
          head={opened.value}
          onRename={(id, name) => attempt(amendSave(id, { name }))}
          onDelete={(id) => attempt(remove(id), id)}
          onClose={() => {
            opened.value = undefined;
          }}
        />
      )}
      <UndoNotice of={deleted} />
    </div>
  );
}
