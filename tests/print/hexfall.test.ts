import { describe, expect, test } from 'vitest';
import { leavesOf } from '../../src/print/core/drawing.ts';
import { SCREEN_STYLE } from '../../src/print/core/kit.ts';
import { drawKit } from '../../src/print/core/order.ts';
import { copiesOn, sheetsOf } from '../../src/print/core/packing.ts';
import { LAYOUTS } from '../../src/print/core/settings.ts';
import kit from '../../src/print/hexfall/kit.ts';
import { range, tally } from '../../src/rules/core/lists.ts';
import { boardOf } from '../../src/rules/hexfall/board/board.ts';
import { optionsWith } from '../../src/rules/hexfall/board/layouts.ts';
import { MAPS, mapsFor } from '../../src/rules/hexfall/board/maps.ts';
import { boxOf, MONSTER_KINDS, STAT_LIMITS, STOCK } from '../../src/rules/hexfall/engine/content.ts';
import { supplyOf } from '../../src/rules/hexfall/engine/figures.ts';
import { setUp } from '../../src/rules/hexfall/engine/setup.ts';
import { addMonster } from '../../src/rules/hexfall/engine/spawning.ts';
import { siegeOf } from '../../src/rules/hexfall/engine/state.ts';
import { heroName, monsterName, tileLetter, tileName } from '../../src/rules/hexfall/text/names.ts';
import { printKit, rulesSheetOf, SETTINGS } from './press.ts';
import { readPdf } from './read-pdf.ts';
import { describeTextFit } from './text-fit.ts';

await describeTextFit('hexfall');

async function wordsOn(component, rest = {}) {
  const pages = await readPdf(
    (await printKit('hexfall', { layout: 'fronts' }, { components: [component], ...rest })).bytes,
  );
  return pages.flatMap(({ texts }) => texts.map(({ text }) => text.trim()));
}

test.each([
  [false, 80, 19],
  [true, 50, 27],
  [false, 100, 19],
])('tiles are true to size, with identical backs (expansion: %s, %i mm)', async (expansion, hex, count) => {
  const pages = await readPdf(
    (await printKit('hexfall', {}, { components: ['tiles'], choices: { expansion, hex } })).bytes,
  );
  const tilesOn = (side) =>
    pages
      .filter((_, index) => index % 2 === side)
      .flatMap(({ paths }) =>
        paths.filter(({ fill, width, height }) => fill && Math.abs(Math.min(width, height) - hex) < 0.02),
      );
  expect([tilesOn(0).length, tilesOn(1).length]).toEqual([count, count]);
  expect(new Set(tilesOn(1).map(({ fill }) => fill)).size).toBe(1);
});

describe.each([false, true])('with the expansion %s', (expansion) => {
  const box = boxOf(expansion);

  test('every monster that the helper can name has one standee, named on both sides', async () => {
    const counts = tally(await wordsOn('standees', { choices: { expansion } }));
    const siege = siegeOf(setUp(optionsWith({ expansion }), STOCK), STOCK);
    for (const kind of MONSTER_KINDS.toReversed()) {
      while (supplyOf(siege.state, kind) > 0) addMonster(siege, kind, 0);
    }
    const names = [...siege.state.monsters.map(monsterName), ...box.heroes.map(heroName)];
    expect(names).toContain(expansion ? 'Brute 8' : 'Brute 4');
    expect(names.filter((name) => counts.get(name) !== 2)).toEqual([]);
  });

  test('every tile of every map is printed under the helper’s name for it, and so is its structure', async () => {
    const [tiles, standees] = await Promise.all(
      ['tiles', 'standees'].map((id) => wordsOn(id, { choices: { expansion } })),
    );
    const names = mapsFor(expansion).flatMap((map) =>
      boardOf(map.board).tiles.map((_, tile) => tileName(boardOf(map.board), tile)),
    );
    expect(tiles).toEqual(expect.arrayContaining(names));
    expect(standees).toEqual(expect.arrayContaining(names.filter((name) => !name.startsWith('Plain'))));
  });
});

describe('the map sheet', () => {
  const LONG = `PPPRRR${'o'.repeat(12)}VVV`;
  const boards = [
    { name: 'Our <b>board</b>', board: MAPS[1].board },
    { name: 'The long road', board: LONG },
  ];

  test('has the six named maps on one page', async () => {
    const pages = await readPdf((await printKit('hexfall', {}, { components: ['maps'] })).bytes);
    expect(pages).toHaveLength(1);
    expect(pages[0].texts.map(({ text }) => text)).toEqual(
      expect.arrayContaining(mapsFor(false).map(({ name }) => name)),
    );
  });

  test('puts each letter where the helper has it', async () => {
    const [, { texts }] = await readPdf(
      (await printKit('hexfall', {}, { components: ['maps'], boards: [boards[0]] })).bytes,
    );
    const board = boardOf(boards[0].board);
    const letters = texts.filter(({ text }) => /^[A-J]$/.test(text));
    expect(letters.map(({ text }) => text)).toEqual(board.tiles.map((_, tile) => tileLetter(board, tile)));
    const plains = board.sites.plain.map((tile) => ({ ...board.tiles[tile], ...letters[tile] }));
    const [first, last] = [plains[0], plains.at(-1)];
    const pitch = (last.x - first.x) / (last.q - first.q);
    for (const { q, r, x, y } of plains) {
      expect(x - first.x).toBeCloseTo(pitch * (q - first.q), 1);
      expect(y - first.y).toBeCloseTo(((pitch * 2) / Math.sqrt(3)) * (r - first.r + (q - first.q) / 2), 1);
    }
  });

  test('adds the user’s boards, with the further plains that they need', async () => {
    expect(await wordsOn('maps', { boards })).toEqual(expect.arrayContaining(boards.map(({ name }) => name)));
    expect((await wordsOn('plains', { boards })).filter((words) => words.startsWith('Plain'))).toEqual([
      'Plain K',
      'Plain L',
    ]);
  });
});

test.each(['a4', 'letter', 'legal', 'a3'].flatMap((paper) => LAYOUTS.map((layout) => [paper, layout])))(
  'no sheet of the kit is spent on one tile: %s, %s',
  (paper, layout) => {
    for (const hex of [50, 60, 70, 80]) {
      const order = { title: 'Test', content: STOCK, settings: { ...SETTINGS, paper, layout }, choices: { hex } };
      const sheets = sheetsOf(drawKit(kit, order).components, order.settings).map(copiesOn);
      expect(sheets.filter((copies) => copies.length === 1 && copies[0].title === 'Tiles').length, `${hex} mm`).toBe(0);
    }
  },
);

describe.each([1, 12, 13, 30])('with every Health at %i', (health) => {
  const content = JSON.parse(JSON.stringify(STOCK), (name, value) => (name === 'health' ? health : value));
  const pieces = kit.components(content, SCREEN_STYLE, { hex: 80 }).flatMap((component) => component.pieces);
  const piece = (wanted) => pieces.find(({ id }) => id === wanted);

  test('a health marker covers one square of its track', async () => {
    const [{ paths }] = await readPdf(
      (await printKit('hexfall', {}, { content, reprints: [{ id: 'mage-board', count: 1 }] })).bytes,
    );
    const { width } = piece('mage-health').front;
    // Squares stand 1 mm apart.
    const squares = paths.filter((path) => Math.abs(path.width - path.height) < 0.01 && path.runs[0].length === 9);
    expect(squares.filter((square) => square.width + 1.01 > width && square.width < width)).toHaveLength(health);
  });

  test('there are markers for any wounds on all 13 monsters at once', () => {
    for (const wounds of range(health)) {
      const needed = { 10: Math.floor(wounds / 10), 3: Math.floor((wounds % 10) / 3), 1: (wounds % 10) % 3 };
      for (const [amount, each] of Object.entries(needed)) {
        expect(piece(`wound-${amount}`).count).toBeGreaterThanOrEqual(13 * each);
      }
    }
  });
});

test('the boards and the rules sheet follow edited figures', async () => {
  const content = structuredClone(STOCK);
  content.heroes.warrior.health = 23;
  content.monsters.hard.boss.health = 27;
  expect(await wordsOn('heroes', { content })).toEqual(expect.arrayContaining(['23', '22', '15']));
  expect(await wordsOn('monsters', { content })).toContain('27');
  expect(await rulesSheetOf('hexfall', { ...content, villageHealth: 7 })).toContain('7 Health in hearts');
});

test.each([0, 1])('the figures still fit at their limits', async (end) => {
  const content = JSON.parse(JSON.stringify(STOCK), (name, value) => STAT_LIMITS[name]?.[end] ?? value);
  const { plan } = await printKit('hexfall', {}, { content, choices: { expansion: true } });
  expect(plan.pages.flatMap(({ draw }) => leavesOf(draw().shapes)).filter(({ points }) => points < 7)).toEqual([]);
});
