import { useSignal } from '@preact/signals';
import { Copy, Download, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { setting } from '../../platform/settings.ts';
import { fileName, handOut } from '../../platform/share.ts';
import { manualsOf } from '../../rules/cards/card-format.ts';
import { MAX_BYTES, writeCsv } from '../../rules/cards/csv.ts';
import { readSet } from '../../rules/cards/read.ts';
import { GAMES } from '../../rules/games.ts';
import { type Arrival, ImportSheet } from './ImportSheet.tsx';
import { NotationHelp } from './NotationHelp.tsx';
import reference from './Reference.module.css';
import styles from './Spreadsheet.module.css';
import type { Workshop } from './workshop.ts';

const PASTED = 'Pasted set';

/** Takes a set out to a spreadsheet and back. */
export default function Spreadsheet({ workshop }: { workshop: Workshop }): JSX.Element {
  const { cardFormat, game } = workshop;
  const pasted = useMemo(() => setting(`${game}.pasted.draft`, ''), [game]);
  const arrival = useSignal<Arrival | undefined>(undefined);

  function forgetPasted(): void {
    pasted.value = '';
  }

  function exportFile(): Promise<void> {
    const name = fileName(workshop.set.value?.name ?? `${GAMES[game].title} cards`, 'csv');
    // Without the byte-order mark, Excel misreads accents.
    return handOut(new File(['\ufeff', writeCsv(cardFormat, workshop.rows.value)], name, { type: 'text/csv' }));
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(writeCsv(cardFormat, workshop.rows.value, '\t'));
      workshop.notice.value = { text: 'Copied. Paste it into the first cell of a spreadsheet.' };
    } catch {
      workshop.notice.value = { text: 'This browser would not copy it. Export the file instead.' };
    }
  }

  async function check(name: string, source: Uint8Array | string): Promise<void> {
    arrival.value = { name, ...readSet(cardFormat, source, await workshop.icons()) };
  }

  async function importFile(file: File | undefined): Promise<void> {
    if (!file) return;
    const bytes = await file
      .slice(0, MAX_BYTES + 1)
      .arrayBuffer()
      .catch(() => undefined);
    if (bytes) await check(file.name.replace(/\.\w+$/, ''), new Uint8Array(bytes));
    else workshop.notice.value = { text: `${file.name} could not be read.` };
  }

  return (
    <div class={styles.steps}>
      <section class="panel stack">
        <h2>1. Take it out</h2>
        <p class="muted small">
          “{workshop.name.value}” as a table with a row for each card. Change it in any spreadsheet.
        </p>
        <div class="actions">
          <button type="button" class="button primary" onClick={exportFile}>
            <Download size={18} /> Export CSV
          </button>
          <button type="button" class="button" onClick={copy}>
            <Copy size={18} /> Copy
          </button>
        </div>
      </section>

      <section
        class="panel stack"
        aria-label="Import"
        onDragOver={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
        onDrop={(event) => {
          const file = event.dataTransfer?.files[0];
          if (file) event.preventDefault();
          void importFile(file);
        }}
      >
        <h2>2. Bring it back</h2>
        <label class="button primary">
          <Upload size={18} /> Import a CSV file
          <input
            type="file"
            class="unseen"
            onChange={async ({ currentTarget }) => {
              await importFile(currentTarget.files?.[0]);
              // The same file, once mended, must count as a new choice.
              currentTarget.value = '';
            }}
          />
        </label>
        <textarea
          class="input"
          rows={3}
          wrap="off"
          spellcheck={false}
          aria-label="Or paste the cells"
          placeholder="Or paste the cells, with their header"
          value={pasted.value}
          onInput={({ currentTarget }) => {
            pasted.value = currentTarget.value;
          }}
        />
        {pasted.value && (
          <button type="button" class="button" onClick={() => check(PASTED, pasted.value)}>
            Import these cells
          </button>
        )}
      </section>

      <section class={`panel ${styles.manual}`}>
        <h2>What goes where</h2>
        <details class={reference.reference}>
          <summary>Columns</summary>
          <p>They may be in any order. Columns of your own, such as notes, stay with the set.</p>
          <ul class="plain-list">
            {Object.entries(cardFormat.columns).map(([heading, { help, types, control, expected }]) => (
              <li key={heading}>
                <code>{heading}</code> {help}
                <small class="muted">
                  {[control.kind !== 'notation' && expected, types && `for ${types.join(', ')}`]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </li>
            ))}
          </ul>
        </details>
        {manualsOf(cardFormat).map((manual) => (
          <NotationHelp key={manual.title} manual={manual} summary={manual.title} />
        ))}
      </section>

      {arrival.value && (
        <ImportSheet
          workshop={workshop}
          arrival={arrival.value}
          onKept={arrival.value.name === PASTED ? forgetPasted : undefined}
          onClose={() => {
            arrival.value = undefined;
          }}
        />
      )}
    </div>
  );
}
