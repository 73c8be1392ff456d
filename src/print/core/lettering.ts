/**
 * Words that the embedded fonts lack are lettered by the device, on a canvas, in its own fonts. It joins the letters,
 * places their marks and orders right-to-left text, none of which a PDF's own text would do.
 */
import canvas from '#canvas';
import { unique } from '../../rules/core/lists.ts';
import { type Box, type FontId, MM_PER_POINT, type Text } from './drawing.ts';
import { memoised } from './memoised.ts';

/** What `#canvas` gives: `platform/canvas.ts` in a browser, and `cli/canvas.ts` on Node. */
export interface DeviceCanvas {
  create(width: number, height: number): OffscreenCanvasRenderingContext2D;
  path(d: string): Path2D;
  /** A PNG, JPEG or WebP file's pixels, upright. The work is done off this thread. */
  decode(file: Uint8Array): Promise<ImageBitmap>;
  /** @param quality From 0 to 1, for a JPEG. */
  encode(context: OffscreenCanvasRenderingContext2D, type: 'jpeg' | 'png', quality?: number): Promise<Uint8Array>;
  /** As in CSS. */
  families(generic: 'serif' | 'sans-serif'): string;
}

/** A line as a picture. */
export interface Lettered {
  /** Measured from the left end of the baseline. */
  readonly box: Box;
  readonly columns: number;
  readonly rows: number;
  /** Red, green and blue for each pixel, if an emoji brings colours of its own. */
  readonly colours?: Uint8Array;
  readonly opacities: Uint8Array;
}

const MEASURING_EM = 200;
const PIXELS_PER_MM = 400 / 25.4;
/** In ems: how far ink may reach past a line's ends, above its baseline and below. */
const REACH = { sideways: 0.25, up: 1.3, down: 0.6 };
/** Unassigned, so a device draws them as it draws any letter that it lacks: one of each length in UTF-16. */
const NO_LETTERS = ['\u0378', '\u{4fff0}'];
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;

export function cssFont(font: FontId, pixels: number): string {
  return `${font === 'body' || font === 'italic' ? 400 : 700} ${pixels}px ${canvas.families(font === 'title' ? 'serif' : 'sans-serif')}`;
}

const rulerFor = memoised((font: FontId) => Object.assign(canvas.create(1, 1), { font: cssFont(font, MEASURING_EM) }));
/** Words and letters recur from card to card, and each costs a search through the device's fonts. */
const measurerFor = memoised((font: FontId) => memoised((text: string) => rulerFor(font).measureText(text)));

/** In ems. */
export function letteredWidthOf(text: string, font: FontId): number {
  return measurerFor(font)(text).width / MEASURING_EM;
}

/** No canvas says which letters it lacks, but it draws them all as a box of one size. */
export function missingFrom({ text, font }: Text): string[] {
  const inkOf = (letter: string): string => {
    const ink = measurerFor(font)(letter);
    return [ink.width, ink.actualBoundingBoxRight, ink.actualBoundingBoxAscent, ink.actualBoundingBoxDescent].join();
  };
  const boxes = NO_LETTERS.map(inkOf);
  const letters = unique(text.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, ''));
  return letters.filter((letter) => boxes.includes(inkOf(letter)));
}

export function letter({ text, font, points, width, fill, lettered }: Omit<Text, 'x' | 'y'>): Lettered {
  const em = points * MM_PER_POINT;
  const box = {
    x: -REACH.sideways * em,
    y: -REACH.up * em,
    width: width + 2 * REACH.sideways * em,
    height: (REACH.up + REACH.down) * em,
  };
  const [columns, rows] = [Math.ceil(box.width * PIXELS_PER_MM), Math.ceil(box.height * PIXELS_PER_MM)];
  const context = canvas.create(columns, rows);
  const size = Math.round(em * PIXELS_PER_MM);
  Object.assign(context, { font: cssFont(font, size), fillStyle: fill, direction: lettered, textAlign: 'left' });
  context.fillText(text, -box.x * PIXELS_PER_MM, -box.y * PIXELS_PER_MM, width * PIXELS_PER_MM);
  const { data } = context.getImageData(0, 0, columns, rows);
  const opacities = new Uint8Array(columns * rows).map((_, pixel) => data[4 * pixel + 3] as number);
  if (!EMOJI.test(text)) return { box, columns, rows, opacities };
  return { box, columns, rows, opacities, colours: new Uint8Array(data.filter((_, index) => index % 4 < 3)) };
}
