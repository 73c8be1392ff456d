import { expect, test } from 'vitest';
import { leavesOf } from '../../src/print/core/drawing.ts';
import { tally } from '../../src/rules/core/lists.ts';
import { STAT_LIMITS, STOCK } from '../../src/rules/hexfall/engine/content.ts';
import { printKit, rulesSheetOf } from './press.ts';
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

test.each([
  [
    false,
    { Warrior: 1, Ranger: 1, Mage: 1, Barbarian: 1, Grunt: 8, Brute: 4, Boss: 1, Portal: 3, Village: 3, Ruin: 3 },
  ],
  [true, { Rogue: 1, Bard: 1, Grunt: 16, Brute: 8, 'Ancient One': 1, Temple: 2 }],
])('every figure has a standee, named on both sides (expansion: %s)', async (expansion, figures) => {
  const counts = tally(await wordsOn('standees', { choices: { expansion } }));
  expect(Object.fromEntries(Object.keys(figures).map((name) => [name, counts.get(name) / 2]))).toEqual(figures);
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
