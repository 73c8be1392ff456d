/** A one-page rules summary, in two columns. */
import { maxBy, range, sumBy } from '../../rules/core/lists.ts';
import { medallion, sunburst } from './card.ts';
import type { Box, Colour, Drawing, Shape } from './drawing.ts';
import type { Component } from './kit.ts';
import { type Ink, type Palette, paletteOf } from './palette.ts';
import { boxOf, inset, lineAbove, splitAcross, splitDown } from './shapes.ts';
import { heightOf, type Rich, type Run, SMALLEST_POINTS, sizesFrom, text } from './text.ts';

export interface Section {
  readonly title: string;
  readonly paragraphs: readonly Rich[];
}

export interface Summary {
  readonly title: string;
  readonly subtitle: string;
  readonly colour: Colour;
  readonly icon: string;
  readonly sections: readonly Section[];
  /** Whose game it is, and which parts are ours. */
  readonly credit: string;
}

/** Fits both A4 and Letter beside the sheet's own label. */
export const PAGE = { width: 186, height: 254 } as const;

const GUTTER = 8;
const COLUMN = (PAGE.width - GUTTER) / 2;
const LARGEST_POINTS = 14;
/** In millimetres for each point of type. */
const SPACING = { heading: 0.63, paragraph: 0.15, section: 0.3 };

/** Some copies of a card in the set being printed. */
export interface Item {
  readonly name: string;
  readonly count: number;
  readonly note?: string;
}

/** More than these would crowd the rules off their page. */
const MOST_ITEMS = 10;

/** "7 × Gold and 1 × Ruby", or the words that sum up a list too long to give. */
export function itemised(items: readonly Item[], inShort: string): Run[] {
  if (items.length > MOST_ITEMS) return [inShort];
  return items.flatMap(({ name, count, note }, index) => [
    `${index === 0 ? '' : index === items.length - 1 ? ' and ' : ', '}${count}\u00a0×\u00a0`,
    name,
    ...(note ? [` (${note})`] : []),
  ]);
}

export function rulesSummary(summary: Summary, ink: Ink): Component {
  const piece = { id: 'rules', name: 'Rules summary', count: 1, front: drawSummary(summary, ink) };
  return { id: piece.id, title: piece.name, pieces: [piece] };
}

function drawSummary({ title, subtitle, colour, icon, sections, credit }: Summary, ink: Ink): Drawing {
  const palette = paletteOf(colour, ink);
  const [banner, rest] = splitDown(boxOf(PAGE), 26);
  const [body, foot] = splitDown(rest, -9);
  const [emblem, words] = splitAcross(inset(banner, 3), 25);
  const [name, line] = splitDown(words, 13);
  const shapes = [
    ...sunburst(banner, palette),
    ...medallion(icon, { ...emblem, width: emblem.height }, palette),
    text(title, name, { font: 'title', points: 27, colour: palette.onField }),
    text(subtitle, line, { points: 12, colour: palette.onField, anchor: 'top' }),
    ...drawColumns(sections, splitDown(body, 4)[1], palette),
    lineAbove(foot, palette.rule),
    text(credit, foot, { points: 8, colour: palette.muted }),
  ];
  return { ...PAGE, outline: 'page', shapes };
}

/** A paragraph, with its section's heading if it is the first. A column may end after any of them. */
interface Entry {
  readonly heading: string | undefined;
  readonly rich: Rich;
}

/** The most even division of the entries between the columns. */
function balanced(entries: readonly Entry[], points: number): { split: number; height: number } {
  const heights = entries.map(({ heading, rich }) => {
    const above = heading ? SPACING.section + SPACING.heading + SPACING.paragraph : 0;
    return (above + SPACING.paragraph) * points + heightOf(rich, COLUMN, { points });
  });
  const total = (part: readonly number[]): number => sumBy(part, (height) => height);
  const splits = range(entries.length + 1).map((split) => ({
    split,
    height: Math.max(total(heights.slice(0, split)), total(heights.slice(split))),
  }));
  return maxBy(splits, ({ height }) => -height);
}

function drawColumns(sections: readonly Section[], box: Box, palette: Palette): Shape[] {
  const entries = sections.flatMap(({ title, paragraphs }) =>
    paragraphs.map((rich, index) => ({ heading: index === 0 ? title : undefined, rich })),
  );
  const points =
    sizesFrom(LARGEST_POINTS).find((size) => balanced(entries, size).height <= box.height) ?? SMALLEST_POINTS;
  const { split } = balanced(entries, points);
  const [left, right] = [splitAcross(box, COLUMN)[0], splitAcross(box, -COLUMN)[1]];
  return [
    ...drawColumn(entries.slice(0, split), left, points, palette),
    ...drawColumn(entries.slice(split), right, points, palette),
  ];
}

function drawColumn(entries: readonly Entry[], column: Box, points: number, { accent }: Palette): Shape[] {
  let rest = column;
  const take = (height: number): Box => {
    const [taken, below] = splitDown(rest, Math.min(height, rest.height));
    rest = below;
    return taken;
  };
  return entries.flatMap(({ heading, rich }, index) => {
    const shapes: Shape[] = [];
    if (heading) {
      if (index > 0) take(SPACING.section * points);
      shapes.push(
        text(heading, take(SPACING.heading * points), { font: 'title', points: 1.35 * points, colour: accent }),
      );
      shapes.push(lineAbove(take(SPACING.paragraph * points), { stroke: accent, weight: 0.25 }));
    }
    shapes.push(text(rich, take(heightOf(rich, COLUMN, { points })), { points }));
    take(SPACING.paragraph * points);
    return shapes;
  });
}
