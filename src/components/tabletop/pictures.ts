/** A drawing is painted once for each size that it is shown at, and copied from then on. */
import { signal } from '@preact/signals';
import { artOf } from '../../platform/art.ts';
import type { Drawing } from '../../print/core/drawing.ts';
import { SCREEN_STYLE, type Style } from '../../print/core/kit.ts';
import { memoised } from '../../print/core/memoised.ts';
import { PAINTED_FONTS, paint } from '../../print/core/painter.ts';
import { range } from '../../rules/core/lists.ts';
import type { GameId } from '../../rules/games.ts';

/** Something to paint. Keep the object, as `facesOf` does: it is what its pictures are filed under. */
export interface Face {
  readonly game: GameId;
  /** @param shape Its width for each unit of its height. */
  draw(style: Style, shape: number): Drawing;
}

/** The widths in CSS pixels from which a card's main words can be read, and all of its text. */
const READABLE = { words: 124, all: 216 };
/** Sizes go up by a fifth at a time, so that a change of layout seldom means painting again. */
const SIZE_STEP = 1.2;
/** A picture up to this many sizes too large is shown smaller, so a card is not painted again for its flight. */
const SPARE_STEPS = 3;
const MOST_DENSITY = 2.5;
/** About what one game shows, so that an evening of games needs no more memory than the first. */
const MOST_KEPT = { pictures: 100, pixels: 8e6 };

const hasFonts = signal(false);
const fontsLoaded = (): boolean => (hasFonts.value = true);
if (!import.meta.env.SSR)
  Promise.all(PAINTED_FONTS.map((font) => document.fonts.load(font))).then(fontsLoaded, fontsLoaded);

const outlineOf = memoised((d: string) => new Path2D(d));
const numbers = new WeakMap<Face, number>();
let lastNumber = 0;
/** The least recently used first. */
const painted = new Map<string, HTMLCanvasElement>();
let pixelsKept = 0;
/** Pictures that will be painted again once the user's own art has come, and what each canvas was last given. */
const unfinished = new WeakMap<HTMLCanvasElement, Promise<unknown>>();
const showing = new WeakMap<HTMLCanvasElement, HTMLCanvasElement>();

/** A component that asks is drawn again once the fonts and pictures have come. */
export function canPaint({ game }: Face): boolean {
  return hasFonts.value && artOf(game).value !== undefined;
}

/** In CSS pixels. `seen` is how much of its width is uncovered. */
interface Size {
  readonly width: number;
  readonly height: number;
  readonly seen?: number;
}

/** Whether `show` would only have to copy. */
export function isPainted(face: Face, size: Size): boolean {
  return painted.has(orderFor(face, size).key);
}

/** Copies a face on to a canvas that is shown at a size. */
export function show(canvas: HTMLCanvasElement, face: Face, size: Size): void {
  const picture = pictureOf(face, size);
  if (showing.get(canvas) === picture) return;
  const copy = (): void => {
    Object.assign(canvas, { width: picture.width, height: picture.height });
    canvas.getContext('2d')?.drawImage(picture, 0, 0);
  };
  copy();
  showing.set(canvas, picture);
  void unfinished.get(picture)?.then(() => showing.get(canvas) === picture && copy());
}

/** What a picture is filed under, and how to paint it if nothing is. */
function orderFor(face: Face, { width, height, seen = width }: Size): { key: string; make(): HTMLCanvasElement } {
  const detail = width < READABLE.words ? 'figures' : width < READABLE.all ? 'words' : undefined;
  const steps = Math.ceil(Math.log(width * Math.min(MOST_DENSITY, devicePixelRatio)) / Math.log(SIZE_STEP));
  const shape = Math.round((20 * width) / height) / 20 || 1;
  // In tenths, so that a hand is seldom painted again as it thins. A card's border may be covered.
  const share = Math.min(1, Math.floor((10 * seen) / width + 0.4) / 10);
  if (!numbers.has(face)) numbers.set(face, ++lastNumber);
  const keyAt = (spare: number): string => `${numbers.get(face)} ${detail} ${steps + spare} ${shape} ${share}`;
  const spare = range(SPARE_STEPS + 1).find((each) => painted.has(keyAt(each))) ?? (detail === 'figures' ? 1 : 0);
  return {
    key: keyAt(spare),
    make: () => paintAfresh(face, { ...SCREEN_STYLE, detail, showing: share }, SIZE_STEP ** (steps + spare), shape),
  };
}

function pictureOf(face: Face, size: Size): HTMLCanvasElement {
  const { key, make } = orderFor(face, size);
  const picture = painted.get(key) ?? make();
  painted.delete(key);
  painted.set(key, picture);
  for (const [oldest, { width: across, height: down }] of painted) {
    if ((painted.size <= MOST_KEPT.pictures && pixelsKept <= MOST_KEPT.pixels) || oldest === key) break;
    painted.delete(oldest);
    pixelsKept -= across * down;
  }
  return picture;
}

function blankImage(): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
}

function paintAfresh(face: Face, style: Style, pixels: number, shape: number): HTMLCanvasElement {
  const drawing = face.draw(style, shape);
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: Math.ceil(pixels), height: Math.ceil((pixels * drawing.height) / drawing.width) });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const art = artOf(face.game).peek();
  let isWhole = true;
  const toCome = <Blank>(blank: Blank): Blank => {
    isWhole = false;
    return blank;
  };
  const pathOf = (name: string): string => art?.[name] ?? toCome('');
  // A photo's place stays empty meanwhile, so that its stand-in does not flash by.
  paint(context, drawing, (name) => outlineOf(pathOf(name)), { get: () => toCome(blankImage()) });
  if (!isWhole) {
    const repainted = import('./own-art.ts').then(({ repaint }) => repaint(context, drawing));
    unfinished.set(
      canvas,
      repainted.then(() => unfinished.delete(canvas), console.warn),
    );
  }
  pixelsKept += canvas.width * canvas.height;
  return canvas;
}
