import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { loopWarning } from '../../bots/core/balance.ts';
import { problemsOf } from '../../print/core/faults.ts';
import { SCREEN_STYLE } from '../../print/core/kit.ts';
import { countCards, lacksOf, someOf } from '../../rules/cards/card-format.ts';
import type { Reading } from '../../rules/cards/read.ts';
import { changesBetween } from '../../rules/cards/rows.ts';
import { NAME_LIMIT } from '../../rules/core/shelf-item.ts';
import { capitalised, counted } from '../../rules/core/words.ts';
import { Sheet } from '../ui/Sheet.tsx';
import { useLoaded } from '../ui/useLoaded.ts';
import styles from './Spreadsheet.module.css';
import { useLoops } from './useLoops.ts';
import type { Workshop } from './workshop.ts';

/** A file that has been read, but not yet kept. */
export interface Arrival extends Reading {
  readonly name: string;
}

interface Props {
  workshop: Workshop;
  arrival: Arrival;
  onClose(): void;
  onKept?(): void;
}

const LINES_AT_FIRST = 200;
const FACES_BETWEEN_BREATHS = 25;

export function ImportSheet(props: Props): JSX.Element {
  const { arrival, onClose } = props;
  if (arrival.faults.length === 0) return <Accept {...props} />;
  return (
    <Sheet title={`${counted(arrival.faults.length, 'thing')} to mend`} onClose={onClose}>
      <p>Nothing was imported, and your sets are as they were.</p>
      <Lines lines={arrival.faults} />
      <Lines lines={arrival.remarks} areWarnings />
    </Sheet>
  );
}

function Accept({ workshop, arrival: { rows, remarks, name: suggested }, onClose, onKept }: Props): JSX.Element {
  const { cardFormat } = workshop;
  const name = useSignal(suggested.slice(0, NAME_LIMIT));
  const content = useMemo(() => cardFormat.contentOf(rows), [rows]);
  const lacks = useMemo(() => lacksOf(cardFormat, content), [rows]);
  const changes = useMemo(
    () => Object.entries(changesBetween(cardFormat, workshop.rows.value, cardFormat.rowsOf(content))),
    [rows],
  );
  const misprints = useLoaded(() => misprintsOf(workshop, content), [rows]);
  const loops = useLoops(workshop.game, content);

  async function keep(asNew: boolean): Promise<void> {
    onClose();
    await (asNew ? workshop.add(name.value, rows) : workshop.replace(rows));
    onKept?.();
    if (!asNew) return;
    workshop.notice.value = { text: `Kept “${workshop.name.value}”. It is now the chosen set.` };
  }

  const actions = (
    <>
      {workshop.set.value && (
        <button type="button" class="button" onClick={() => keep(false)}>
          <span class="clipped">Replace “{workshop.name.value}”</span>
        </button>
      )}
      <button type="button" class="button primary" onClick={() => keep(true)}>
        Keep as a new set
      </button>
    </>
  );

  return (
    <Sheet title={`${counted(countCards(cardFormat, rows), 'card')} read`} onClose={onClose} actions={actions}>
      <div class={styles.changes}>
        <h3 class="eyebrow">Compared with “{workshop.name.value}”</h3>
        {changes.every(([, names]) => names.length === 0) && <p>Every card is the same.</p>}
        {changes.map(
          ([change, names]) =>
            names.length > 0 && (
              <p key={change}>
                {capitalised(change)}: {someOf(names)}.
              </p>
            ),
        )}
      </div>
      <label class="field">
        <span class="eyebrow">Name of the new set</span>
        <input
          class="input"
          maxLength={NAME_LIMIT}
          value={name.value}
          onInput={({ currentTarget }) => {
            name.value = currentTarget.value;
          }}
        />
      </label>
      <Lines lines={[...remarks, ...lacks, ...loops.map(loopWarning), ...(misprints ?? [])]} areWarnings />
    </Sheet>
  );
}

async function misprintsOf({ facesOf }: Workshop, content: unknown): Promise<string[]> {
  const found: string[] = [];
  for (const [index, { name, draw }] of facesOf(content).entries()) {
    if (index % FACES_BETWEEN_BREATHS === 0) await new Promise((resolve) => setTimeout(resolve));
    found.push(...problemsOf(draw(SCREEN_STYLE)).map((fault) => `${name}: ${fault}`));
  }
  return found;
}

function Lines({ lines, areWarnings }: { lines: readonly string[]; areWarnings?: boolean }): JSX.Element | null {
  const limit = useSignal(LINES_AT_FIRST);
  if (lines.length === 0) return null;
  return (
    <>
      <ul class={`plain-list small ${styles.faults} ${areWarnings ? styles.warnings : ''}`}>
        {lines.slice(0, limit.value).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {lines.length > limit.value && (
        <button
          type="button"
          class="button"
          onClick={() => {
            limit.value = lines.length;
          }}
        >
          Show all {lines.length}
        </button>
      )}
    </>
  );
}
