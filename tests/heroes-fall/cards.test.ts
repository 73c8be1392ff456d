import { expect, test } from 'vitest';
import { countBy, range, sumBy, unique } from '../../src/rules/core/lists.ts';
import { cardsOfDeck, decksOf, LIMITS, lacksOf } from '../../src/rules/heroes-fall/cards/cards.ts';
import { STOCK } from '../../src/rules/heroes-fall/cards/content.ts';
import definition from '../../src/rules/heroes-fall/definition.ts';
import { iconCount } from '../../src/rules/heroes-fall/engine/powers.ts';
import { cardText } from '../../src/rules/heroes-fall/text/wording.ts';
import { playthrough } from '../support/playthrough.ts';
import { randomPlay } from '../support/random-play.ts';

const CARDS = [...STOCK.heroes, ...STOCK.dungeon];

test('there are 18 heroes, each with its own ability and four growing levels', () => {
  expect(unique(STOCK.heroes.map(cardText))).toHaveLength(18);
  for (const { name, levels } of STOCK.heroes) {
    const counts = levels.map(iconCount);
    expect(unique(counts), name).toEqual(counts.toSorted());
    expect(counts).toHaveLength(4);
  }
});

test.each(decksOf(STOCK))('the %s has 90 cards, 45 or more distinct and 3 or 4 bosses, for up to six', (deck) => {
  const cards = cardsOfDeck(STOCK, deck);
  expect(sumBy(cards, ({ copies }) => copies)).toBe(90);
  expect(cards.length).toBeGreaterThanOrEqual(45);
  expect([3, 4]).toContain(countBy(cards, ({ kind }) => kind === 'boss'));
  expect(lacksOf(STOCK, deck, LIMITS.players)).toEqual([]);
});

test('every card has its own picture, and the set uses at least twelve kinds of effect', () => {
  expect(unique(CARDS.map(({ icon }) => icon))).toHaveLength(CARDS.length);
  expect(unique(CARDS.flatMap(({ abilities }) => abilities.map(({ effect }) => effect.kind))).length).toBeGreaterThan(
    11,
  );
});

test('in random games, every card is revealed and played, and every usable ability used', () => {
  const game = definition.play.create(STOCK);
  const seen = new Set();
  for (const index of range(120)) {
    const options = { names: ['Ann', 'Bo', 'Cy'], deck: decksOf(STOCK)[index % 2], heroes: 'dealt' };
    const state = game.setup(options);
    for (const input of randomPlay(definition.play, game, state, `cards/${index}`, () => {})) {
      if (['ally', 'trap', 'equip', 'use'].includes(input.type))
        seen.add(`${input.type === 'use' ? 'use' : 'play'} ${input.card}`);
      for (const { card } of state.table.board.encounter) seen.add(`meet ${card}`);
    }
    expect(definition.play.audit(state, STOCK)).toEqual([]);
  }
  const usable = CARDS.filter(({ abilities }) =>
    abilities.some(({ timing }) => timing === 'use' || timing === 'spend'),
  );
  const wanted = [
    ...STOCK.dungeon.flatMap(({ name }) => [`meet ${name}`, `play ${name}`]),
    ...usable.map(({ name }) => `use ${name}`),
  ];
  expect(wanted.filter((each) => !seen.has(each))).toEqual([]);
});

test('the wording of every card', async () => {
  const lines = CARDS.filter((card) => card.abilities.length > 0).map((card) => `${card.name}. ${cardText(card)}\n`);
  await expect(lines.join('')).toMatchFileSnapshot('wording.txt');
});

test('a whole game between veterans', async () => {
  const options = { names: ['Ann', 'Bo', 'Cy'], deck: 'Drowned Crypt', heroes: 'drafted' };
  await expect(await playthrough('heroes-fall', options, 'playthrough')).toMatchFileSnapshot('playthrough.txt');
});
