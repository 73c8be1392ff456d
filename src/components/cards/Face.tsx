import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Drawing } from '../../print/core/drawing.ts';
import { problemsOf } from '../../print/core/faults.ts';
import { type CardFace, SCREEN_STYLE } from '../../print/core/kit.ts';
import type { Row } from '../../rules/cards/card-format.ts';
import { reasonsOf } from '../../rules/cards/playing.ts';
import { DrawingView } from '../print/DrawingView.tsx';
import styles from './Face.module.css';
import type { Workshop } from './workshop.ts';

export function useDrawing(face: CardFace | undefined): Drawing | undefined {
  return useMemo(() => face?.draw(SCREEN_STYLE), [face]);
}

/** A card as it prints. A row that is no card gets a plain tile of the same shape. */
export function Face({ workshop, row, drawing }: { workshop: Workshop; row: Row; drawing?: Drawing }): JSX.Element {
  return useMemo(
    () =>
      drawing ? (
        <DrawingView class={styles.face} drawing={drawing} game={workshop.game} label={row.name} />
      ) : (
        <span class={`panel stack small ${styles.tile}`}>
          <strong class="figure">{row.name}</strong>
          {workshop.cardFormat.describe(row).map((line) => (
            <span key={line}>{line}</span>
          ))}
        </span>
      ),
    [drawing, row],
  );
}

/** A card's figures and wording at a size for reading, and any trouble that it would give. */
export function Wording({ workshop, row, drawing }: { workshop: Workshop; row: Row; drawing?: Drawing }): JSX.Element {
  const warnings = [
    ...(drawing ? problemsOf(drawing) : []),
    ...reasonsOf(workshop.cardFormat, row).map(({ why }) => `It prints, but cannot be played: ${why}.`),
  ];
  return (
    <div class={styles.wording}>
      {warnings.map((warning) => (
        <p key={warning} class="warning">
          {warning}
        </p>
      ))}
      {workshop.cardFormat.describe(row, workshop.rows.value).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
