import { expect, test } from 'vitest';
import { catalogueOf } from '../../src/rules/hero-realms/cards/catalogue.ts';
import { STOCK } from '../../src/rules/hero-realms/cards/content.ts';
import { unspentOf, whyNotAttack, whyNotStun } from '../../src/rules/hero-realms/text/obstacles.ts';
import { arrange } from './arrange.ts';

const cards = catalogueOf(STOCK);
const unspent = ({ game, state, prompt }) => unspentOf(cards, game.view(state, 0), prompt.moves);

test('an illegal target says which rule is in the way', () => {
  const seats = [{}, { inPlay: ['Orc Grunt', 'Street Thug'] }, { inPlay: ['Street Thug'] }];
  const { state } = arrange(seats, { format: 'first-blood', players: 4 }).with({ combat: 2 });
  expect(
    [
      whyNotAttack(cards, state, 1),
      whyNotAttack(cards, state, 3),
      whyNotStun(cards, state, 1, 'Street Thug'),
      whyNotStun(cards, state, 1, 'Orc Grunt'),
      whyNotStun(cards, state, 2, 'Street Thug'),
    ].map(({ rule }) => rule),
  ).toEqual(['guards', 'hunter', 'guards', 'stunning', 'hunter']);
});

test('ending a turn warns of what could still be used', () => {
  const table = arrange([{ hand: ['Gold'], inPlay: ['Street Thug'] }]).with({ gold: 2, combat: 3 });
  expect(unspent(table)).toEqual(['1 card to play', 'Street Thug’s ability', '2 gold', '3 combat']);
});

test('there is no warning for gold that buys nothing, combat that reaches nothing, or a stun with no target', () => {
  const row = ['Command', 'Domination', 'Rampage', 'Deception', 'Dire Wolf'];
  expect(unspent(arrange([{}, { inPlay: ['Dire Wolf'] }], { row }).with({ gold: 1, combat: 4 }))).toEqual([]);
  expect(
    unspent(
      arrange([{ hand: ['Hit Job', 'Death Threat'] }])
        .playAll()
        .attack(1, 8),
    ),
  ).toEqual([]);
});
