/** A card's rules: set as large as their room allows, and divided between cards where no size fits. */
import { range, sumBy } from '../../rules/core/lists.ts';
import type { Box, Shape } from './drawing.ts';
import type { Palette } from './palette.ts';
import { lineAbove } from './shapes.ts';
import { heightOfLines, keepsWordsWhole, linesOf, type Rich, SMALLEST_POINTS, setLines, sizesFrom } from './text.ts';
import { type Line, wordsOf } from './words.ts';

export interface Paragraph {
  readonly lines: readonly Line[];
  readonly points: number;
  /** Above it, and below it too unless it is the kind. */
  readonly gap: number;
  /** The quiet line above the rules. */
  readonly isKind: boolean;
}

interface Wording {
  readonly kind?: Rich;
  readonly rules?: readonly Rich[];
}

/** The largest type that fits the room, or else the smallest. */
export function fitRules({ kind, rules = [] }: Wording, width: number, room: number, largest: number): Paragraph[] {
  const texts = [...(kind ? [kind] : []), ...rules].map((rich) => wordsOf(rich, 'body'));
  const setAt = (size: number): Paragraph[] =>
    texts.map((words, index) => {
      const isKind = Boolean(kind) && index === 0;
      const points = isKind ? Math.max(SMALLEST_POINTS, 0.85 * size) : size;
      return { lines: linesOf(words, width, points), points, gap: 0.22 * (size - 3.5), isKind };
    });
  const fits = (size: number): boolean =>
    keepsWordsWhole(texts.flat(), width, size) && heightOfRules(setAt(size)) <= room;
  return setAt(sizesFrom(largest).find(fits) ?? SMALLEST_POINTS);
}

export function heightOfRules(paragraphs: readonly Paragraph[]): number {
  return sumBy(paragraphs, heightOfParagraph) + (paragraphs[0]?.gap ?? 0);
}

/** As many lines as the room holds, and the rest. */
export function divideRules(paragraphs: readonly Paragraph[], room: number): [held: Paragraph[], rest: Paragraph[]] {
  const held: Paragraph[] = [];
  for (const [index, paragraph] of paragraphs.entries()) {
    const part = (from: number, to?: number): Paragraph => ({ ...paragraph, lines: paragraph.lines.slice(from, to) });
    const count = range(paragraph.lines.length).findIndex((line) => heightOfRules([...held, part(0, line + 1)]) > room);
    if (count >= 0)
      return [count > 0 ? [...held, part(0, count)] : held, [part(count), ...paragraphs.slice(index + 1)]];
    held.push(paragraph);
  }
  return [held, []];
}

export function drawRules(paragraphs: readonly Paragraph[], box: Box, palette: Palette): Shape[] {
  let y = box.y + (paragraphs[0]?.gap ?? 0) / 2;
  return paragraphs.flatMap((paragraph, index) => {
    const { lines, points, gap, isKind } = paragraph;
    const hasRule = index > 0 && !paragraphs[index - 1]?.isKind;
    const rule = hasRule ? [lineAbove({ ...box, y }, palette.rule)] : [];
    const place = { ...box, y: y + gap };
    y += heightOfParagraph(paragraph);
    return [...rule, setLines(lines, place, { points, colour: isKind ? palette.muted : palette.text, anchor: 'top' })];
  });
}

function heightOfParagraph({ lines, points, gap, isKind }: Paragraph): number {
  return heightOfLines(lines.length, points) + (isKind ? 1 : 2) * gap;
}
