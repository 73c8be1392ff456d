/** From a file's bytes to its sheets. A CSV file is one. */
import { maxBy, unique } from '../core/lists.ts';
import type { CardFormat } from './card-format.ts';
import { decode } from './csv.ts';
import { createHeaderReader } from './headings.ts';
import type { Source } from './table.ts';

export interface FileSheet {
  readonly name: string;
  readonly source: Source;
}

/** A workbook may hold pictures, which are never unpacked. */
export const MAX_FILE_BYTES = 30 * 1024 * 1024;

/** Throws a `Refusal` for a file that is neither. */
export async function sheetsIn(bytes: Uint8Array): Promise<FileSheet[]> {
  const isZip = String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
  return isZip ? (await import('./workbook.ts')).readWorkbook(bytes) : [{ name: '', source: decode(bytes) }];
}

/** The sheets that have a row which names a card's name and another column, or else the one that comes nearest. */
export function sheetsOfCards(cardFormat: CardFormat, sheets: readonly FileSheet[]): FileSheet[] {
  const readHeader = createHeaderReader(cardFormat, {});
  const headersOf = ({ source }: FileSheet): string[][] =>
    typeof source === 'string' ? [] : source.map(({ cells }) => unique(readHeader(cells).flatMap((key) => key ?? [])));
  const likely = sheets.filter((sheet) => headersOf(sheet).some((keys) => keys.includes('name') && keys.length > 1));
  return likely.length > 0 ? likely : [maxBy(sheets, ({ source }) => source.length)];
}
