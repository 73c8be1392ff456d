import { expect, test } from 'vitest';
import { countBy, repeat, sumBy, unique } from '../../src/rules/core/lists.ts';
import { bossesOf, cardsOf } from '../../src/rules/tenefyr/cards/cards.ts';
import { playableOf } from '../../src/rules/tenefyr/cards/catalogue.ts';
import { STOCK } from '../../src/rules/tenefyr/cards/content.ts';
import { lacksOf } from '../../src/rules/tenefyr/cards/lacks.ts';
import { playthrough } from '../support/playthrough.ts';
import { fight, loot } from './arrange.ts';

const copies = (cards) => sumBy(cards, (card) => card.copies);
const perLevel = (kind) =>
  [1, 2, 3, 4, 5].map((level) => copies(cardsOf(STOCK, kind).filter((card) => card.level === level)));

test('the set fills the box', () => {
  expect(['hero', 'skill', 'basic', 'stage'].map((kind) => copies(cardsOf(STOCK, kind)))).toEqual([4, 4, 48, 16]);
  expect(perLevel('dungeon')).toEqual(repeat(14, 5));
  expect(perLevel('reward')).toEqual(repeat(4, 5));
  expect(lacksOf(STOCK)).toEqual([]);
});

test('the dungeon cards are varied, every picture is different, and no boss repeats a rule', () => {
  const dungeon = cardsOf(STOCK, 'dungeon');
  expect(dungeon.length).toBeGreaterThanOrEqual(50);
  expect(copies(dungeon.filter(({ rule, ability }) => rule ?? ability))).toBeGreaterThanOrEqual(35);
  const icons = STOCK.cards.flatMap(({ icon, lootIcon }) => [icon, lootIcon ?? []].flat());
  expect(unique(icons)).toEqual(icons);
  for (const boss of bossesOf(STOCK)) {
    const rules = cardsOf(STOCK, 'stage').flatMap((stage) => (stage.boss === boss ? JSON.stringify(stage.rule) : []));
    expect(unique(rules)).toHaveLength(4);
  }
});

test('every enemy can be fought to a win', () => {
  for (const { name, strength, rule } of STOCK.cards.filter((card) => card.strength)) {
    const deck = repeat('big', 9).join(' ');
    const extra = [loot('big', 9, { type: 'rally', amount: 9 })];
    const { state, play } = fight({ strength: strength[2] - 2, rule, extra, decks: repeat(deck, 4) });
    while (state.fight.result === 'open') play(state.step === 'hand' ? 'keep' : 'big');
    expect(state.fight.result, name).toBe('won');
  }
});

test('every card that can be held adds at least its printed power', () => {
  for (const { name, power, ability } of STOCK.cards.flatMap((card) => playableOf(card) ?? [])) {
    const { state, play } = fight({ strength: 1, extra: [loot('card', power, ability)], decks: ['card', '1'] });
    play('card keep');
    expect(state.fight.turns[0].power, name).toBeGreaterThanOrEqual(power);
  }
});

test('a set that cannot make a game says what it lacks', () => {
  const cards = STOCK.cards.filter(
    ({ id, kind, level }) => !['wildfire', 'thief'].includes(id) && !(kind === 'reward' && level === 2),
  );
  const lacks = lacksOf({ ...STOCK, cards });
  expect(lacks).toContain('It needs 2 rewards of level 2, and has 0.');
  expect(lacksOf({ ...STOCK, cards: cards.filter(({ boss = 'Chaos Dragon' }) => boss === 'Chaos Dragon') })).toContain(
    'It needs 4 stages for Chaos Dragon, and has 3.',
  );
  expect(lacks).toContain('Backstab is for the Thief, and there is no such hero.');
  expect(countBy(lacksOf({ ...STOCK, cards: [] }), (lack) => lack.startsWith('It needs'))).toBe(12);
});

test('a playthrough reads as it did', async () => {
  const heroes = ['Thief', 'Cleric'].map((name) => ({ card: name.toLowerCase(), name }));
  const options = { heroes, boss: 'Chaos Dragon', difficulty: 'hard', suddenDeath: false, noRedraw: false };
  await expect(await playthrough('tenefyr', options, 'playthrough')).toMatchFileSnapshot('playthrough.txt');
});
