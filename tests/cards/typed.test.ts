/** Headings, numbers, names and quotation marks, as people type them. */
import Papa from 'papaparse';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { loadBotKit } from '../../src/bots/kits.ts';
import { loadFaces } from '../../src/print/kits.ts';
import { CARD_GAMES } from '../../src/rules/cards/card-format.ts';
import { createRng } from '../../src/rules/core/chance.ts';
import { loadDefinition } from '../../src/rules/games.ts';
import { benchFor } from './support.ts';

const benches = await Promise.all(CARD_GAMES.map(benchFor));
const [realms, fall, tenefyr] = ['hero-realms', 'heroes-fall', 'tenefyr'].map((id) =>
  benches.find(({ game }) => game === id),
);

describe.each(benches)('$game', ({ game, cardFormat, rows, grid, read, changed }) => {
  const [header, ...body] = grid;
  const headed = (old, typed) => Papa.unparse([header.map((cell) => (cell === old ? typed : cell)), ...body]);
  const filled = header.filter((key, index) => key !== 'id' && body.some((row) => row[index]));
  const { name } = rows.find(({ copies, type }) => copies && type !== 'basic');

  test.each(filled)('no slip in the heading “%s” loses its cells', (heading) => {
    const slips = [
      heading.slice(0, 2) + heading.slice(3),
      heading[0] + heading[2] + heading[1] + heading.slice(3),
      heading + heading.at(-1),
      heading.slice(0, 3),
      `main ${heading}`,
    ];
    for (const typed of slips) {
      const reading = read(headed(heading, typed));
      if (reading.faults.length === 0) expect(reading.rows, typed).toEqual(rows);
      else expect(reading.faults[0]).toMatch(new RegExp(`“${typed}” looks meant for .*“${heading}”`));
    }
  });

  test('abilities and keywords under a foreign heading are refused by name', () => {
    for (const heading of filled.filter((each) => /notation|choice/.test(cardFormat.columns[each].control.kind)))
      expect(read(headed(heading, 'Wirkung')).faults[0]).toMatch(
        new RegExp(`“Wirkung” looks meant for .*“${heading}”`),
      );
  });

  test.each(['n/a', '-', 'none', '0', '2 or 3'])('“%s” copies is not one', (copies) => {
    expect(read(changed({ [name]: { copies } })).faults).toEqual([
      expect.stringContaining(`column copies: found “${copies}”`),
    ]);
  });

  test.each(['96', '96,0', '96.00', '9,6E+01', '９６', '+ 96'])('“%s” copies count towards the limit', (copies) => {
    const model = body.find((row) => row[0] === name).with(header.indexOf('copies'), copies);
    const many = Array.from({ length: 21 }, (_, index) => model.with(0, `Card ${index}`));
    expect(read(Papa.unparse([header, ...many.slice(1)])).rows).toHaveLength(20);
    expect(read(Papa.unparse([header, ...many])).faults).toEqual([expect.stringContaining('this has 2,016')]);
  });

  test('a backup or link cannot pass the limit either', async () => {
    const { contentSchema } = await loadDefinition(game);
    const model = rows.find((row) => row.name === name);
    const setOf = (length) =>
      cardFormat.contentOf(
        Array.from({ length }, (_, index) => ({ ...model, id: undefined, name: `Card ${index}`, copies: 80 })),
      );
    expect([25, 26].map((length) => v.is(contentSchema, setOf(length)))).toEqual([true, false]);
  });

  test('names that differ only in a sign or a mark are different cards, each with its face', async () => {
    const names = ['+1 Blade', '-1 Blade', 'Jab+', 'Jab++', '★', '☆', 'किला', 'कोला'];
    const model = body.find((row) => row[0] === name);
    const reading = read(Papa.unparse([header, ...names.map((each) => model.with(0, each))]));
    const content = cardFormat.contentOf(reading.rows);
    expect(v.is((await loadDefinition(game)).contentSchema, content)).toBe(true);
    const faces = new Map((await loadFaces(game))(content).map((face) => [face.id, face.name]));
    expect(reading.rows.map((row) => faces.get(cardFormat.idOf(row)))).toEqual(names);
  });
});

test('“allies” is the ally column', () => {
  const file = (heading) => `name,faction,type,cost,primary,${heading}\nHound,wild,action,2,combat 2,combat 3`;
  expect(realms.read(file('allies')).rows).toEqual(realms.read(file('ally')).rows);
  expect(realms.read(file('allies')).remarks[0]).toBe('Read “allies” as ally.');
});

test.each([
  ['allies', '', /“allies” looks meant for “ally”/],
  ['ally 2', 'gold 1', /“ally 2” looks meant for “ally”/],
])('abilities under “%s” are not lost beside an ally column of “%s”', (heading, ally, message) => {
  const file = `name,faction,type,cost,ally,${heading}\nHound,wild,action,2,${ally},combat 3`;
  expect(realms.read(file).faults).toEqual([expect.stringMatching(message)]);
});

test.each(['notes', 'Ally notes', 'Text (flavour)', 'Old cost', 'Role', 'Rating', 'Artist notes'])(
  '“%s” is the user’s own column, whichever of ours are missing',
  (heading) => {
    const { remarks } = realms.read(`name,type,${heading},copies\nAxe,item,3,4`);
    expect(remarks).toContain(`Kept 1 column of your own: “${heading}”.`);
  },
);

test('three decimals are refused only where they could be thousands', () => {
  const read = (cells) => realms.read(`name;type;cost;copies\nAxe;item;${cells}`);
  expect(read('3.000;4').rows).toMatchObject([{ cost: 3 }]);
  expect(read('3;1.000').faults).toEqual([expect.stringContaining('column copies: found “1.000”')]);
});

test('an inch mark is not a quotation mark', () => {
  const { rows } = realms.read('name,type,cost,text\nKnife,item,1,A 6" blade\nClub,item,2, "Heavy, and slow" \n');
  expect(rows.map(({ text }) => text)).toEqual(['A 6" blade', 'Heavy, and slow']);
});

test('rows are numbered as a spreadsheet shows them', () => {
  const { faults } = realms.read('sep=;\r\nname;type;cost;text\r\nAxe;item;1;"a\r\nb"\r\n\r\n;;;\r\nBow;item;x;');
  expect(faults).toEqual([expect.stringMatching(/^Row 5 \(Bow\)/)]);
});

test('16,000 empty columns and 100,000 blank rows are nothing', () => {
  const { rows } = realms.read(`name,type,cost${','.repeat(16_000)}${'\n'.repeat(100_000)}Axe,item,1`);
  expect(rows).toEqual(realms.read('name,type,cost\nAxe,item,1').rows);
});

test('a deck or boss is the same with either apostrophe, in a file and on the command line', async () => {
  const { rows } = fall.read(
    "name,type,deck\nRat,monster,King’s Lair\nBat,monster,King’s Lair\nCat,monster,king's lair",
  );
  expect(fall.cardFormat.contentOf(rows).dungeon.map(({ deck }) => deck)).toEqual(Array(3).fill('King’s Lair'));

  const content = tenefyr.cardFormat.contentOf(
    tenefyr.rows.map((row) => (row.boss ? { ...row, boss: 'Łoś’s Ghost' } : row)),
  );
  const { simulation } = await loadBotKit('tenefyr');
  for (const boss of ['łoś-s-ghost', "los's ghost"])
    expect(simulation.options({ heroes: '2', boss }, 1, content, createRng('')).boss).toBe('Łoś’s Ghost');
});

test('a Tenefyr set that was stored with an older id still has its faces', async () => {
  const content = {
    ...tenefyr.cardFormat.stock,
    cards: [{ ...tenefyr.cardFormat.stock.cards[0], name: 'Jab+', id: 'jab-' }],
  };
  const [face] = (await loadFaces('tenefyr'))(content);
  expect(face.id).toBe(tenefyr.cardFormat.idOf(tenefyr.cardFormat.rowsOf(content)[0]));
});
