import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { SaveWriter } from '../../platform/save-writer.ts';
import { deleteSave, listSaves, openSave } from '../../platform/saves.ts';
import type { Save, SaveHead } from '../../rules/core/save.ts';
import { useLoaded } from '../ui/useLoaded.ts';
import { Backup } from './Backup.tsx';
import { GameDetails } from './GameDetails.tsx';
import { GameRow, titleOf } from './GameRow.tsx';
import styles from './History.module.css';
import { IncomingLink } from './IncomingLink.tsx';
import { Records } from './Records.tsx';

const NO_STORAGE = 'This browser is not letting Tableside use its storage, so games cannot be kept or listed.';

/** Every game on this device, what they add up to, and the way in and out for files and links. */
export function History(): JSX.Element | null {
  const changes = useSignal(0);
  const heads = useLoaded(() => listSaves().catch(() => null), [changes.value]);
  const opened = useSignal<SaveHead | undefined>(undefined);
  const deleted = useSignal<Save[]>([]);
  const trouble = useSignal('');
  if (heads === undefined) return null;
  if (heads === null)
    return (
      <p class="panel notice" role="alert">
        {NO_STORAGE}
      </p>
    );

  async function change(work: () => Promise<void>): Promise<void> {
    trouble.value = await work().then(
      () => '',
      () => 'Storage is full or blocked, so that could not be done.',
    );
    changes.value++;
  }

  const rename = (id: string, name: string): Promise<void> =>
    change(async () => {
      const stored = await openSave(id);
      await stored?.writer.write({ ...stored.save, name });
    });

  const remove = (save: Save): Promise<void> =>
    change(async () => {
      await deleteSave(save.id);
      deleted.value = [...deleted.value, save];
    });

  const bringBack = (save: Save): Promise<void> =>
    change(async () => {
      await new SaveWriter().write(save);
      deleted.value = deleted.value.filter((each) => each !== save);
    });

  const lastDeleted = deleted.value.at(-1);
  const lists = [
    { title: 'In progress', games: heads.filter(({ summary }) => !summary.scores) },
    { title: 'Finished', games: heads.filter(({ summary }) => summary.scores) },
  ];

  return (
    <div class={styles.history}>
      <div class="stack loose">
        <IncomingLink />
        {trouble.value && (
          <p class="panel notice" role="alert">
            {trouble}
          </p>
        )}
        {heads.length === 0 && (
          <p class="panel muted">No games yet. Every game you start, at the table or on screen, is kept here.</p>
        )}
        {lists.map(
          ({ title, games }) =>
            games.length > 0 && (
              <section key={title} class="stack" aria-label={title}>
                <h2>{title}</h2>
                <ul class="plain-list stack">
                  {games.map((head) => (
                    <GameRow
                      key={head.id}
                      head={head}
                      onMore={() => {
                        opened.value = head;
                      }}
                    />
                  ))}
                </ul>
              </section>
            ),
        )}
      </div>
      <div class="stack loose">
        <Records heads={heads} />
        <Backup onRestored={() => changes.value++} />
      </div>
      {opened.value && (
        <GameDetails
          head={opened.value}
          onRename={rename}
          onDelete={remove}
          onClose={() => {
            opened.value = undefined;
          }}
        />
      )}
      <div role="status">
        {lastDeleted && (
          <div class="panel floating low row rises" key={lastDeleted.id}>
            <p class="grow small">Deleted {titleOf(lastDeleted)}.</p>
            <button type="button" class="button primary tap-guard" onClick={() => bringBack(lastDeleted)}>
              Undo
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
