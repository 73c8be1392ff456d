import { sumBy, unique } from '../../rules/core/lists.ts';
import { type Box, type Colour, type Fault, type FontId, type Group, MM_PER_POINT, type Shape } from './drawing.ts';
import { BLACK } from './palette.ts';
import { group, picture } from './shapes.ts';
import { cutShort, joined, type Line, type Rich, SYMBOL_EMS, widthOfLine, wordsOf, wrap } from './wrap.ts';

export type { Rich, Run } from './wrap.ts';

export interface Type {
  /** The size wanted. Text shrinks from here to fit, but never below `SMALLEST_POINTS`. */
  readonly points: number;
  readonly font?: FontId;
  readonly colour?: Colour;
  readonly align?: 'left' | 'centre' | 'right';
  /** In the middle of its box unless given. */
  readonly anchor?: 'top' | 'bottom';
}

export const SMALLEST_POINTS = 7;

const SHRINK_STEP = 0.5;
const LEADING = 1.18;
/** In ems: a line's own height, and its baseline, which puts the middle of a capital in the middle of the line. */
const LINE = 1;
const BASELINE = 0.82;
const TOLERANCE = 1e-6;

/** Text wrapped and shrunk to fit a box. What cannot fit is cut short and reported as a fault. */
export function text(rich: Rich, box: Box, type: Type): Group {
  const { words, missing } = wordsOf(rich, type.font ?? 'body');
  const faults: Fault[] = unique(missing).map((letter) => ({ kind: 'missing-letter', text: letter }));
  for (const points of sizesFrom(type.points)) {
    const em = points * MM_PER_POINT;
    const lines = wrap(words, box.width / em + TOLERANCE);
    const fits =
      heightOfLines(lines.length, points) <= box.height + TOLERANCE &&
      lines.every((line) => widthOfLine(line) <= box.width / em + TOLERANCE);
    if (fits) return { ...group(setLines(lines, box, { ...type, points })), faults };
  }
  const lines = clipped(words, box);
  faults.push({ kind: 'overflow', text: plain(rich) });
  return { ...group(setLines(lines, box, { ...type, points: SMALLEST_POINTS })), faults };
}

/** Centred in its box: a number on a badge, a name on a token. */
export function label(rich: Rich, box: Box, type: Type): Group {
  return text(rich, box, { font: 'bold', align: 'centre', ...type });
}

/** The height that text needs at exactly this size. */
export function heightOf(rich: Rich, width: number, { points, font = 'body' }: Type): number {
  const lines = wrap(wordsOf(rich, font).words, width / (points * MM_PER_POINT) + TOLERANCE);
  return heightOfLines(lines.length, points);
}

/** The width of text on one line at exactly this size. */
export function lengthOf(rich: Rich, { points, font = 'body' }: Type): number {
  return sumBy(wordsOf(rich, font).words, widthOfLine) * points * MM_PER_POINT;
}

/** The sizes to try, largest first and ending with the smallest allowed. */
export function sizesFrom(points: number): number[] {
  const sizes: number[] = [];
  for (let size = points; size > SMALLEST_POINTS; size -= SHRINK_STEP) sizes.push(size);
  return [...sizes, SMALLEST_POINTS];
}

function plain(rich: Rich): string {
  if (typeof rich === 'string') return rich;
  return rich
    .map((run) => (typeof run === 'string' ? run : 'bold' in run ? run.bold : 'text' in run ? run.text : ''))
    .join('');
}

function heightOfLines(count: number, points: number): number {
  return count === 0 ? 0 : (LINE + (count - 1) * LEADING) * points * MM_PER_POINT;
}

function clipped(words: readonly Line[], box: Box): Line[] {
  const em = SMALLEST_POINTS * MM_PER_POINT;
  const width = box.width / em;
  const lines = wrap(words, width);
  const room = Math.max(1, Math.floor((box.height / em - LINE) / LEADING + TOLERANCE) + 1);
  const isCut = (line: Line, index: number): boolean =>
    widthOfLine(line) > width || (index === room - 1 && lines.length > room);
  return lines.slice(0, room).map((line, index) => (isCut(line, index) ? cutShort(line, width) : line));
}

function setLines(lines: readonly Line[], box: Box, { points, colour = BLACK, align = 'left', anchor }: Type): Shape[] {
  const em = points * MM_PER_POINT;
  const spare = box.height - heightOfLines(lines.length, points);
  const top = box.y + spare * (anchor ? { top: 0, bottom: 1 }[anchor] : 0.5);
  return lines.flatMap((line, index) => {
    const y = top + index * LEADING * em;
    let next = box.x + (box.width - widthOfLine(line) * em) * { left: 0, centre: 0.5, right: 1 }[align];
    return joined(line).map((span): Shape => {
      const [x, width, fill] = [next, span.width * em, span.colour ?? colour];
      next += width;
      if (span.font === 'symbol') return picture(span.text, { x: x + width / 2, y: y + em / 2 }, SYMBOL_EMS * em, fill);
      return { kind: 'text', text: span.text, font: span.font, points, x, y: y + BASELINE * em, width, fill };
    });
  });
}
