import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { designWith } from '../../platform/card-sets.ts';
import { appliesTo, type Cells, cellsOf, isCard, isLoose, type Row, typesOf } from '../../rules/cards/card-format.ts';
import type { Column } from '../../rules/cards/columns.ts';
import { keyOf, withIds } from '../../rules/cards/identity.ts';
import { columnsOf } from '../../rules/cards/own-columns.ts';
import { reasonsOf } from '../../rules/cards/playing.ts';
import { createRowReader, isCommon, objectionsAmong } from '../../rules/cards/rows.ts';
import type { AlbumPhoto } from '../../rules/core/album.ts';
import { isEqual } from '../../rules/core/json.ts';
import { at } from '../../rules/core/lists.ts';
import { Sheet } from '../ui/Sheet.tsx';
import { useLoaded } from '../ui/useLoaded.ts';
import { type Draft, rememberDraft } from './draft.ts';
import styles from './Editor.module.css';
import { Face, useDrawing, Wording } from './Face.tsx';
import { Field } from './Field.tsx';
import { CardPicture } from './pictures/CardPicture.tsx';
import type { Workshop } from './workshop.ts';

interface Props {
  workshop: Workshop;
  draft: Draft;
  /** Opens a draft or, given none, closes. */
  onOpen(draft?: Draft): void;
}

export default function Editor(props: Props): JSX.Element | null {
  const icons = useLoaded(() => props.workshop.icons(), []);
  return icons ? <Form {...props} icons={icons} /> : null;
}

/** One card's cells beside its live face. They go through the same reader as a file's. */
function Form({ workshop, draft, icons, onOpen }: Props & { icons: string[] }): JSX.Element {
  const { cardFormat } = workshop;
  const { original } = draft;
  const stock = useMemo(() => cardFormat.rowsOf(cardFormat.stock), []);
  const model = original ?? { ...at(stock, 0), name: 'New card' };
  const cells = useSignal(draft.cells ?? cellsOf(cardFormat, model));
  const photos = useSignal(draft.photos);
  const design = useMemo(() => designWith(workshop.content.value, photos.value), [photos.value]);
  const form = useRef<HTMLDivElement>(null);
  const readRow = useMemo(() => createRowReader(cardFormat, icons), []);
  const others = useMemo(
    () => workshop.rows.value.filter((row) => !original || keyOf(cardFormat, row) !== keyOf(cardFormat, original)),
    [],
  );

  const everyColumn = useMemo(() => Object.entries(columnsOf(cardFormat, workshop.rows.value)), []);
  const type = cells.value.type ?? '';
  const typed = original && isLoose(original) ? original.typed : {};
  /** A figure that was imported stays in sight even where the card's type has no use for it. */
  const isOffered = ([key, column]: [string, Column]): boolean =>
    key in typed || appliesTo(column, type) || (!typesOf(cardFormat).includes(type) && isCommon(key, column));
  const columns = everyColumn.filter(isOffered);
  const reading = useMemo(
    () => readRow(Object.fromEntries(columns.map(([heading]) => [heading, cells.value[heading] ?? '']))),
    [cells.value],
  );
  const objections = reading.row ? objectionsAmong(cardFormat, reading.row, others, original) : reading.objections;

  // While a cell is half typed, the face shows the card as it last made sense.
  const sensible = useRef(model);
  sensible.current = useMemo(() => (reading.row ? identified(reading.row) : sensible.current), [reading]);
  const reasons = reading.row ? reasonsOf(cardFormat, reading.row) : [];
  const shown = sensible.current;
  const drawing = useDrawing(
    useMemo(
      () =>
        workshop
          .facesOf({ ...(cardFormat.contentOf([shown, ...others]) as object), design })
          .find(({ id }) => id === cardFormat.idOf(shown)),
      [shown, design],
    ),
  );

  /** A card keeps its id through a change of name. */
  function identified(row: Row): Row {
    if (!original) return at(withIds(cardFormat, [row], others), 0);
    return keyOf(cardFormat, row) === keyOf(cardFormat, original) ? row : { ...row, id: cardFormat.idOf(original) };
  }

  function change(heading: string, cell: string): void {
    cells.value = {
      ...cells.value,
      ...(heading === 'type' && startersFor(cell)),
      ...wordsKeptFor(heading),
      [heading]: cell,
    };
    rememberDraft(workshop, { original, cells: cells.value, photos: photos.value });
  }

  function changePicture(changed: Cells, photo?: AlbumPhoto): void {
    if (photo) photos.value = [photo];
    cells.value = { ...cells.value, ...changed };
    rememberDraft(workshop, { original, cells: cells.value, photos: photos.value });
  }

  /** Notation that is given to a card of words alone says the same thing, so the card goes on printing only those. */
  function wordsKeptFor(heading: string): Cells {
    const { text = '', wording } = cells.value;
    const isFirst =
      cardFormat.columns[heading]?.isAbility && original && reasons.some(({ column }) => column === 'text');
    return isFirst && !wording ? { text: '', wording: text } : {};
  }

  /** Fills the blanks that another type cannot leave, from a built-in card of that type. */
  function startersFor(type: string): Cells {
    const example = stock.find((row) => row.type === type);
    const blanks = Object.entries(example ? cellsOf(cardFormat, example) : {});
    return Object.fromEntries(
      blanks.filter(([heading]) => cardFormat.columns[heading]?.needed && !cells.value[heading]),
    );
  }

  async function save(): Promise<void> {
    if (!reading.row || objections.length > 0) {
      const wrong = form.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
      wrong?.closest('details')?.setAttribute('open', '');
      return wrong?.focus();
    }
    rememberDraft(workshop, {});
    onOpen();
    await workshop.swap(original, shown, photos.value);
  }

  function close(): void {
    rememberDraft(workshop, {});
    onOpen();
    if (isEqual(cells.value, cellsOf(cardFormat, model)) && !photos.value) return;
    const run = (): void => {
      rememberDraft(workshop, { original, cells: cells.value, photos: photos.value });
      onOpen({ original, cells: cells.value, photos: photos.value });
    };
    workshop.notice.value = { text: 'Your changes were not saved.', action: { label: 'Reopen', run } };
  }

  const fields = columns.filter(
    ([heading]) =>
      !['id', 'picture', 'framing'].includes(heading) &&
      (isCard(cardFormat, model) || (heading !== 'name' && heading !== 'type')),
  );
  const isTuckedAway = ([heading, { isExtra, heading: own }]: [string, Column]): boolean =>
    Boolean(isExtra) && !own && !cellsOf(cardFormat, model)[heading] && !(heading === 'wording' && model.text);
  const fieldFor = ([heading, column]: [string, Column]): JSX.Element => (
    <Field
      key={heading}
      workshop={workshop}
      icons={icons}
      heading={heading}
      column={column}
      cell={cells.value[heading] ?? ''}
      expected={objections.find((objection) => objection.column === heading)?.expected}
      reason={reasons.find((reason) => reason.column === heading)?.why}
      onChange={(cell) => change(heading, cell)}
    />
  );

  const actions = (
    <>
      <button type="button" class="button" onClick={close}>
        Cancel
      </button>
      <button type="button" class="button primary" onClick={save}>
        {workshop.set.value ? 'Save' : 'Save in a new set'}
      </button>
    </>
  );

  return (
    <Sheet title={original ? 'Edit card' : 'New card'} onClose={close} actions={actions} tall>
      <div class={styles.editor}>
        <div class={styles.preview} data-stale={!reading.row}>
          <Face workshop={workshop} row={shown} drawing={drawing} />
          <Wording workshop={workshop} row={shown} drawing={drawing} />
        </div>
        <div class={styles.fields} ref={form}>
          {fields.filter((field) => !isTuckedAway(field)).map(fieldFor)}
          {isCard(cardFormat, model) && (
            <CardPicture
              cardFormat={cardFormat}
              cells={cells.value}
              others={others}
              design={design}
              drawing={drawing}
              onChange={changePicture}
            />
          )}
          {fields.some(isTuckedAway) && (
            <details class={styles.more}>
              <summary>Flavour, colour, credit and more</summary>
              <div class={styles.fields}>{fields.filter(isTuckedAway).map(fieldFor)}</div>
            </details>
          )}
        </div>
      </div>
    </Sheet>
  );
}
