/** From a card file to a checked set, or to everything that is wrong with it. */
import { Refusal } from '../core/refusal.ts';
import { counted, listed } from '../core/words.ts';
import { appliesTo, type CardFormat, type Cells, countCards, type Row, someOf } from './card-format.ts';
import { MAX_CARDS, TOO_MANY } from './columns.ts';
import { decode, type Grid, readGrid, refuseIfTooLarge, unescaped } from './csv.ts';
import { createRowReader, keyOf, tidy } from './rows.ts';

export interface Reading {
  /** Empty if there is any fault. */
  readonly rows: readonly Row[];
  /** Each a sentence that names the row, the column, the value and what was expected. */
  readonly faults: readonly string[];
  /** What was passed over, in case that was not meant. */
  readonly remarks: readonly string[];
}

interface Line {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: Cells;
  /** Why its cells cannot be told apart, if they cannot. */
  readonly broken?: string;
}

/** @param icons The names of the game's pictures. */
export function readSet(cardFormat: CardFormat, source: Uint8Array | string, icons: readonly string[]): Reading {
  try {
    if (typeof source === 'string') refuseIfTooLarge(new TextEncoder().encode(source).length);
    const grid = readGrid(cardFormat, typeof source === 'string' ? source : decode(source));
    const lines = linesOf(grid);
    refuseIfTooMany(cardFormat, lines);
    const { rows, faults } = readLines(cardFormat, grid, lines, icons);
    return { rows: faults.length > 0 ? [] : rows, faults, remarks: remarksOn(cardFormat, grid, rows) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { rows: [], faults: [error.message], remarks: [] };
  }
}

function quoted(cell: string): string {
  const line = tidy(cell).replace(/\p{Cc}/gu, (mark) => (mark === '\n' ? ' ' : '�'));
  return line ? `“${line.length > 70 ? `${line.slice(0, 70)}…` : line}”` : 'a blank';
}

function linesOf({ header, headerRow, records, misquoted }: Grid): Line[] {
  const known = header.flatMap(({ heading, typed }, index) => (heading ? { heading, typed, index } : []));
  return records.flatMap((record, offset): Line[] => {
    const number = headerRow + offset + 1;
    if (!record.some(Boolean) && !misquoted.has(number)) return [];
    const isBlank = known.every(({ index }) => !tidy(record[index] ?? ''));
    const isHeader = known.every(({ index, typed }) => record[index]?.trim() === typed);
    // Cells that were copied from a message may come with the fence that was round them.
    const isFence = record.length === 1 && record[0]?.trim() === '```';
    if ((isBlank && !misquoted.has(number)) || isHeader || isFence) return [];
    const cells = Object.fromEntries(known.map(({ heading, index }) => [heading, unescaped(record[index] ?? '')]));
    const extra = record.slice(header.length).find((cell) => tidy(cell));
    if (misquoted.has(number)) {
      return [
        {
          number,
          cells,
          broken:
            'a quotation mark is out of place. Expected one at each end of a quoted cell, and any inside it doubled',
        },
      ];
    }
    const broken =
      extra &&
      `${quoted(extra)} lies beyond the last column. Expected quotation marks round any cell that holds the separator`;
    return [{ number, cells, broken }];
  });
}

/** Before any ability is read, so that the refusal is immediate. */
function refuseIfTooMany(cardFormat: CardFormat, lines: readonly Line[]): void {
  const rows = lines.map(({ cells }) => ({
    type: tidy(cells.type ?? '').toLowerCase(),
    copies: Math.max(1, Math.floor(Number(cells.copies)) || 1),
  }));
  const count = countCards(cardFormat, rows);
  if (count <= MAX_CARDS && rows.length <= 2 * MAX_CARDS) return;
  const most = rows.reduce((best, { copies }, index) => (copies > (rows[best]?.copies ?? 0) ? index : best), 0);
  const { number, cells } = lines[most] ?? {};
  const culprit =
    Number(cells?.copies) > 1 ? ` The most is in row ${number}, column copies: ${quoted(cells?.copies ?? '')}.` : '';
  throw new Refusal(`${TOO_MANY}, and this has ${Math.max(count, rows.length).toLocaleString('en-GB')}.${culprit}`);
}

function readLines(
  cardFormat: CardFormat,
  { header, headerRow }: Grid,
  lines: readonly Line[],
  icons: readonly string[],
): { rows: Row[]; faults: string[] } {
  const headings = header.flatMap(({ heading }) => heading ?? []);
  const readRow = createRowReader(cardFormat, icons);
  const rows: Row[] = [];
  const faults: string[] = [];
  const missing = new Set<string>();
  const seen = new Map<string, number>();

  for (const { number, cells, broken } of lines) {
    const fault = (column: string, expected: string): void => {
      const card = column !== 'name' && tidy(cells.name ?? '') ? ` (${quoted(cells.name ?? '').slice(1, -1)})` : '';
      faults.push(
        `Row ${number}${card}, column ${column}: found ${quoted(cells[column] ?? '')}; expected ${expected}.`,
      );
    };
    if (broken) {
      faults.push(`Row ${number}: ${broken}.`);
      continue;
    }
    const { row, objections } = readRow(cells);
    const key = keyOf(cardFormat, row ?? { name: tidy(cells.name ?? ''), type: tidy(cells.type ?? '') });
    const twin = seen.get(key);
    if (key && twin) fault('name', `a name of its own, as row ${twin} has this one`);
    else seen.set(key, number);
    for (const { column, expected } of objections) {
      if (headings.includes(column)) fault(column, expected);
      else missing.add(column);
    }
    if (row) rows.push(row);
  }

  const doubled = new Set(headings.filter((heading, index) => headings.indexOf(heading) < index));
  const ofHeader = [
    ...[...doubled].map((heading) => `two columns are headed “${heading}”; expected one`),
    ...[...missing].map(
      (heading) => `no column is headed “${heading}”; expected one, with ${cardFormat.columns[heading]?.expected}`,
    ),
    ...(lines.length === 0 ? ['no cards follow the header; expected a row for each'] : []),
  ];
  return { rows, faults: [...ofHeader.map((fault) => `Row ${headerRow}: ${fault}.`), ...faults] };
}

/** A misspelt heading would otherwise lose a whole column without a word. */
function remarksOn(cardFormat: CardFormat, { header, records }: Grid, rows: readonly Row[]): string[] {
  const unread = header.flatMap(({ heading, typed }, index) =>
    !heading && records.some((record) => record[index]?.trim())
      ? quoted(typed || `column ${index + 1}`).slice(1, -1)
      : [],
  );
  const absent = Object.entries(cardFormat.columns)
    .filter(([, column]) => !['icon', 'paragraph'].includes(column.control.kind))
    .filter(([, column]) => rows.some(({ type }) => appliesTo(column, type)))
    .map(([heading]) => heading)
    .filter((wanted) => !header.some(({ heading }) => heading === wanted));
  return [
    ...(unread.length > 0 ? [`Passed over ${counted(unread.length, 'unknown column')}: ${someOf(unread)}.`] : []),
    ...(absent.length > 0 ? [`No column is headed ${listed(absent, 'or')}, so those cells were taken as blank.`] : []),
  ];
}
