/** Finds the table of cards in a sheet, among the titles, rules and spare cells that people put round it. */
import { folded } from '../core/folding.ts';
import { countBy, maxBy, unique } from '../core/lists.ts';
import { Refusal } from '../core/refusal.ts';
import { type CardFormat, type Cells, typesOf } from './card-format.ts';
import { MAX_CARDS, TOO_MANY } from './columns.ts';
import { HOW_TO_SAVE, type Line, MISQUOTED, readLines, separatorOf } from './csv.ts';
import { createHeaderReader } from './headings.ts';
import { type Heading, headingsOf, type Matches } from './matching.ts';
import { quoted, tidy } from './rows.ts';

/** The text of a CSV file, or the rows of a workbook's sheet. */
export type Source = string | readonly Line[];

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
  /** The rows that have words, but no card. */
  readonly strays: readonly number[];
}

/** A ruled line, or the fence round cells that were copied from a message. */
const RULED = /^[-=_:`~]*$/;
/** A sheet may hold more than a set does, as only a part of it need be taken. */
const MOST_ROWS = 10 * MAX_CARDS;
const TOTAL = /^(?:sub|grand )?(?:totals?|sum)\b/;

export function noHeader({ columns }: CardFormat): string {
  const wanted = Object.keys(columns).filter((key) => !columns[key]?.isExtra);
  return `There is no header row. Expected one that names the columns: ${wanted.join(', ')}. ${HOW_TO_SAVE}`;
}

export function readTable(cardFormat: CardFormat, source: Source, matches: Matches = {}): Table {
  const readHeader = createHeaderReader(cardFormat, matches);
  const countKnown = (cells: readonly string[]): number => unique(readHeader(cells).filter(Boolean)).length;
  const types = typesOf(cardFormat);
  const isType = (cell = ''): boolean => types.includes(folded(cardFormat.columns.type?.divide?.(cell)?.type ?? cell));

  const likeness = (line: string): number => {
    const cells = line.split(/[,;|\t]/);
    return countKnown(cells) + Number(cells.length > 2) / 2;
  };
  const isText = typeof source === 'string';
  const separator = isText ? separatorOf(maxBy(unique(source.split(/[\r\n]/)), likeness)) : undefined;
  const lines = isText ? readLines(source, separator ?? '') : source;
  if (lines.length === 0) throw new Refusal(noHeader(cardFormat));
  const headsCards = ({ cells }: Line, index: number): boolean => {
    const keys = readHeader(cells);
    return keys.includes('name') && isType(lines[index + 1]?.cells[keys.indexOf('type')]);
  };
  const likeliest = lines.find(headsCards) ?? maxBy(lines, ({ cells }) => countKnown(cells));
  // Headings in another language are still offered to be matched, and are taken to be the first full row.
  const header = countKnown(likeliest.cells) > 1 ? likeliest : maxBy(lines, ({ cells }) => countBy(cells, Boolean));

  const keys = readHeader(header.cells);
  const [nameIndex, typeIndex] = [keys.indexOf('name'), keys.indexOf('type')];
  const isRepeat = ({ cells }: Line): boolean =>
    countKnown(cells) > 1 && readHeader(cells).join().replace(/,+$/, '') === keys.join().replace(/,+$/, '');
  // Sorting a whole sheet moves its header in among the cards, so a card above it is still a card.
  const body = lines.filter((line) => (line.number > header.number ? !isRepeat(line) : isType(line.cells[typeIndex])));
  const isFilled = (cell = ''): boolean => !RULED.test(tidy(cell));
  const isTelling = (index: number): boolean =>
    index >= keys.length ||
    nameIndex < 0 ||
    (cardFormat.columns[keys[index] ?? '']?.isExtra !== true && Boolean(keys[index]));
  /** With no type, a lone name is a section's heading or a footnote. */
  const holdsCard = ({ cells }: Line): boolean => {
    const filled = cells.flatMap((cell, index) => (isFilled(cell) ? index : []));
    const isNote = typeIndex >= 0 && filled.length === 1 && filled[0] !== typeIndex;
    const isTotal = !isFilled(cells[typeIndex]) && TOTAL.test(folded(cells[filled[0] ?? 0] ?? ''));
    return filled.some(isTelling) && !isNote && !isTotal;
  };
  const cards = body.filter(holdsCard);
  if (cards.length > MOST_ROWS)
    throw new Refusal(`${TOO_MANY}, and this has ${cards.length.toLocaleString('en-GB')} rows.`);

  const headings = headingsOf(cardFormat, header.cells, keys, cards, matches);
  const isFree = (index: number): boolean =>
    (cardFormat.columns[keys[index] ?? '']?.control.kind ?? 'paragraph') === 'paragraph';
  const isWidthKept = cards.some(({ cells }) => cells.length === keys.length);

  /** Faults of quoting that leave a well-formed file, in which no parser can see them. */
  function breakIn(cells: readonly string[]): string | undefined {
    if (!separator) return undefined;
    const swallowed = cells.flatMap((cell) => cell.split(/[\r\n]/).slice(1)).map((line) => line.split(separator));
    if (swallowed.some((parts) => parts.length > 1 && isType(parts[typeIndex]))) return MISQUOTED;
    const advice = 'Expected quotation marks round any cell that holds the separator';
    const extra = cells.slice(keys.length).find((cell) => tidy(cell));
    if (extra) return `${quoted(extra)} lies beyond the last column. ${advice}`;
    if (cells.length <= keys.length || !isWidthKept) return undefined;
    const spilt = cells.find((cell, index) => cell && cells[index - 1] && isFree(index) && isFree(index - 1));
    return spilt && `it has more cells than the header, and ${quoted(spilt)} may be part of the one before. ${advice}`;
  }

  const held = new Set(cards);
  return {
    headerRow: header.number,
    headings,
    entries: cards.map(({ number, cells }) => ({
      number,
      cells: Object.fromEntries(headings.map(({ key, index }) => [key, cells[index] ?? ''])),
      broken: breakIn(cells),
    })),
    strays: body.flatMap((line) => (!held.has(line) && line.cells.some(isFilled) ? line.number : [])),
  };
}
