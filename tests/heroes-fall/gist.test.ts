import { expect, test } from 'vitest';
import { gistOf } from '../../src/print/heroes-fall/gist.ts';
import { STOCK } from '../../src/rules/heroes-fall/cards/content.ts';

const CARDS = [...STOCK.heroes, ...STOCK.dungeon];
const wordsOf = (card) =>
  gistOf(card)
    .map((run) => run.text ?? '◆')
    .join('');

test.each([
  ['Lonely Dark', 'foe +3 if…'],
  ['Ossuary Hulk', 'lose: discard 1'],
  ['Shroud Spinner', 'ally: +2 if…'],
  ['Velvet Knife', 'rivals −2…'],
])('a small %s says "%s"', (name, gist) => {
  expect(wordsOf(CARDS.find((card) => card.name === name))).toBe(gist);
});

test('a card has a gist exactly when it has an ability', () => {
  for (const card of CARDS) expect(wordsOf(card) !== '', card.name).toBe(card.abilities.length > 0);
});
