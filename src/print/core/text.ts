import { sumBy } from '../../rules/core/lists.ts';
import { type Box, type Colour, type FontId, type Group, MM_PER_POINT, type Shape, TOLERANCE } from './drawing.ts';
import { BLACK } from './palette.ts';
import { group, picture } from './shapes.ts';
import { type Line, type Rich, SYMBOL_EMS, widthOfLine, wordsOf } from './words.ts';
import { joined, wrap } from './wrap.ts';

export type { Rich, Run } from './words.ts';

export interface Type {
  /** The size wanted. Text shrinks from here to fit. */
  readonly points: number;
  readonly font?: FontId;
  readonly colour?: Colour;
  /** Unless given, the side that its script starts from. */
  readonly align?: 'left' | 'centre' | 'right';
  /** In the middle of its box unless given. */
  readonly anchor?: 'top' | 'bottom';
}

/** The smallest type that is easy to read. A box for rules or a name is made large enough for it. */
export const SMALLEST_POINTS = 7;

const SHRINK_STEP = 0.5;
const LEADING = 1.18;
/** In ems: a line's own height, and its baseline, which puts the middle of a capital in the middle of the line. */
const LINE = 1;
const BASELINE = 0.82;

/** Text wrapped and shrunk until all of it is in a box. A word is broken only at `SMALLEST_POINTS` or below. */
export function text(rich: Rich, box: Box, type: Type): Group {
  const words = wordsOf(rich, type.font ?? 'body');
  const fits = (points: number): boolean =>
    keepsWordsWhole(words, box.width, points) &&
    heightOfLines(linesOf(words, box.width, points).length, points) <= box.height + TOLERANCE;
  let points = Math.max(type.points, SMALLEST_POINTS);
  while (points > SHRINK_STEP && !fits(points)) {
    points = Math.max(points - SHRINK_STEP, points > SMALLEST_POINTS ? SMALLEST_POINTS : 0);
  }
  return setLines(linesOf(words, box.width, points), box, { ...type, points });
}

/** Centred in its box: a number on a badge, a name on a token. */
export function label(rich: Rich, box: Box, type: Type): Group {
  return text(rich, box, { font: 'bold', align: 'centre', ...type });
}

/** The height that text needs at exactly this size. */
export function heightOf(rich: Rich, width: number, { points, font = 'body' }: Type): number {
  return heightOfLines(linesOf(wordsOf(rich, font), width, points).length, points);
}

/** The width of text on one line at exactly this size. */
export function lengthOf(rich: Rich, { points, font = 'body' }: Type): number {
  return sumBy(wordsOf(rich, font), widthOfLine) * points * MM_PER_POINT;
}

/** The sizes to try, largest first and ending with `SMALLEST_POINTS`. */
export function sizesFrom(points: number): number[] {
  const sizes: number[] = [];
  for (let size = points; size > SMALLEST_POINTS; size -= SHRINK_STEP) sizes.push(size);
  return [...sizes, SMALLEST_POINTS];
}

/** Type shrinks sooner than break a word, until it is as small as can be read. */
export function keepsWordsWhole(words: readonly Line[], width: number, points: number): boolean {
  return points <= SMALLEST_POINTS || words.every((word) => widthOfLine(word) <= emsIn(width, points));
}

export function linesOf(words: readonly Line[], width: number, points: number): Line[] {
  return wrap(words, emsIn(width, points));
}

export function heightOfLines(count: number, points: number): number {
  return count === 0 ? 0 : (LINE + (count - 1) * LEADING) * points * MM_PER_POINT;
}

/** Lines at exactly this size. */
export function setLines(lines: readonly Line[], box: Box, { points, colour = BLACK, align, anchor }: Type): Group {
  const em = points * MM_PER_POINT;
  const spare = box.height - heightOfLines(lines.length, points);
  const top = box.y + spare * (anchor ? { top: 0, bottom: 1 }[anchor] : 0.5);
  const shapes = lines.flatMap((line, index) => {
    const y = top + index * LEADING * em;
    const side = align ?? (line.every(({ lettered }) => lettered === 'rtl') ? 'right' : 'left');
    let next = box.x + (box.width - widthOfLine(line) * em) * { left: 0, centre: 0.5, right: 1 }[side];
    return joined(line).map(({ text, font, lettered, ...span }): Shape => {
      const [x, width, fill] = [next, span.width * em, span.colour ?? colour];
      next += width;
      if (font === 'symbol') return picture(text, { x: x + width / 2, y: y + em / 2 }, SYMBOL_EMS * em, fill);
      return { kind: 'text', text, font, lettered, points, x, y: y + BASELINE * em, width, fill };
    });
  });
  return group(shapes);
}

function emsIn(width: number, points: number): number {
  return width / (points * MM_PER_POINT) + TOLERANCE;
}
