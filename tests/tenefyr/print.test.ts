import { expect, test } from 'vitest';
import { SCREEN_STYLE } from '../../src/print/core/kit.ts';
import kit from '../../src/print/tenefyr/kit.ts';
import { sumBy } from '../../src/rules/core/lists.ts';
import { STOCK } from '../../src/rules/tenefyr/cards/content.ts';
import { rulesSheetOf } from '../print/press.ts';
import { describeTextFit } from '../print/text-fit.ts';

await describeTextFit('tenefyr');

const cardsWith = (backs) =>
  kit.components(STOCK, SCREEN_STYLE, { backs }).flatMap(({ isDeck, pieces }) => (isDeck ? pieces : []));
const backsOf = (pieces, fits) =>
  new Set(pieces.filter(({ id }) => fits(STOCK.cards.find((card) => card.id === id))).map(({ back }) => back));

test('the kit has all 162 cards, with a back for each level of dungeon and reward and for each boss', () => {
  const pieces = cardsWith('piles');
  expect(sumBy(pieces, ({ count }) => count)).toBe(162);
  expect(backsOf(pieces, ({ kind }) => ['dungeon', 'reward', 'stage'].includes(kind)).size).toBe(5 + 5 + 4);
});

test('with backs alike, nothing that can be in a deck shows what it is', () => {
  expect(backsOf(cardsWith('alike'), ({ kind }) => kind !== 'stage' && kind !== 'skill').size).toBe(1);
});

test('the rules sheet sets up the set being printed', async () => {
  const [basic, stage] = ['basic', 'stage'].map((kind) => STOCK.cards.find((card) => card.kind === kind));
  const cards = [
    ...STOCK.cards.filter(({ kind }) => kind !== 'basic' && kind !== 'skill'),
    { ...basic, name: 'Jab', power: 2, copies: 32 },
    { ...stage, id: 'fifth', name: 'Fifth' },
  ];
  const [stock, own] = await Promise.all([STOCK, { ...STOCK, cards }].map((set) => rulesSheetOf('tenefyr', set)));
  expect(stock).toMatch(/13 cards: their hero card, with 6 × .* \(power 0\) and 6 × .* \(power 1\).*skill card/);
  expect(own).toContain('9 cards: their hero card, with 8 × Jab (power 2). Shuffle them.');
  expect([stock, own].map((words) => words.includes('all but 4'))).toEqual([false, true]);
  expect(own).not.toMatch(/skill card|Skills/);
});
