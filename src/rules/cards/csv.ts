/** Between a file and a grid of cells. */
import Papa from 'papaparse';
import { Refusal } from '../core/refusal.ts';
import { type CardFormat, cellsOf, type Row } from './card-format.ts';

export const MAX_BYTES = 2 * 1024 * 1024;
const HOW_TO_SAVE = 'In your spreadsheet choose Save As or Download, then “CSV UTF-8”, and use that file.';

/** How far down the header may be. */
const HEADER_DEPTH = 200;

/** A spreadsheet runs a cell that starts so, unless an apostrophe comes first. The reader takes one back off. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;

export interface Grid {
  /** The header's row, counted from 1 as a spreadsheet does. */
  readonly headerRow: number;
  /** Each cell of the header as typed, and the card file's column that it names, if any. */
  readonly header: readonly { readonly typed: string; readonly heading?: string }[];
  readonly records: readonly (readonly string[])[];
  /** The rows in which a quotation mark is out of place. */
  readonly misquoted: ReadonlySet<number>;
}

export function refuseIfTooLarge(bytes: number): void {
  if (bytes > MAX_BYTES) throw new Refusal('This is larger than 2 MB, the most that a set of cards may be.');
}

export function decode(bytes: Uint8Array): string {
  refuseIfTooLarge(bytes.length);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(`This is not UTF-8 text: it is a workbook, or was saved in another encoding. ${HOW_TO_SAVE}`);
  }
}

function squashed(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function split(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
}

/** The header is the first row that names the most columns, and its separator is the file's. */
export function readGrid(cardFormat: CardFormat, typed: string): Grid {
  const [hint = '', declared = ','] = /^\ufeff?"?sep=(.)"?[,;\t]*(?:\r\n?|\n)/i.exec(typed) ?? [];
  const text = typed
    .slice(hint.length)
    .replace(/\r\n?/g, '\n')
    // A space typed between a separator and an opening quotation mark would make the mark part of the cell.
    .replace(/"[^"]*"|(?<=[,;\t\n]) +(?=")/g, (match) => (match.startsWith('"') ? match : ''));
  const headings = new Map(
    Object.entries(cardFormat.columns).flatMap(([heading, { aliases = [] }]) =>
      [heading, ...aliases].map((word) => [squashed(word), heading]),
    ),
  );

  let best = { delimiter: declared, index: 0, known: 0 };
  for (const delimiter of new Set([declared, ',', ';', '\t'])) {
    split(text, delimiter, HEADER_DEPTH).data.forEach((record, index) => {
      const known = new Set(record.flatMap((cell) => headings.get(squashed(cell)) ?? [])).size;
      if (known > best.known) best = { delimiter, index, known };
    });
  }
  if (best.known < 2) {
    const wanted = Object.keys(cardFormat.columns).join(', ');
    throw new Refusal(`There is no header row. Expected one that names the columns: ${wanted}. ${HOW_TO_SAVE}`);
  }

  const { data, errors } = split(text, best.delimiter);
  return {
    headerRow: best.index + 1,
    header: (data[best.index] ?? []).map((cell) => ({ typed: cell.trim(), heading: headings.get(squashed(cell)) })),
    records: data.slice(best.index + 1),
    misquoted: new Set(errors.map(({ row = 0 }) => row + 1)),
  };
}

export function unescaped(cell: string): string {
  const bare = cell.trimStart();
  return bare.startsWith("'") && FORMULA.test(bare) ? bare.slice(1) : cell;
}

export function writeCsv(cardFormat: CardFormat, rows: readonly Row[], delimiter = ','): string {
  const columns = Object.entries(cardFormat.columns);
  const data = rows.map((row) => {
    const cells = cellsOf(cardFormat, row);
    return columns.map(([heading, { control }]) =>
      control.kind === 'number' && cells[heading] ? Number(cells[heading]) : cells[heading],
    );
  });
  // Semicolons are quoted for the spreadsheets that would otherwise split a cell at them.
  const quotes = (cell: unknown): boolean => /[;,]/.test(String(cell));
  const fields = columns.map(([heading]) => heading);
  return `${Papa.unparse({ fields, data }, { delimiter, quotes, escapeFormulae: FORMULA, newline: '\n' })}\n`;
}
