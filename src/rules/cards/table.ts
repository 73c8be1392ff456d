/** Finds the table of cards in a file, among the titles, rules and spare cells that people put round it. */
import { folded } from '../core/folding.ts';
import { maxBy, unique } from '../core/lists.ts';
import { OWN_LIMITS } from '../core/own-columns.ts';
import { Refusal } from '../core/refusal.ts';
import type { CardFormat, Cells } from './card-format.ts';
import { MAX_CARDS, TOO_MANY } from './columns.ts';
import { HOW_TO_SAVE, type Line, MISQUOTED, readLines, separatorOf } from './csv.ts';
import { createHeaderReader } from './headings.ts';
import { ownKey } from './own-columns.ts';
import { quoted, tidy } from './rows.ts';

export interface Heading {
  readonly index: number;
  readonly typed: string;
  /** Its place in a row's cells: one of the game's columns, or the key of one of the user's. */
  readonly key: string;
  readonly isOwn: boolean;
}

export interface Entry {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: Cells;
  /** Why its cells cannot be told apart, if they cannot. */
  readonly broken?: string;
}

export interface Table {
  readonly headerRow: number;
  readonly headings: readonly Heading[];
  readonly entries: readonly Entry[];
  /** The rows that have words in the user's columns, but no card. */
  readonly strays: readonly number[];
}

/** A ruled line, or the fence round cells that were copied from a message. */
const RULED = /^[-=_:`~]*$/;

export function readTable(cardFormat: CardFormat, text: string): Table {
  const readHeader = createHeaderReader(cardFormat);
  const countKnown = (cells: readonly string[]): number => unique(readHeader(cells).filter(Boolean)).length;
  const { control } = cardFormat.columns.type ?? {};
  const isType = (cell = ''): boolean => control?.kind === 'choice' && control.choices.includes(folded(cell));

  const separator = separatorOf(maxBy(unique(text.split(/[\r\n]/)), (line) => countKnown(line.split(/[,;|\t]/))));
  const lines = readLines(text, separator);
  const headsCards = ({ cells }: Line, index: number): boolean => {
    const keys = readHeader(cells);
    return keys.includes('name') && isType(lines[index + 1]?.cells[keys.indexOf('type')]);
  };
  const header = lines.find(headsCards) ?? (lines[0] && maxBy(lines, ({ cells }) => countKnown(cells)));
  if (!header || countKnown(header.cells) < 2) {
    const wanted = Object.keys(cardFormat.columns).join(', ');
    throw new Refusal(`There is no header row. Expected one that names the columns: ${wanted}. ${HOW_TO_SAVE}`);
  }

  const keys = readHeader(header.cells);
  const typeIndex = keys.indexOf('type');
  const isRepeat = ({ cells }: Line): boolean =>
    countKnown(cells) > 1 && readHeader(cells).join().replace(/,+$/, '') === keys.join().replace(/,+$/, '');
  // Sorting a whole sheet moves its header in among the cards, so a card above it is still a card.
  const body = lines.filter((line) => (line.number > header.number ? !isRepeat(line) : isType(line.cells[typeIndex])));
  const isFilled = (cell: string): boolean => !RULED.test(tidy(cell));
  const holdsCard = ({ cells }: Line): boolean =>
    cells.some((cell, index) => (keys[index] || index >= keys.length) && isFilled(cell));
  const cards = body.filter(holdsCard);
  if (cards.length > 2 * MAX_CARDS)
    throw new Refusal(`${TOO_MANY}, and this has ${cards.length.toLocaleString('en-GB')} rows.`);

  const headings = headingsOf(header.cells, keys, cards);
  const isFree = (index: number): boolean => (keys[index] ?? 'text') === 'text';
  const isWidthKept = cards.some(({ cells }) => cells.length === keys.length);

  /** Faults of quoting that leave a well-formed file, in which no parser can see them. */
  function breakIn(cells: readonly string[]): string | undefined {
    const swallowed = cells.flatMap((cell) => cell.split(/[\r\n]/).slice(1)).map((line) => line.split(separator));
    if (swallowed.some((parts) => parts.length > 1 && isType(parts[typeIndex]))) return MISQUOTED;
    const advice = 'Expected quotation marks round any cell that holds the separator';
    const extra = cells.slice(keys.length).find((cell) => tidy(cell));
    if (extra) return `${quoted(extra)} lies beyond the last column. ${advice}`;
    if (cells.length <= keys.length || !isWidthKept) return undefined;
    const spilt = cells.find((cell, index) => cell && cells[index - 1] && isFree(index) && isFree(index - 1));
    return spilt && `it has more cells than the header, and ${quoted(spilt)} may be part of the one before. ${advice}`;
  }

  return {
    headerRow: header.number,
    headings,
    entries: cards.map(({ number, cells }) => ({
      number,
      cells: Object.fromEntries(headings.map(({ key, index }) => [key, cells[index] ?? ''])),
      broken: breakIn(cells),
    })),
    strays: body.flatMap((line) => (!holdsCard(line) && line.cells.some(isFilled) ? line.number : [])),
  };
}

/** A column with neither heading nor cells is left out. The user's others each get a heading of their own. */
function headingsOf(
  header: readonly string[],
  keys: readonly (string | undefined)[],
  cards: readonly Line[],
): Heading[] {
  const filled = new Set(cards.flatMap(({ cells }) => cells.flatMap((cell, index) => (cell ? index : []))));
  const used = header.flatMap((cell, index) => (tidy(cell) || filled.has(index) ? index : []));
  const own = used.filter((index) => !keys[index]).length;
  if (own > OWN_LIMITS.columns)
    throw new Refusal(`A set keeps at most ${OWN_LIMITS.columns} columns of your own, and this has ${own}.`);

  const taken = new Set<string>();
  return used.map((index) => {
    const typed = tidy(header[index] ?? '') || `column ${index + 1}`;
    const key = keys[index];
    if (key) return { index, typed, key, isOwn: false };
    let heading = typed;
    while (taken.has(heading)) heading += ` (${index + 1})`;
    if (heading.length > OWN_LIMITS.heading)
      throw new Refusal(`The heading ${quoted(typed)} is longer than ${OWN_LIMITS.heading} characters.`);
    taken.add(heading);
    return { index, typed: heading, key: ownKey(heading), isOwn: true };
  });
}
