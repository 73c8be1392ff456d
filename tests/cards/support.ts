import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { cellsOf, loadCardFormat } from '../../src/rules/cards/card-format.ts';
import { writeCsv } from '../../src/rules/cards/csv.ts';
import { readSet } from '../../src/rules/cards/read.ts';

/** A game's sheet, with its built-in set in each form that a test starts from. */
export async function benchFor(game) {
  const cardFormat = await loadCardFormat(game);
  const icons = Object.keys(JSON.parse(readFileSync(`src/art/${game}.json`, 'utf8')));
  const rows = cardFormat.rowsOf(cardFormat.stock);
  const csv = writeCsv(cardFormat, rows);
  const read = (source, directions) => readSet(cardFormat, source, icons, directions);
  return {
    game,
    cardFormat,
    icons,
    rows,
    csv,
    read,
    grid: Papa.parse(csv.trim()).data,
    /** The built-in set as a file, with some cells of some cards changed, by name. */
    changed: (changes) => Papa.unparse(rows.map((row) => ({ ...cellsOf(cardFormat, row), ...changes[row.name] }))),
  };
}
