/** From an .xlsx file to the rows of its sheets, as a person sees them. It is loaded only for a workbook. */
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { Refusal } from '../core/refusal.ts';
import { UNCALCULATED } from './columns.ts';
import { HOW_TO_SAVE, MAX_ROWS, unescaped } from './csv.ts';
import { type FileSheet, MAX_FILE_BYTES } from './sheets.ts';

const MOST_UNPACKED = 20 * 1024 * 1024;
/** In rows times columns, as the library fills the whole rectangle. */
const MOST_CELLS = 5_000_000;

const CELL = /<((?:\w+:)?)c\b([^>]*?)(?:\/>|>(.*?)<\/\1c>)/gs;
const MERGE = /<(?:\w+:)?mergeCell\b[^>]*ref="([A-Z]+\d+):([A-Z]+\d+)"/g;

export async function readWorkbook(bytes: Uint8Array): Promise<FileSheet[]> {
  if (bytes.length > MAX_FILE_BYTES) throw new Refusal('This is larger than 30 MB, the most that a workbook may be.');
  try {
    const parts = Object.entries(unpacked(bytes)).map(([path, part]) => [
      path,
      /worksheets\/[^/]+\.xml$/.test(path) ? strToU8(asSeen(strFromU8(part))) : part,
    ]);
    // Stored and not deflated, so that the library starts no worker, which the page's policy would refuse.
    const sheets = await readXlsxFile(new Blob([zipSync(Object.fromEntries(parts), { level: 0 })]));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      source: data.flatMap((row, index) => {
        const cells = row.map(textOf);
        return cells.some(Boolean) ? { number: index + 1, cells } : [];
      }),
    }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`This is not an .xlsx workbook, or it is damaged. ${HOW_TO_SAVE}`);
  }
}

function unpacked(bytes: Uint8Array): Record<string, Uint8Array> {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      total += originalSize;
      if (total <= MOST_UNPACKED) return true;
      throw new Refusal('This workbook’s sheets come to more than 20 MB. Copy the cards to a workbook of their own.');
    },
  });
}

function placeOf(address: string): [row: number, column: number] {
  const [, letters = '', row] = /([A-Z]+)(\d+)/.exec(address) ?? [];
  return [Number(row), [...letters].reduce((column, letter) => 26 * column + letter.charCodeAt(0) - 64, 0)];
}

/**
 * The library takes three things for a blank that a person does not: an error, a formula that was never worked out,
 * and the lower rows of a merged cell. So a sheet's XML is given those values first.
 */
function asSeen(xml: string): string {
  const mergedDown = [...xml.matchAll(MERGE)].map(([, from = '', to = '']) => ({ from, last: placeOf(to)[0] }));
  const lastRows = new Map(mergedDown.map(({ from, last }) => [from, last]));
  /** By column: the merged cell that it is in so far. */
  const spanning = new Map<number, { last: number; attributes: string; inner: string }>();
  const extent = { rows: 0, columns: 0 };

  const seen = xml.replace(CELL, (cell, prefix: string, own: string, body = '') => {
    const address = /\br="(\w+)"/.exec(own)?.[1] ?? '';
    const [row, column] = placeOf(address);
    let [attributes, inner] = [own.replace(/\br="\w+"/, '').replace('t="e"', 't="str"'), body];
    if (
      /<(?:\w+:)?f\b/.test(body) &&
      !/<(?:\w+:)?v>[^<]/.test(body) &&
      !(/t="str"/.test(own) && /<(?:\w+:)?v\b/.test(body))
    )
      [attributes, inner] = [' t="str"', `<${prefix}v>${UNCALCULATED}</${prefix}v>`];
    const above = spanning.get(column);
    if (above && row <= above.last) ({ attributes, inner } = above);
    else if (lastRows.has(address)) spanning.set(column, { last: Number(lastRows.get(address)), attributes, inner });
    if (!inner) return '';
    extent.rows = Math.max(extent.rows, row);
    extent.columns = Math.max(extent.columns, column);
    return address ? `<${prefix}c r="${address}"${attributes}>${inner}</${prefix}c>` : cell;
  });
  if (extent.rows > MAX_ROWS || extent.rows * extent.columns > MOST_CELLS)
    throw new Refusal(
      `A sheet has cells as far as row ${extent.rows} and column ${extent.columns}. Clear those that lie far from the cards.`,
    );
  return seen;
}

/** As a spreadsheet would save it in a CSV file. */
function textOf(value: unknown): string {
  // Only a date is an object.
  if (value && typeof value === 'object') return JSON.stringify(value).slice(1, 11);
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  return unescaped(String(value ?? ''));
}
