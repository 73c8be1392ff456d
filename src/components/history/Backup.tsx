import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Restored } from '../../platform/restore.ts';
import { counted, listed } from '../../rules/core/words.ts';
import type { Reading } from '../../transfer/archive.ts';
import { useLoaded } from '../ui/useLoaded.ts';
import { explain } from './IncomingLink.tsx';

const FAULTS_SHOWN = 10;

function describe({ added: { games, shelved, settings } }: Restored): string {
  const parts = [
    games && counted(games, 'game'),
    shelved && counted(shelved, 'set or board', 'sets or boards'),
    settings && counted(settings, 'setting'),
  ];
  const added = parts.filter((part) => part !== 0);
  return added.length > 0 ? `Added ${listed(added)}.` : 'Everything in that file is here already.';
}

async function backUp(): Promise<void> {
  const { exportBackup } = await import('../../platform/export.ts');
  await exportBackup();
}

/** Everything out as one file; a backup, a game's file or a pasted link in. */
export function Backup({ onRestored }: { onRestored(): void }): JSX.Element {
  const outcome = useSignal('');
  const partial = useSignal<Reading | undefined>(undefined);
  const isPersistent = useLoaded(async () => navigator.storage?.persisted?.(), [outcome.value]);

  async function add(reading: Reading): Promise<void> {
    partial.value = undefined;
    const { restore } = await import('../../platform/restore.ts');
    outcome.value = await restore(reading).then(
      describe,
      (error) => `That file could not all be added. ${explain(error)}`,
    );
    onRestored();
  }

  async function open(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    picker.value = '';
    if (!file) return;
    partial.value = undefined;
    outcome.value = '';
    try {
      const { readFile } = await import('../../platform/restore.ts');
      const reading = await readFile(file);
      if (reading.faults.length > 0) partial.value = reading;
      else await add(reading);
    } catch (error) {
      outcome.value = `That file cannot be opened. ${explain(error)}`;
    }
  }

  // An installed app has no address bar, and a tapped link may open in the browser instead.
  function openPasted(field: HTMLInputElement): void {
    const packed = field.value.match(/#([\w-]+)/)?.[1];
    field.value = '';
    if (packed) location.hash = packed;
    else outcome.value = 'That is not a link to a game: it has no part after a #.';
  }

  const reading = partial.value;
  return (
    <section class="stack" aria-label="Backup">
      <h2>Backup</h2>
      <p class="muted small">
        Games, card sets, boards and settings live on this device alone
        {isPersistent ? ', and the browser has agreed to keep them' : ', and a browser short of space may clear them'}.
        Restoring only adds.
      </p>
      <div class="actions">
        <button type="button" class="button" onClick={backUp}>
          Back up everything
        </button>
        <label class="button">
          Open a file
          <input
            class="unseen"
            type="file"
            accept=".json,application/json"
            onChange={({ currentTarget }) => open(currentTarget)}
          />
        </label>
      </div>
      <input
        class="input"
        aria-label="Paste a link to a game"
        placeholder="Paste a link to a game"
        onChange={({ currentTarget }) => openPasted(currentTarget)}
      />
      <div role="status" class="stack">
        {outcome.value && <p class="panel notice">{outcome}</p>}
        {reading && (
          <div class="panel notice stack">
            <b>Not all of that file can be read. Nothing has changed.</b>
            {reading.faults.slice(0, FAULTS_SHOWN).map((fault) => (
              <p key={fault}>{fault}</p>
            ))}
            {reading.faults.length > FAULTS_SHOWN && <p>And {reading.faults.length - FAULTS_SHOWN} more.</p>}
            {reading.games.length + reading.shelf.length > 0 && (
              <button type="button" class="button" onClick={() => add(reading)}>
                Restore the rest
              </button>
            )}
          </div>
        )}
      </div>
    </section>
  );
}
