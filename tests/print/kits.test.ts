import { describe, expect, test } from 'vitest';
import { leavesOf } from '../../src/print/core/drawing.ts';
import { CARD_SIZES } from '../../src/print/core/kit.ts';
import { catalogueOf, planOf } from '../../src/print/core/order.ts';
import { COLOURS, paletteOf } from '../../src/print/core/palette.ts';
import { makePdf } from '../../src/print/core/pdf.ts';
import { PAPERS } from '../../src/print/core/settings.ts';
import { tuckBox } from '../../src/print/core/storage.ts';
import { loadKit } from '../../src/print/kits.ts';
import { repeat } from '../../src/rules/core/lists.ts';
import { GAME_IDS, loadDefinition } from '../../src/rules/games.ts';
import { FONTS, printKit, SETTINGS } from './press.ts';
import { readPdf, renderPage } from './read-pdf.ts';

describe.each(GAME_IDS)('the stock kit of %s', (game) => {
  test('prints whole, without a problem, in under 1 MB, and the same every time', async () => {
    const [kit, { stock }] = await Promise.all([loadKit(game), loadDefinition(game)]);
    const components = catalogueOf(kit, { title: game, content: stock, settings: SETTINGS }).map(({ id }) => id);
    const { plan, bytes } = await printKit(game, {}, { components });
    expect(plan.problems).toEqual([]);
    expect(bytes.length).toBeLessThan(1_000_000);
    expect(Buffer.compare(bytes, (await printKit(game, {}, { components })).bytes)).toBe(0);
  });

  test('takes under a third of the ink in its low-ink design, whose words still read in greyscale', async () => {
    const [full, low] = [await printKit(game, { ink: 'full' }), await printKit(game, { ink: 'low' })];
    const front = full.plan.pages.findIndex(({ name }) => name.endsWith('back'));
    for (const side of [front, front + 1]) {
      const coverage = async ({ bytes }) => (await renderPage(bytes, side, 3)).coverage();
      expect(await coverage(low)).toBeLessThan((await coverage(full)) / 3);
    }
    const greyOf = (colour) =>
      [0.299, 0.587, 0.114].reduce(
        (sum, weight, index) => sum + weight * Number.parseInt(colour.substr(1 + 2 * index, 2), 16),
        0,
      ) / 255;
    const texts = (shapes) =>
      shapes.flatMap((shape) => (shape.kind === 'group' ? texts(shape.shapes) : shape.kind === 'text' ? [shape] : []));
    const faint = low.plan.pages.flatMap(({ draw }) => texts(draw().shapes)).filter(({ fill }) => greyOf(fill) > 0.5);
    expect(faint.map(({ text }) => text)).toEqual([]);
  });
});

test('single pieces are reprinted by id or name, and an unknown one is named', async () => {
  const reprints = [
    { id: 'portal-tile', count: 2 },
    { id: 'RUIN TILE', count: 1 },
  ];
  const [front, back, ...rest] = await readPdf((await printKit('hexfall', {}, { reprints })).bytes);
  expect(front.texts.map(({ text }) => text).slice(0, 3)).toEqual(['Portal', 'Portal', 'Ruin']);
  expect([back.texts.filter(({ text }) => text === 'The Siege of Hexfall').length, rest]).toEqual([3, []]);
  await expect(printKit('hexfall', {}, { reprints: [{ id: 'dragon', count: 1 }] })).rejects.toThrow(
    'no piece "dragon"',
  );
  await expect(printKit('hexfall', {}, { components: ['dice'] })).rejects.toThrow(
    'no component "dice". Choose from guide, tiles,',
  );
});

describe('a reprint', () => {
  const names = ['Nature’s Bounty', "Rake's “Pike”", 'Łucznik', 'Épée', 'Epee'];
  const front = { ...CARD_SIZES.standard, shapes: [] };
  const catalogue = [
    { id: 'all', pieces: names.map((name) => ({ id: name, name, count: 1, front: { ...front, ground: name } })) },
  ];
  const planFor = (...reprints) => planOf(catalogue, { title: 'Test', settings: SETTINGS, reprints });

  test.each([
    ["nature's bounty", 'Nature’s Bounty'],
    ['“Natures Bounty”', 'Nature’s Bounty'],
    ['RAKE’S "PIKE"', "Rake's “Pike”"],
    ['lucznik', 'Łucznik'],
    ['e\u0301pe\u0301e', 'Épée'],
    ['EPEE', 'Epee'],
  ])('of %s finds %s', (id, name) => {
    expect(leavesOf(planFor({ id, count: 1 }).pages[0].draw().shapes)[0].fill).toBe(name);
  });

  test('never guesses between two cards', () => {
    expect(() => planFor({ id: 'Épee', count: 1 })).toThrow('could be "Épée" or "Epee"');
  });

  test('has a limit in all', () => {
    const most = repeat({ id: 'Epee', count: 50 }, 40);
    expect(planFor(...most).pieces).toBe(2000);
    expect(() => planFor(...most, { id: 'Épée', count: 1 })).toThrow('at most 2,000 pieces, not 2,001');
  });
});

describe('the tuck box', () => {
  const livery = { title: 'Test', colour: COLOURS.teal, emblem: 'dot' };

  test.each([
    [60, false, 1],
    [100, false, 1],
    [162, false, 2],
    [100, true, 2],
  ])('holds %i cards (sleeved: %s) in %i', async (cards, sleeved, count) => {
    const settings = { ...SETTINGS, sleeved };
    const { pages } = planOf([tuckBox(cards, livery, settings)], { title: 'Test', settings, components: ['box'] });
    const sheets = await readPdf(await makePdf({ title: 'Test', pages, art: { dot: 'M0 0H9V9Z' }, fonts: FONTS }));
    expect(sheets).toHaveLength(count);
    const [back, side] = sheets[0].paths.filter(({ fill }) => fill === paletteOf(livery.colour, 'full').ground);
    const sides = ({ width, height }) => [Math.min(width, height), Math.max(width, height)];
    const held = sleeved ? [66.5, 91.5, (0.6 * cards) / count] : [63, 88, (0.32 * cards) / count];
    [...sides(back), sides(side)[0]].forEach((inside, index) => {
      expect(inside - held[index]).toBeCloseTo(1.5, 1);
    });
  });

  test('fits every paper and card size, for the largest set', () => {
    for (const [paper, size] of Object.keys(PAPERS).flatMap((id) =>
      Object.keys(CARD_SIZES).map((card) => [id, card]),
    )) {
      const settings = { ...SETTINGS, paper, size, sleeved: true, bleed: 3 };
      const plan = planOf([tuckBox(2000, livery, settings)], { title: 'Test', settings, components: ['box'] });
      expect(plan.sheets).toBeLessThan(40);
      expect(leavesOf(plan.pages[0].draw().shapes).filter(({ points }) => points < 7)).toEqual([]);
    }
  });
});
