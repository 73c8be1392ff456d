import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { cardBack } from '../../../print/core/back.ts';
import { withOwnBack } from '../../../print/core/designed.ts';
import { LEAST_DPI, lowDpiOf } from '../../../print/core/framing.ts';
import { SCREEN_STYLE } from '../../../print/core/kit.ts';
import { loadBack } from '../../../print/kits.ts';
import { PHOTO_LIMITS } from '../../../rules/core/album.ts';
import type { Designed } from '../../../rules/core/design.ts';
import { BACK } from '../../../rules/core/slots.ts';
import { counted } from '../../../rules/core/words.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import type { Workshop } from '../workshop.ts';
import { ExportZip } from './ExportZip.tsx';
import { Findings, ManyPictures } from './ManyPictures.tsx';
import styles from './Pictures.module.css';
import { SlotField } from './SlotField.tsx';

const FACES_BETWEEN_BREATHS = 5;

/** The set's own pictures: many at once, the back, and the way out as a zip. One card's is in its editor. */
export default function Pictures({ workshop }: { workshop: Workshop }): JSX.Element {
  const back = useLoaded(() => loadBack(workshop.game), []);
  const { inAlbum, fileBytes, pixels } = PHOTO_LIMITS;
  return (
    <div class={styles.parts}>
      <div class="stack">
        <ManyPictures studio={workshop} arriving={workshop.arriving}>
          Choose or drop PNG, JPEG or WebP files. Each goes to the card that has it in its “picture” column, or that it
          is named after: dire-wolf.jpg, or back.png.
        </ManyPictures>
        <Blurred workshop={workshop} />
      </div>
      <div class="stack">
        <section class="panel stack" aria-label="The back">
          <h2>The back</h2>
          {back && (
            <SlotField
              key={workshop.chosen.value}
              studio={workshop}
              id={BACK}
              piece="back"
              draw={(content) => cardBack(withOwnBack(content as Designed, back), SCREEN_STYLE)}
            />
          )}
        </section>
        <section class="panel stack">
          <h2>Pass it on</h2>
          <p class="muted small">One file with the cards and their pictures. Import it under Spreadsheet.</p>
          <ExportZip workshop={workshop} />
        </section>
        <p class="muted small">
          A set holds {inAlbum.toLocaleString('en')} pictures, each of up to {fileBytes / 1e6} MB and {pixels / 1e6}{' '}
          megapixels. They stay on this device. To frame one card’s, edit it in the Gallery.
        </p>
      </div>
    </div>
  );
}

/** Only drawing a card shows how large its picture prints, so they are drawn a few at a time. */
function Blurred({ workshop: { rows, faces, cardFormat } }: { workshop: Workshop }): JSX.Element | null {
  const lines = useSignal<readonly string[]>([]);
  useEffect(() => {
    let isCurrent = true;
    async function measure(): Promise<void> {
      const found: string[] = [];
      for (const [index, row] of rows.value.filter(({ picture }) => picture).entries()) {
        if (index % FACES_BETWEEN_BREATHS === 0) await new Promise((resolve) => setTimeout(resolve));
        if (!isCurrent) return;
        const drawing = faces.value.get(cardFormat.idOf(row))?.draw(SCREEN_STYLE);
        const dpi = drawing && lowDpiOf(drawing);
        if (dpi) found.push(`${row.name}: ${dpi} dpi`);
      }
      lines.value = found;
    }
    void measure();
    return () => {
      isCurrent = false;
    };
  }, [rows.value]);
  if (lines.value.length === 0) return null;
  const title = `${counted(lines.value.length, 'picture is', 'pictures are')} under ${LEAST_DPI} dpi, and will look blurred`;
  return (
    <div class="panel">
      <Findings title={title} lines={lines.value} />
    </div>
  );
}
