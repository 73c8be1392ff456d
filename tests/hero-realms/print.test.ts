import { expect, test } from 'vitest';
import { SCREEN_STYLE } from '../../src/print/core/kit.ts';
import kit from '../../src/print/hero-realms/kit.ts';
import { sumBy } from '../../src/rules/core/lists.ts';
import { STOCK } from '../../src/rules/hero-realms/cards/content.ts';
import { describeTextFit } from '../print/text-fit.ts';

await describeTextFit('hero-realms');

test.each([2, 6])('the kit for %i has the market, the Fire Gems, and a deck and two trackers each', (players) => {
  const counts = kit
    .components(STOCK, SCREEN_STYLE, { players })
    .map(({ id, pieces }) => [id, sumBy(pieces, ({ count }) => count)]);
  expect(Object.fromEntries(counts)).toEqual({
    market: 80,
    gems: 16,
    starters: 10 * players,
    trackers: 2 * players,
    rules: 1,
  });
});

test('each distinct card has its own picture', () => {
  expect(new Set(STOCK.cards.map(({ icon }) => icon)).size).toBe(59);
});
