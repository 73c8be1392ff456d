import { expect, test } from 'vitest';
import { holdingRates, lengthBins, lengthMargin, parOf, rateOf } from '../../src/bots/core/balance.ts';
import { createFinder, valuesOf } from '../../src/rules/cards/find.ts';
import { objectionsAmong } from '../../src/rules/cards/rows.ts';
import { benchFor } from './support.ts';

const { cardFormat, rows, read } = await benchFor('hero-realms');
const find = (query, filters = []) => createFinder(cardFormat, rows)(query, filters).map(({ name }) => name);

test('search takes names, wording and notation, and puts names first', () => {
  expect(find('WOLF sha')).toEqual(['Wolf Shaman']);
  expect(find('natures')).toEqual(["Nature's Bounty"]);
  expect(find('next-card-to-hand')).toEqual(['Deception']);
  expect(find('gold')[0]).toBe('Gold');
});

test.each([
  ['eclaireur', 'Éclaireur'],
  ['lucznik', 'Łucznik'],
  ['sorvind', 'Sørvind'],
  ['aether', 'Æther Bolt'],
  ['GROSSMEISTER', 'Großmeister'],
  ['kilic', 'Kılıç'],
  ['dao', 'Đao'],
  ['ΟΔΟΣ', 'Οδόστρωμα'],
  ['"aether bolt"', 'Æther Bolt'],
  ['“Nature’s Bounty”', "Nature's Bounty"],
  ['‘natures bounty?’', "Nature's Bounty"],
  ['किला', 'किला'],
])('a search for %s finds %s alone', (query, name) => {
  const { rows: named } = read(['name,type,cost', ...[name, 'कोल', 'Axe'].map((each) => `${each},item,1`)].join('\n'));
  expect(createFinder(cardFormat, named)(query, []).map((row) => row.name)).toEqual([name]);
});

test('filters by faction, cost and type combine', () => {
  expect(find('', ['Wild', '3', 'Champion'])).toEqual(['Orc Grunt']);
  expect(find('combat', ['', 'Starter'])).toEqual(['Shortsword', 'Dagger']);
  expect(valuesOf(cardFormat.facets[1], rows)).toEqual([...'12345678', 'Starter']);
});

test('an edited card may not take another’s name or pass the limit', () => {
  const [first, ...others] = rows;
  const columns = (change) => objectionsAmong(cardFormat, { ...first, ...change }, others).map(({ column }) => column);
  expect([columns({}), columns({ name: 'SPARK' }), columns({ copies: 1999 })]).toEqual([[], ['name'], ['copies']]);
});

test('a win rate has Wilson’s interval', () => {
  const { low, high } = rateOf('', 8, 10);
  expect([low.toFixed(3), high.toFixed(3)]).toEqual(['0.490', '0.943']);
});

test('a report’s cards are ranked by weight of evidence, and its lengths binned', () => {
  const holdings = { Lucky: { held: 2, won: 2 }, Weak: { held: 50, won: 10 }, Strong: { held: 80, won: 56 } };
  const report = {
    games: 100,
    unfinished: 20,
    winsBySeat: [50, 30],
    holdings,
    meanRounds: 12,
    lengths: { 10: 50, 14: 50 },
  };
  expect(parOf(report)).toBe(0.5);
  expect(holdingRates(report).map(({ name }) => name)).toEqual(['Strong', 'Lucky', 'Weak']);
  expect(lengthBins(report, 3).map(Object.values)).toEqual([
    [10, 11, 50],
    [12, 13, 0],
    [14, 15, 50],
  ]);
  expect(lengthMargin(report)).toBeCloseTo(0.394, 3);
});
