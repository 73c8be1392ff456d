import { expect, test } from 'vitest';
import { CARD_GAMES } from '../../src/rules/cards/card-format.ts';
import { sheetsIn, sheetsOfCards } from '../../src/rules/cards/sheets.ts';
import { benchFor } from './support.ts';
import { workbookOf } from './workbook.ts';

const realms = await benchFor('hero-realms');
const HEADER = ['name', 'faction', 'type', 'cost'];

async function read(rows, merged) {
  const [{ source }] = await sheetsIn(workbookOf({ Cards: [HEADER, ...rows] }, merged));
  return realms.read(source);
}

test.each(CARD_GAMES)(
  '%s reads from a workbook as from a CSV file, under a title and beside other sheets',
  async (game) => {
    const { cardFormat, grid, rows, read } = await benchFor(game);
    const typed = grid.map((row) => row.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell)));
    const sheets = await sheetsIn(
      workbookOf({ 'Read me': [['Name', 'Sam']], 'R&D': [['My cards'], [], ...typed], Empty: [] }),
    );
    const [sheet, ...others] = sheetsOfCards(cardFormat, sheets);
    expect([sheet.name, others]).toEqual(['R&D', []]);
    expect(read(sheet.source).rows).toEqual(rows);
  },
);

test('a merged cell holds for each of its rows', async () => {
  const { rows } = await read(
    [
      ['Axe', 'wild', 'action', 1],
      ['Bow', '', 'action', 2],
      ['Cap', '', 'action', 3],
    ],
    ['B2:B3'],
  );
  expect(rows.map(({ faction }) => faction)).toEqual(['wild', 'wild', undefined]);
});

test('a formula is its value, and is never a blank for want of one', async () => {
  const costing = async (cost) => read([['Axe', 'wild', 'action', cost]]);
  expect((await costing({ xml: '<f>0.1*30</f><v>3.0000000000000004</v>' })).rows).toMatchObject([{ cost: 3 }]);
  expect((await costing({ attributes: 't="str"', xml: '<f>""</f><v></v>' })).rows[0]).not.toHaveProperty('cost');
  expect((await costing({ attributes: 't="e"', xml: '<f>1/0</f><v>#DIV/0!</v>' })).faults).toEqual([
    expect.stringContaining('Row 2 (Axe), column cost: found “#DIV/0!”'),
  ]);
  expect((await costing({ xml: '<f>1+2</f><v></v>' })).faults).toEqual([expect.stringContaining('“#NOT CALCULATED”')]);
  expect((await costing({ attributes: 't="d"', xml: '<v>2026-02-03T00:00:00Z</v>' })).faults).toEqual([
    expect.stringContaining('“2026-02-03”'),
  ]);
});

test('a workbook that would unpack to too much is refused', async () => {
  await expect(sheetsIn(workbookOf({ Cards: [['x'.repeat(21 * 2 ** 20)]] }))).rejects.toThrow(/more than 20 MB/);
  const far = { xml: '</c></row><row r="90000"><c r="XFD90000"><v>1</v>' };
  await expect(sheetsIn(workbookOf({ Cards: [[far]] }))).rejects.toThrow(/as far as row 90000/);
});
