import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { CARD_GAMES, cellsOf } from '../../src/rules/cards/card-format.ts';
import { writeCsv } from '../../src/rules/cards/csv.ts';
import { createFinder } from '../../src/rules/cards/find.ts';
import { differencesBetween } from '../../src/rules/cards/identity.ts';
import { createRowReader } from '../../src/rules/cards/rows.ts';
import { FORMAT_VERSION } from '../../src/rules/core/save.ts';
import { checkShelfItem } from '../../src/transfer/check.ts';
import { benchFor } from './support.ts';

const HEADINGS = ['Notes', '2025', '__proto__', 'Still empty', 'rating'];
const NOTES = ['too strong?', 'One,  two;\n\n"three"', 'n/a', '-5', '007', '#N/A', ''];

describe.each(await Promise.all(CARD_GAMES.map(benchFor)))('$game', ({ game, cardFormat, icons, rows, grid, read }) => {
  const ownCells = (index) => [NOTES[index % NOTES.length], `v${index}`, 'x', '', 'y'];
  const annotated = grid.map((row, index) => [...row, ...(index ? ownCells(index - 1) : HEADINGS)]);
  const imported = read(Papa.unparse(annotated)).rows;

  test('a user’s columns survive import, an edit, a backup and export', async () => {
    const [first, ...others] = cardFormat.rowsOf(cardFormat.contentOf(imported));
    const { row } = createRowReader(cardFormat, icons)({ ...cellsOf(cardFormat, first), icon: icons[0] });
    const data = cardFormat.contentOf([row, ...others]);
    const set = { version: FORMAT_VERSION, id: 'a', game, kind: 'set', name: 'Mine', updatedAt: 1, data };
    const restored = await checkShelfItem(JSON.parse(JSON.stringify(set)));
    const exported = Papa.parse(writeCsv(cardFormat, cardFormat.rowsOf(restored.data)).trim()).data;
    expect(exported).toEqual(annotated.with(1, annotated[1].with(grid[0].indexOf('icon'), icons[0])));
  });

  test('they leave the cards themselves as they were', () => {
    const { own, ...cards } = cardFormat.contentOf(imported);
    expect(own.headings).toEqual(HEADINGS);
    expect(cards).toEqual(cardFormat.stock);
  });

  test('they are searched, and a changed note is a changed card', () => {
    const noted = read(Papa.unparse(grid.map((row, index) => [...row, ['notes', 'too strong?'][index] ?? '']))).rows;
    expect(createFinder(cardFormat, noted)('too strong', [])).toContain(noted[0]);
    expect(differencesBetween(cardFormat, rows, noted)).toMatchObject([
      { change: 'changed', title: rows[0].name, cells: [{ heading: 'notes', from: '', to: 'too strong?' }] },
    ]);
  });
});

const { cardFormat, read } = await benchFor('hero-realms');

test('columns with no heading, the same heading or a formula for one are all kept', () => {
  const exported = writeCsv(cardFormat, read('name,type,cost,,notes,notes,=sum\nAxe,item,1,a,b,c,=d').rows);
  expect(Papa.parse(exported.trim()).data.map((row) => row.slice(-4))).toEqual([
    ['column 4', 'notes', 'notes (6)', "'=sum"],
    ['a', 'b', 'c', "'=d"],
  ]);
  expect(writeCsv(cardFormat, read(exported).rows)).toBe(exported);
});

test('more columns than a set keeps are refused', () => {
  const headings = Array.from({ length: 101 }, (_, index) => `week ${index}`);
  expect(read(`name,type,cost,${headings}\nAxe,item,1`).faults).toEqual([expect.stringContaining('at most 100')]);
});
