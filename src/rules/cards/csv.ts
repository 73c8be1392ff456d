/** Between a file and its rows of cells. */
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import Papa from 'papaparse';
import { Refusal } from '../core/refusal.ts';
import { type CardFormat, cellsOf, type Row } from './card-format.ts';
import { columnsOf } from './own-columns.ts';

export const MAX_BYTES = 2 * 1024 * 1024;
/** More than a spreadsheet can save of a set in that size. Rows of uneven length are slow to parse, even if empty. */
export const MAX_ROWS = 200_000;
export const HOW_TO_SAVE =
  'In your spreadsheet choose Save As or Download, then “.xlsx” or “CSV UTF-8”, and use that file.';
export const MISQUOTED =
  'a quotation mark is out of place. Expected one at each end of a quoted cell, and any inside it doubled';

/** A spreadsheet runs a cell that starts so, unless an apostrophe comes first. The reader takes one back off. */
const FORMULA = /^(?!-[\d.,]+$)'*[=+\-@＝＋－＠]/;

/** A row of a file that is not empty. */
export interface Line {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

export function refuseIfTooLarge(bytes: number): void {
  if (bytes > MAX_BYTES) throw new Refusal('This is larger than 2 MB, the most that a set of cards may be.');
}

export function decode(bytes: Uint8Array): string {
  refuseIfTooLarge(bytes.length);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(
      `This is not UTF-8 text: it is an older kind of workbook, has a password, or was saved in another encoding. ${HOW_TO_SAVE}`,
    );
  }
}

/** Only the header can tell: titles, abilities and decimals are full of the other separators. */
export function separatorOf(header: string): string {
  return Papa.parse(header).meta.delimiter;
}

/** Papa Parse cannot do this part, as it takes a space before a quotation mark for the start of the cell. */
export function readLines(text: string, separator: string): Line[] {
  const lines: Line[] = [];
  try {
    parse(text, {
      bom: true,
      comment: 'sep=',
      comment_no_infix: true,
      delimiter: separator,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      trim: true,
      on_record(cells, { records, empty_lines }) {
        if (records > MAX_ROWS) throw new Refusal('This has more than 200,000 rows. Delete the empty ones.');
        if (cells.some(Boolean)) lines.push({ number: records + empty_lines, cells: cells.map(unescaped) });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Refusal(`Row ${Number(error.records) + Number(error.empty_lines) + 1}: ${MISQUOTED}.`);
  }
  return lines;
}

export function unescaped(cell: string): string {
  const bare = cell.trim();
  return bare.startsWith("'") && FORMULA.test(bare) ? bare.slice(1) : bare;
}

/** A column that no rule needs is written only if some card uses it. */
export function writeCsv(cardFormat: CardFormat, rows: readonly Row[], delimiter = ','): string {
  const typed = rows.map((row) => cellsOf(cardFormat, row));
  const columns = Object.entries(columnsOf(cardFormat, rows)).filter(
    ([key, { isExtra, heading }]) => !isExtra || heading || typed.some((cells) => cells[key]),
  );
  const fields = columns.map(([key, { heading = key }]) => heading);
  const data = typed.map((cells) => columns.map(([key]) => cells[key] ?? ''));
  // Semicolons are quoted for the spreadsheets that would otherwise split a cell at them.
  const quotes = (cell: string): boolean => /[;,]/.test(cell);
  return `${Papa.unparse({ fields, data }, { delimiter, quotes, escapeFormulae: FORMULA, newline: '\n' })}\n`;
}
