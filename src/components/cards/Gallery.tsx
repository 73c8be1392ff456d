import { useSignal } from '@preact/signals';
import { Plus, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { problemsOf } from '../../print/core/faults.ts';
import { countCards, isCard, type Row } from '../../rules/cards/card-format.ts';
import { createFinder, type Filters, valuesOf } from '../../rules/cards/find.ts';
import { reasonsOf } from '../../rules/cards/playing.ts';
import { countBy } from '../../rules/core/lists.ts';
import { counted } from '../../rules/core/words.ts';
import { lazily } from '../ui/lazily.tsx';
import { Select } from '../ui/Select.tsx';
import { CardSheet } from './CardSheet.tsx';
import { type Draft, unfinishedDraft } from './draft.ts';
import { Face, useDrawing } from './Face.tsx';
import styles from './Gallery.module.css';
import type { Workshop } from './workshop.ts';

const Editor = lazily(() => import('./Editor.tsx'));

/** Cards are drawn this many at a time, as the end of the list comes near. */
const BATCH = 18;

export function Gallery({ workshop }: { workshop: Workshop }): JSX.Element {
  const { cardFormat } = workshop;
  const rows = workshop.rows.value;
  const query = useSignal('');
  const filters = useSignal<Filters>([]);
  const wantsLeftOut = useSignal(false);
  const limit = useSignal(BATCH);
  const inspected = useSignal<Row | undefined>(undefined);
  const draft = useSignal(useMemo(() => unfinishedDraft(workshop), []));

  const find = useMemo(() => createFinder(cardFormat, rows), [rows]);
  const choices = useMemo(() => cardFormat.facets.map((facet) => valuesOf(facet, rows)), [rows]);
  // An edit, or another set, may leave no card with a value that was chosen.
  const applied = choices.map((values, index) => values.find((value) => value === filters.value[index]) ?? '');
  const { leftOut } = workshop.playable.value;
  const isSifted = wantsLeftOut.value && leftOut.length > 0;
  const found = useMemo(
    () => find(query.value, applied).filter((row) => !isSifted || leftOut.includes(cardFormat.idOf(row))),
    [find, query.value, filters.value, isSifted],
  );
  const isNarrowed = isSifted || query.value !== '' || applied.some(Boolean);

  function narrow(words: string, chosen: Filters, isLeftOut = isSifted): void {
    wantsLeftOut.value = isLeftOut;
    query.value = words;
    filters.value = chosen;
    limit.value = BATCH;
  }

  function open(row?: Row, edit?: Draft): void {
    inspected.value = row;
    draft.value = edit;
  }

  return (
    <div class="stack">
      <search class={styles.search}>
        <input
          type="search"
          class="input"
          aria-label="Search the cards"
          placeholder="Search names and abilities"
          value={query.value}
          onInput={({ currentTarget }) => narrow(currentTarget.value, applied)}
        />
        {cardFormat.facets.map(({ label }, index) => (
          <Select
            key={label}
            label={label}
            hideLabel
            options={[
              { value: '', label },
              ...(choices[index] ?? []).map((value) => ({
                value,
                label: /^\d+$/.test(value) ? `${label} ${value}` : value,
              })),
            ]}
            value={applied[index] ?? ''}
            onChange={(value) => narrow(query.value, applied.with(index, value))}
          />
        ))}
      </search>
      <div class={`row wrap ${styles.count}`}>
        <p class="grow muted small" role="status">
          {counted(
            countBy(found, (row) => isCard(cardFormat, row)),
            'card',
          )}
          , {countCards(cardFormat, found)} with copies
        </p>
        {leftOut.length > 0 && !isSifted && (
          <button type="button" class="button quiet" onClick={() => narrow('', [], true)}>
            {leftOut.length} print only
          </button>
        )}
        {isNarrowed && (
          <button type="button" class="button quiet" onClick={() => narrow('', [], false)}>
            Show all
          </button>
        )}
        <button type="button" class="button quiet" onClick={() => open(undefined, {})}>
          <Plus size={18} /> New card
        </button>
      </div>
      {found.length === 0 && <p class={`panel muted ${styles.empty}`}>No card matches. Try fewer words or filters.</p>}
      <ul class={`plain-list ${styles.grid}`} aria-label="Cards">
        {found.slice(0, limit.value).map((row) => (
          <Tile key={cardFormat.idOf(row)} workshop={workshop} row={row} onOpen={open} />
        ))}
      </ul>
      {limit.value < found.length && (
        <More
          key={limit.value}
          onNear={() => {
            limit.value += BATCH;
          }}
        />
      )}
      {inspected.value && <CardSheet workshop={workshop} row={inspected.value} among={found} onOpen={open} />}
      {draft.value && <Editor workshop={workshop} draft={draft.value} onOpen={(edit) => open(undefined, edit)} />}
    </div>
  );
}

function Tile({ workshop, row, onOpen }: { workshop: Workshop; row: Row; onOpen(row: Row): void }): JSX.Element {
  const drawing = useDrawing(workshop.faces.value.get(workshop.cardFormat.idOf(row)));
  const hasTrouble = useMemo(() => drawing && problemsOf(drawing).length > 0, [drawing]);
  const { copies = 1 } = row;
  return (
    <li>
      <button type="button" class={styles.card} onClick={() => onOpen(row)}>
        <Face workshop={workshop} row={row} drawing={drawing} />
        <span class={styles.tags}>
          {hasTrouble && (
            <span class="tag">
              <TriangleAlert size={12} /> Check
            </span>
          )}
          {reasonsOf(workshop.cardFormat, row).length > 0 && <span class="tag">Print only</span>}
          {copies > 1 && <span class="tag">×{copies}</span>}
        </span>
      </button>
    </li>
  );
}

function More({ onNear }: { onNear(): void }): JSX.Element {
  const marker = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && onNear(), { rootMargin: '800px' });
    if (marker.current) observer.observe(marker.current);
    return () => observer.disconnect();
  }, []);
  return (
    <p ref={marker} class={`muted small ${styles.empty}`}>
      More cards…
    </p>
  );
}
