import { expect, test } from 'vitest';
import { createDealer, createRng, shuffled } from '../../src/rules/core/chance.ts';
import { range, tally } from '../../src/rules/core/lists.ts';

const D6 = { kind: 'roll', sides: 6, purpose: '' };

test('a seed gives these dice in every release', () => {
  const deal = createDealer('tableside');
  expect(
    range(12)
      .map(() => deal(D6))
      .join(''),
  ).toMatchInlineSnapshot(`"135225452654"`);
});

test('drawing from one pile does not disturb the die', () => {
  const [plain, busy] = [createDealer('x'), createDealer('x')];
  busy({ kind: 'draw', pile: 'deck', from: ['a', 'b'] });
  expect(range(8).map(() => busy(D6))).toEqual(range(8).map(() => plain(D6)));
});

test('the first two dice of neighbouring seeds are evenly spread', () => {
  const pairs = range(36_000).map((seed) => {
    const deal = createDealer(String(seed));
    return `${deal(D6)}${deal(D6)}`;
  });
  const counts = [...tally(pairs).values()];
  expect(counts).toHaveLength(36);
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(130);
});

test('a shuffle reaches every order', () => {
  const rng = createRng('orders');
  expect(new Set(range(500).map(() => shuffled([1, 2, 3, 4], rng).join())).size).toBe(24);
});
