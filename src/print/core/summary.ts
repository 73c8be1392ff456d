/** A one-page rules summary, in two columns. */
import { maxBy, range, sumBy } from '../../rules/core/lists.ts';
import { medallion, sunburst } from './card.ts';
import type { Box, Colour, Drawing, Shape } from './drawing.ts';
import type { Component } from './kit.ts';
import { type Ink, type Palette, paletteOf } from './palette.ts';
import { boxOf, inset, lineAbove, splitAcross, splitDown } from './shapes.ts';
import { heightOf, type Rich, SMALLEST_POINTS, sizesFrom, text } from './text.ts';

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
const SPACING = { heading: 0.78, paragraph: 0.15, section: 0.3 };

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

function heightOfSection({ paragraphs }: Section, points: number): number {
  const lettering = sumBy(paragraphs, (rich) => heightOf(rich, COLUMN, { points }) + SPACING.paragraph * points);
  return lettering + (SPACING.heading + SPACING.section) * points;
}

/** The most even division of the sections between the columns. */
function balanced(sections: readonly Section[], points: number): { split: number; height: number } {
  const heights = sections.map((section) => heightOfSection(section, points));
  const total = (part: readonly number[]): number => sumBy(part, (height) => height);
  const splits = range(sections.length + 1).map((split) => ({
    split,
    height: Math.max(total(heights.slice(0, split)), total(heights.slice(split))),
  }));
  return maxBy(splits, ({ height }) => -height);
}

function drawColumns(sections: readonly Section[], box: Box, palette: Palette): Shape[] {
  const points =
    sizesFrom(LARGEST_POINTS).find((size) => balanced(sections, size).height <= box.height) ?? SMALLEST_POINTS;
  const { split } = balanced(sections, points);
  return [sections.slice(0, split), sections.slice(split)].flatMap((column, index) => {
    let y = box.y;
    const take = (height: number, gap: number): Box => {
      const top = Math.min(y, box.y + box.height);
      y += height + gap * points;
      return {
        x: index * (COLUMN + GUTTER),
        y: top,
        width: COLUMN,
        height: Math.min(height, box.y + box.height - top),
      };
    };
    return column.flatMap(({ title, paragraphs }) => {
      const heading = take((SPACING.heading - SPACING.paragraph) * points, SPACING.paragraph);
      const shapes = [
        text(title, heading, { font: 'title', points: 1.35 * points, colour: palette.accent }),
        lineAbove({ ...heading, y: heading.y + heading.height }, { stroke: palette.accent, weight: 0.25 }),
        ...paragraphs.map((rich) =>
          text(rich, take(heightOf(rich, COLUMN, { points }), SPACING.paragraph), { points }),
        ),
      ];
      y += SPACING.section * points;
      return shapes;
    });
  });
}
