import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { cellsOf, isCard, type Row } from '../../rules/cards/card-format.ts';
import { at } from '../../rules/core/lists.ts';
import { counted } from '../../rules/core/words.ts';
import { Sheet } from '../ui/Sheet.tsx';
import type { Draft } from './draft.ts';
import { Face, useDrawing, Wording } from './Face.tsx';
import styles from './Gallery.module.css';
import type { Workshop } from './workshop.ts';

interface Props {
  workshop: Workshop;
  row: Row;
  /** The cards to leaf through. */
  among: readonly Row[];
  /** Shows another card or a draft or, given neither, closes. */
  onOpen(row?: Row, draft?: Draft): void;
}

/** One card, large. */
export function CardSheet({ workshop, row, among, onOpen }: Props): JSX.Element {
  const { cardFormat } = workshop;
  const drawing = useDrawing(workshop.faces.value.get(cardFormat.idOf(row)));
  const leaf = (step: number): void => onOpen(at(among, (among.indexOf(row) + step) % among.length));
  const copy = { cells: { ...cellsOf(cardFormat, row), name: `${row.name} II`, id: '' } };

  const actions = (
    <>
      {isCard(cardFormat, row) && (
        <>
          <button
            type="button"
            class="button danger"
            disabled={workshop.rows.value.length === 1}
            onClick={() => workshop.swap(row, undefined).then(() => onOpen())}
          >
            Remove
          </button>
          <button type="button" class="button" onClick={() => onOpen(undefined, copy)}>
            Duplicate
          </button>
        </>
      )}
      <button type="button" class="button primary" onClick={() => onOpen(undefined, { original: row })}>
        Edit
      </button>
    </>
  );

  return (
    <Sheet title={row.name} onClose={() => onOpen()} actions={actions} tall>
      <div class={styles.inspected}>
        <button
          type="button"
          class="button quiet"
          aria-label="Previous card"
          disabled={among.length < 2}
          onClick={() => leaf(-1)}
        >
          <ChevronLeft />
        </button>
        <div>
          <Face workshop={workshop} row={row} drawing={drawing} />
        </div>
        <button
          type="button"
          class="button quiet"
          aria-label="Next card"
          disabled={among.length < 2}
          onClick={() => leaf(1)}
        >
          <ChevronRight />
        </button>
      </div>
      <div aria-live="polite">
        <Wording workshop={workshop} row={row} drawing={drawing} />
        {row.copies && <p class="muted small">{counted(row.copies, 'copy', 'copies')} in the set.</p>}
      </div>
    </Sheet>
  );
}
