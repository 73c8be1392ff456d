/** A drawing is painted once for each size that it is shown at, and is an image from then on. */
import { paintInWorker } from '../../platform/painter.ts';
import type { Drawing } from '../../print/core/drawing.ts';
import { SCREEN_STYLE, type Style } from '../../print/core/kit.ts';
import { range } from '../../rules/core/lists.ts';
import type { GameId } from '../../rules/games.ts';

/** Something to paint. Keep the object, as `facesOf` does: it is what its pictures are filed under. */
export interface Face {
  readonly game: GameId;
  /** @param shape Its width for each unit of its height. */
  draw(style: Style, shape: number): Drawing;
}

/** In CSS pixels. `seen` is how much of its width is uncovered. */
interface Size {
  readonly width: number;
  readonly height: number;
  readonly seen?: number;
}

interface Picture {
  readonly face: Face;
  readonly painted: Promise<void>;
  /** While this is held, another image with its address is there at once. */
  image?: HTMLImageElement;
}

/** The widths in CSS pixels from which a card's main words can be read, and all of its text. */
const READABLE = { words: 124, all: 216 };
/** Sizes go up by a fifth at a time, so that a change of layout seldom means painting again. */
const SIZE_STEP = 1.2;
/** A picture up to this many sizes too large is shown smaller, so a card is not painted again for its flight. */
const SPARE_STEPS = 3;
const USUAL_SIZE = { width: 63, height: 88 };
const MOST_DENSITY = 2.5;
/** More than one game shows. They are kept as PNG files, of up to 200 kB. */
const MOST_KEPT = 200;

const numbers = new WeakMap<Face, number>();
let lastNumber = 0;
/** The least recently used first. */
const kept = new Map<string, Picture>();
const wanted = new WeakMap<HTMLImageElement, Picture>();

/** Gives a face to an image that is shown at a size. Until that is painted, the same face at another size stands in. */
export function show(element: HTMLImageElement, face: Face, size: Size): void {
  const [picture, before] = [pictureOf(face, size), wanted.get(element)];
  if (picture === before) return;
  wanted.set(element, picture);
  function put({ image }: Partial<Picture> = {}): void {
    if (image) element.src = image.src;
    else element.removeAttribute('src');
  }
  if (picture.image) {
    put(picture);
    return;
  }
  if (before?.face !== face) put([...kept.values()].findLast((other) => other.face === face && other.image));
  void picture.painted.then(() => wanted.get(element) === picture && put(picture));
}

/** Paints a face that will soon be shown, so that it has a stand-in. */
export function foresee(face: Face): void {
  if (![...kept.values()].some((picture) => picture.face === face)) pictureOf(face, USUAL_SIZE);
}

function pictureOf(face: Face, { width, height, seen = width }: Size): Picture {
  const detail = width < READABLE.words ? 'figures' : width < READABLE.all ? 'words' : undefined;
  const steps = Math.ceil(Math.log(width * Math.min(MOST_DENSITY, devicePixelRatio)) / Math.log(SIZE_STEP));
  const shape = Math.round((20 * width) / height) / 20 || 1;
  // In tenths, so that a hand is seldom painted again as it thins. A card's border may be covered.
  const share = Math.min(1, Math.floor((10 * seen) / width + 0.4) / 10);
  if (!numbers.has(face)) numbers.set(face, ++lastNumber);
  const keyAt = (spare: number): string => `${numbers.get(face)} ${detail} ${steps + spare} ${shape} ${share}`;
  const spare = range(SPARE_STEPS + 1).find((each) => kept.has(keyAt(each))) ?? (detail === 'figures' ? 1 : 0);
  const key = keyAt(spare);
  const picture =
    kept.get(key) ?? order(key, face, { ...SCREEN_STYLE, detail, showing: share }, shape, SIZE_STEP ** (steps + spare));
  kept.delete(key);
  kept.set(key, picture);
  return picture;
}

function order(key: string, face: Face, style: Style, shape: number, pixels: number): Picture {
  async function paint(): Promise<void> {
    // Laying a face out takes a task of its own, so that a whole deal holds up no frame.
    await new Promise((resolve) => setTimeout(resolve));
    const file = await paintInWorker(face.game, face.draw(style, shape), Math.ceil(pixels));
    const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
    await new Promise((resolve) => image.addEventListener('load', resolve));
    makeRoom();
    picture.image = image;
  }
  const picture: Picture = { face, painted: paint() };
  // One that fails is ordered again when it is next shown.
  picture.painted.catch(() => kept.delete(key));
  return picture;
}

function makeRoom(): void {
  for (const [key, { image }] of kept) {
    if (kept.size <= MOST_KEPT) break;
    if (!image) continue;
    kept.delete(key);
    URL.revokeObjectURL(image.src);
  }
}
