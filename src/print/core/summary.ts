/** A rules summary, in two columns a page. */
import { at, range, sumBy } from '../../rules/core/lists.ts';
import { type Rulebook, type RuleIdOf, rulesOf } from '../../rules/core/rulebook.ts';
import type { Box, Shape } from './drawing.ts';
import type { Component } from './kit.ts';
import { BODY, booklet, heading, type Masthead, PAGE, pageWith } from './page.ts';
import { type Ink, type Palette, paletteOf } from './palette.ts';
import { lineAbove, splitAcross, splitDown } from './shapes.ts';
import { heightOf, type Rich, type Run, sizesFrom, text } from './text.ts';

export interface Section {
  readonly title: string;
  readonly paragraphs: readonly Rich[];
}

export interface Summary extends Omit<Masthead, 'subtitle'> {
  readonly sections: readonly Section[];
  /** Whose game it is, and which parts are ours. */
  readonly credit: string;
}

const GUTTER = 7;
const COLUMN = (PAGE.width - GUTTER) / 2;
const [COLUMNS, FOOT] = splitDown(BODY, -8);
/** Rules that would need smaller type than the least take another page. */
const POINTS = { least: 8.5, most: 13 };
/** In millimetres for each point of type. */
const SPACING = { heading: 0.58, paragraph: 0.14, section: 0.16 };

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

/** A paragraph under its own title. */
export function rule(title: string, ...words: Run[]): Run[] {
  return [{ bold: `${title}. ` }, ...words];
}

/** Gives rules in the words of the app's rulebook, with a star on each house ruling. */
export function quoting<Book extends Rulebook>(book: Book): (...ids: RuleIdOf<Book>[]) => Rich[] {
  const rules = rulesOf(book);
  return (...ids) =>
    ids
      .flatMap((wanted) => rules.filter(({ id }) => id === wanted))
      .map(({ title, house, text: words }) => rule(house ? `${title}*` : title, words));
}

export function rulesSummary({ sections, credit, ...masthead }: Summary, ink: Ink): Component {
  const palette = paletteOf(masthead.colour, ink);
  const entries = sections.flatMap(({ title, paragraphs }) =>
    paragraphs.map((rich, index) => ({ title: index === 0 ? title : undefined, rich })),
  );
  const { points, columns } = typeset(entries);
  const count = Math.ceil(columns.length / 2);
  const sides = [splitAcross(COLUMNS, COLUMN)[0], splitAcross(COLUMNS, -COLUMN)[1]];
  const pages = range(count).map((page) => {
    const subtitle = `How to play${count > 1 ? `, page ${page + 1} of ${count}` : ''}. A star marks a house ruling of ours.`;
    return pageWith({ ...masthead, subtitle }, ink, [
      ...sides.flatMap((box, side) => drawColumn(columns[2 * page + side] ?? [], box, points, palette)),
      lineAbove(FOOT, palette.rule),
      text(credit, FOOT, { points: 8, colour: palette.muted }),
    ]);
  });
  return booklet('rules', 'Rules summary', pages);
}

/** A paragraph, with its section's title if it is the first. A column may end after any of them. */
interface Entry {
  readonly title: string | undefined;
  readonly rich: Rich;
}

interface Measured extends Entry {
  /** With its title and the space around it. */
  readonly height: number;
}

function measured(entries: readonly Entry[], points: number): Measured[] {
  return entries.map((entry) => {
    const above = entry.title ? SPACING.section + SPACING.heading + SPACING.paragraph : 0;
    return { ...entry, height: (above + SPACING.paragraph) * points + heightOf(entry.rich, COLUMN, { points }) };
  });
}

function flowed(entries: readonly Measured[], height: number): Measured[][] {
  const columns: Measured[][] = [];
  let room = 0;
  for (const entry of entries) {
    if (entry.height > room) {
      columns.push([]);
      room = height;
    }
    at(columns, -1).push(entry);
    room -= entry.height;
  }
  return columns;
}

/** The fewest pages, then the largest type, then the most even columns. */
function typeset(entries: readonly Entry[]): { points: number; columns: Measured[][] } {
  let points = POINTS.least;
  let sized = measured(entries, points);
  const most = 2 * Math.ceil(flowed(sized, COLUMNS.height).length / 2);
  for (const size of sizesFrom(POINTS.most)
    .filter((each) => each > POINTS.least)
    .reverse()) {
    const larger = measured(entries, size);
    if (flowed(larger, COLUMNS.height).length > most) break;
    [points, sized] = [size, larger];
  }
  let height = sumBy(sized, (entry) => entry.height) / most;
  while (height < COLUMNS.height && flowed(sized, height).length > most) height++;
  return { points, columns: flowed(sized, Math.min(height, COLUMNS.height)) };
}

function drawColumn(entries: readonly Entry[], column: Box, points: number, palette: Palette): Shape[] {
  let rest = column;
  const take = (height: number): Box => {
    const [taken, below] = splitDown(rest, Math.min(height, rest.height));
    rest = below;
    return taken;
  };
  return entries.flatMap(({ title, rich }, index) => {
    const shapes: Shape[] = [];
    if (title) {
      if (index > 0) take(SPACING.section * points);
      shapes.push(...heading(title, take(SPACING.heading * points), 1.35 * points, palette));
      take(SPACING.paragraph * points);
    }
    shapes.push(text(rich, take(heightOf(rich, COLUMN, { points })), { points }));
    take(SPACING.paragraph * points);
    return shapes;
  });
}
