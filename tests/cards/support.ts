import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { cellsOf, loadSheet } from '../../src/rules/cards/card-format.ts';
import { writeCsv } from '../../src/rules/cards/csv.ts';
import { readSet } from '../../src/rules/cards/read.ts';

/** A game's sheet, with its built-in set in each form that a test starts from. */
export async function benchFor(game) {
  const sheet = await loadSheet(game);
  const icons = Object.keys(JSON.parse(readFileSync(`src/art/${game}.json`, 'utf8')));
  const rows = sheet.rowsOf(sheet.stock);
  const csv = writeCsv(sheet, rows);
  const read = (source) => readSet(sheet, source, icons);
  return {
    game,
    sheet,
    icons,
    rows,
    csv,
    read,
    grid: Papa.parse(csv.trim()).data,
    /** The built-in set as a file, with some cells of some cards changed, by name. */
    changed: (changes) => Papa.unparse(rows.map((row) => ({ ...cellsOf(sheet, row), ...changes[row.name] }))),
  };
}
