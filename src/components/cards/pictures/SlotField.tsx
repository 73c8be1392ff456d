import { useSignal } from '@preact/signals';
import type { ComponentProps, JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Drawing } from '../../../print/core/drawing.ts';
import { type AlbumPhoto, type Framing, framedBy, type Pictured } from '../../../rules/core/album.ts';
import { albumOf, freePictureName } from '../../../rules/core/slots.ts';
import { DrawingView } from '../../print/DrawingView.tsx';
import { PictureField } from './PictureField.tsx';
import styles from './Pictures.module.css';
import type { Studio } from './studio.ts';

interface Props {
  studio: Studio;
  id: string;
  piece: ComponentProps<typeof PictureField>['piece'];
  draw(content: unknown): Drawing;
}

/** A drag is stored once it has rested this long. */
const SETTLE_MS = 300;

/** A back's or a tile's picture beside the piece itself. Every change is kept at once. */
export function SlotField({ studio, id, piece, draw }: Props): JSX.Element {
  const { slots, content } = studio;
  const moving = useSignal<Pictured | undefined>(undefined);
  const timer = useRef<ReturnType<typeof setTimeout>>();
  const others = slots.of(content.value).filter((slot) => slot.id !== id);
  const stored = slots.of(content.value).find((slot) => slot.id === id);
  const value = moving.value ?? stored ?? {};
  const name = stored?.title ?? id;
  const filled = (into: unknown, pictured: Pictured, ...photos: AlbumPhoto[]): unknown =>
    slots.fill(into, new Map([[id, pictured]]), photos);
  const drawing = useMemo(
    () => draw(moving.value ? filled(content.value, moving.value) : content.value),
    [content.value, moving.value],
  );

  async function settle(): Promise<void> {
    clearTimeout(timer.current);
    const pictured = moving.peek();
    if (pictured) await studio.revise((now) => filled(now, pictured));
    if (moving.peek() === pictured) moving.value = undefined;
  }
  useEffect(() => () => void settle(), []);

  function frame(framing: Framing | undefined): void {
    moving.value = { picture: value.picture, framing };
    clearTimeout(timer.current);
    timer.current = setTimeout(settle, SETTLE_MS);
  }

  async function replace(photo?: AlbumPhoto): Promise<void> {
    await settle();
    const deed = value.picture && `${photo ? 'Replaced' : 'Removed'} the picture of the ${name.toLowerCase()}.`;
    if (!photo) return studio.revise((now) => filled(now, {}), deed);
    const picture = freePictureName(photo.name, (wanted) => others.some((slot) => slot.picture === wanted));
    const framing = value.framing === 'whole' || picture === value.picture ? value.framing : undefined;
    return studio.revise((now) => filled(now, { picture, framing }, { ...photo, name: picture }), deed);
  }

  return (
    <div class={styles.slot}>
      <DrawingView drawing={drawing} game={studio.game} label={name} />
      <PictureField
        piece={piece}
        value={value}
        photo={framedBy(albumOf(content.value), value)?.photo}
        drawing={drawing}
        onPhoto={replace}
        onFraming={frame}
        onRemove={() => replace()}
      />
    </div>
  );
}
