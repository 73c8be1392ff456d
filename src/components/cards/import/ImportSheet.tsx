import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { CardZip } from '../../../photos/card-zip.ts';
import { setting } from '../../../platform/settings.ts';
import { countCards } from '../../../rules/cards/card-format.ts';
import { MAX_CARDS, TOO_MANY } from '../../../rules/cards/columns.ts';
import { merged } from '../../../rules/cards/identity.ts';
import type { Matches } from '../../../rules/cards/matching.ts';
import { type Part, readSet } from '../../../rules/cards/read.ts';
import { type FileSheet, sheetsOfCards } from '../../../rules/cards/sheets.ts';
import { at } from '../../../rules/core/lists.ts';
import { NAME_LIMIT } from '../../../rules/core/shelf-item.ts';
import { counted } from '../../../rules/core/words.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { Select } from '../../ui/Select.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import type { Workshop } from '../workshop.ts';
import { Columns } from './Columns.tsx';
import { Differences } from './Differences.tsx';
import styles from './Import.module.css';
import { Lines } from './Lines.tsx';
import { Outlook, Samples } from './Outlook.tsx';
import { Parts } from './Parts.tsx';

/** A file that has been opened, but not yet kept. */
export interface Arrival extends Partial<Pick<CardZip, 'design' | 'pictures'>> {
  readonly name: string;
  readonly sheets: readonly FileSheet[];
  readonly icons: readonly string[];
}

interface Props {
  workshop: Workshop;
  arrival: Arrival;
  onClose(): void;
  onKept(): void;
}

type Way = 'new' | 'add' | 'replace';

const MATCHES = v.record(v.string(), v.string());

/** How a sheet is read, and all that would come of keeping it. Nothing changes until its button is pressed. */
export function ImportSheet({
  workshop,
  arrival: { name: suggested, sheets, icons, design, pictures = [] },
  onClose,
  onKept,
}: Props): JSX.Element {
  const { cardFormat, game } = workshop;
  const matches = useMemo(() => setting<Matches>(`${game}.columns`, {}, (stored) => v.is(MATCHES, stored)), [game]);
  const sheet = useSignal(useMemo(() => at(sheetsOfCards(cardFormat, sheets), 0), [sheets]));
  const only = useSignal<readonly Part[]>([]);
  const way = useSignal<Way>('new');
  const name = useSignal(suggested.slice(0, NAME_LIMIT));

  const { rows, faults, remarks, headings } = useMemo(
    () => readSet(cardFormat, sheet.value.source, icons, { matches: matches.value, only: only.value }),
    [sheet.value, matches.value, only.value],
  );
  const file = { rows, given: headings.map(({ key }) => key) };
  const before = workshop.rows.value;
  const after = useMemo(
    () => (way.value === 'new' ? rows : merged(cardFormat, before, file, way.value)),
    [rows, before, way.value],
  );
  const isSound = faults.length === 0;
  const isTooLarge = countCards(cardFormat, after) > MAX_CARDS;
  const chosen = workshop.name.value;
  const isNamed = way.value === 'new' || !workshop.set.value;

  async function keep(): Promise<void> {
    onKept();
    if (isNamed) {
      await workshop.add(name.value, after, design);
      workshop.notice.value = { text: `Kept “${workshop.name.value}”. It is now the chosen set.` };
    } else await workshop.take(file, way.value === 'add' ? 'add' : 'replace', design);
    workshop.arriving.value = pictures;
  }

  const actions = isSound && (
    <button type="button" class="button primary" disabled={isTooLarge} onClick={keep}>
      <span class="clipped">
        {isNamed ? 'Keep as a new set' : `${way.value === 'add' ? 'Add to' : 'Replace'} “${chosen}”`}
      </span>
    </button>
  );
  const title = isSound
    ? `${counted(countCards(cardFormat, rows), 'card')} read`
    : `${counted(faults.length, 'thing')} to mend`;

  return (
    <Sheet title={title} onClose={onClose} actions={actions} tall>
      <div class={styles.import}>
        <div class={`stack loose ${styles.result}`}>
          {isSound ? (
            <Samples workshop={workshop} rows={rows} />
          ) : (
            <>
              <p>Nothing was imported, and your sets are as they were.</p>
              <Lines lines={faults} />
            </>
          )}
        </div>
        <div class={`stack loose ${styles.reading}`}>
          {sheets.length > 1 && (
            <Select
              label="Sheet"
              options={sheets.map((each) => ({ value: each.name, label: each.name }))}
              value={sheet.value.name}
              onChange={(wanted) => {
                only.value = [];
                sheet.value = sheets.find((each) => each.name === wanted) ?? sheet.value;
              }}
            />
          )}
          {headings.length > 0 && (
            <div key={sheet.value.name} class="stack loose">
              <Parts headings={headings} only={only} />
              <Columns cardFormat={cardFormat} headings={headings} matches={matches} isNeeded={!isSound} />
            </div>
          )}
        </div>
        {isSound && (
          <div class={`stack loose ${styles.result}`}>
            <Segmented<Way>
              label="How to keep them"
              options={[
                { value: 'new', label: 'New set' },
                { value: 'add', label: 'Add' },
                ...(workshop.set.value ? [{ value: 'replace', label: 'Replace' } as const] : []),
              ]}
              value={way.value}
              onChange={(value) => {
                way.value = value;
              }}
              note={
                {
                  new: 'As a set of their own.',
                  add: `With the cards of “${chosen}”. One of the same name is brought up to date.`,
                  replace: `In place of the cards of “${chosen}”.`,
                }[way.value]
              }
            />
            <Lines lines={isTooLarge ? [`${TOO_MANY}, and together these are more.`] : []} />
            {isNamed && (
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
            )}
            <Differences workshop={workshop} after={after} isApart={way.value === 'new'} />
            <Outlook workshop={workshop} rows={after} remarks={remarks} />
          </div>
        )}
      </div>
    </Sheet>
  );
}
