import { ZoomIn, ZoomOut } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { addressOf } from '../../../platform/photo-addresses.ts';
import type { Box, Point } from '../../../print/core/drawing.ts';
import { photoIn, sizeIn, type View, within } from '../../../print/core/framing.ts';
import { boundsOf, centreOf, inset, rectangle } from '../../../print/core/shapes.ts';
import { type AlbumPhoto, MOST_ZOOM } from '../../../rules/core/album.ts';
import styles from './Pictures.module.css';

interface Props {
  photo: AlbumPhoto;
  /** What the photo must cover, on its piece. */
  window: Box;
  /** What shows of it, as a path, where that is not the window. */
  outline?: string;
  view: View;
  onChange(view: View): void;
}

/** In millimetres on the piece. */
const KEY_STEP = 1.5;
const ZOOM_STEP = 1.1;
/** The pixels of a wheel's travel that double the zoom. */
const WHEEL_DOUBLING = 500;
/** How much is shown around the window, as a share of its height. */
const MARGIN = 0.1;

const KEYS: Record<string, readonly [across: number, down: number, zoom: number]> = {
  ArrowLeft: [-KEY_STEP, 0, 1],
  ArrowRight: [KEY_STEP, 0, 1],
  ArrowUp: [0, -KEY_STEP, 1],
  ArrowDown: [0, KEY_STEP, 1],
  '+': [0, 0, ZOOM_STEP],
  '=': [0, 0, ZOOM_STEP],
  '-': [0, 0, 1 / ZOOM_STEP],
};

/** Pans and zooms a photo in its window: by dragging and pinching, by the wheel, by keys or by a slider. */
export function Framer({ photo, window, outline = rectangle(window, {}).d, view, onChange }: Props): JSX.Element {
  const fingers = useRef(new Map<number, Point>()).current;
  // Moves come faster than they are drawn, and are finer than a card file keeps them.
  const exact = useRef(view);
  if (fingers.size === 0) exact.current = within(window, photo, view);
  const { x, y, width, height } = photoIn(window, photo, exact.current);
  const shown = inset(window, -MARGIN * window.height);
  const address = addressOf(photo.hash).value;

  function move(across: number, down: number, factor: number): void {
    const before = exact.current;
    const size = sizeIn(window, photo, before.zoom);
    const wanted = { x: before.x - across / size.width, y: before.y - down / size.height, zoom: before.zoom * factor };
    exact.current = within(window, photo, wanted);
    const kept = (value: number): number => Math.round(100 * value) / 100;
    onChange({ x: kept(exact.current.x), y: kept(exact.current.y), zoom: kept(exact.current.zoom) });
  }

  /** Where a pointer is, on the piece. */
  function spotOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
    const toScreen = (currentTarget as HTMLElement).querySelector('svg')?.getScreenCTM();
    return new DOMPoint(clientX, clientY).matrixTransform(toScreen?.inverse());
  }

  function drag(event: PointerEvent): void {
    if (!fingers.has(event.pointerId)) return;
    const before = boundsOf([...fingers.values()]);
    const after = boundsOf([...fingers.set(event.pointerId, spotOf(event)).values()]);
    const [from, to] = [centreOf(before), centreOf(after)];
    const span = Math.hypot(before.width, before.height);
    move(to.x - from.x, to.y - from.y, span > 0 ? Math.hypot(after.width, after.height) / span : 1);
  }

  return (
    <>
      <div
        class={styles.framer}
        role="application"
        aria-label="Framing. The arrow keys move the picture, and plus and minus zoom."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
        tabIndex={0}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          fingers.set(event.pointerId, spotOf(event));
        }}
        onPointerMove={drag}
        onPointerUp={({ pointerId }) => fingers.delete(pointerId)}
        onPointerCancel={({ pointerId }) => fingers.delete(pointerId)}
        onWheel={(event) => {
          // Until it is chosen, the wheel goes on scrolling the form. A pinch on a touchpad comes with Ctrl.
          if (!event.ctrlKey && document.activeElement !== event.currentTarget) return;
          event.preventDefault();
          move(0, 0, 2 ** (-event.deltaY / WHEEL_DOUBLING));
        }}
        onKeyDown={(event) => {
          const step = KEYS[event.key];
          if (!step || event.ctrlKey || event.metaKey) return;
          event.preventDefault();
          move(...step);
        }}
      >
        <svg viewBox={`${shown.x} ${shown.y} ${shown.width} ${shown.height}`} aria-hidden="true">
          <image href={address} x={x} y={y} width={width} height={height} preserveAspectRatio="none" />
          <path d={rectangle(inset(window, -10 * window.width), {}).d + outline} />
        </svg>
      </div>
      <label class={`row ${styles.zoom}`}>
        <ZoomOut size={20} />
        <input
          type="range"
          class="grow"
          aria-label="Zoom"
          min={1}
          max={MOST_ZOOM}
          step={0.05}
          value={view.zoom}
          onInput={({ currentTarget }) => move(0, 0, currentTarget.valueAsNumber / exact.current.zoom)}
        />
        <ZoomIn size={20} />
      </label>
    </>
  );
}
