import { expect, test } from 'vitest';
import { linesOf } from '../../src/rules/core/events.ts';
import { Match } from '../../src/rules/core/match.ts';
import { Refusal } from '../../src/rules/core/refusal.ts';
import { POWERS, powers } from '../../src/rules/heroes-fall/engine/powers.ts';
import { marginsOf } from '../../src/rules/heroes-fall/table/state.ts';
import { createTable } from '../../src/rules/heroes-fall/table/table.ts';
import { contentWith } from './arena.ts';

const NAMES = ['Ann', 'Bo', 'Cy'];
const SETTLE = { type: 'settle' };

function open(players) {
  const options = { players, heroLevels: 4 };
  return Match.start(createTable(contentWith()), { mode: 'table', options, seed: '', controllers: [], byHand: false });
}

/** Parties typed in as bare numbers, facing 4 Strength. */
function typed(...parties) {
  const match = open(parties.map((_, seat) => ({ name: NAMES[seat], heroes: [] })));
  for (const [seat, party] of parties.entries()) {
    for (const power of POWERS) match.play({ type: 'party', seat, power, amount: party[power] });
  }
  match.play({ type: 'encounter', power: 'strength', amount: 4 });
  return match;
}

const lastWords = (match) =>
  linesOf(match.machine, match.record.entries.at(-1).events, match.state).map(({ text }) => text);

test('settling gives the reasons and relic order, levels the winners and passes the active player on', () => {
  const match = typed(powers(6), powers(4), powers(6));
  match.play({ type: 'activate', seat: 1 });
  match.play(SETTLE);
  expect(lastWords(match)).toEqual([
    'Bo falls short: 4 against 4 Strength, and equal is not enough.',
    'Cy wins by 2: 6 against 4 Strength.',
    'Ann wins by 2: 6 against 4 Strength.',
    'Relics go to Cy, then Ann.',
    'Encounter 2: Cy reveals 4 cards.',
  ]);
  expect([match.state.players.map(({ levels }) => levels), match.state.levelling]).toEqual([
    [2, 1, 2],
    [2, 0],
  ]);
});

test('allies, traps and looting clear with the encounter, and party totals stay', () => {
  const match = typed(powers(3, 1, 1), powers(9));
  match.play({ type: 'bonus', seat: 0, power: 'strength', amount: -5 });
  match.play({ type: 'loot', seat: 1 });
  expect(marginsOf(match.state)).toEqual([-4, null]);
  match.play(SETTLE);
  expect(match.state.players).toMatchObject([{ party: powers(3, 1, 1), bonus: powers() }, { loots: false }]);
});

test('an encounter cannot be settled before it is entered, unless everyone loots', () => {
  const match = typed(powers(1));
  match.play(SETTLE);
  expect(() => match.play(SETTLE)).toThrow(Refusal);
  match.play({ type: 'loot', seat: 0 });
  match.play(SETTLE);
  expect(match.state.round).toBe(3);
});

test('it calls a full-level win, and a boss win before it', () => {
  const match = typed(powers(5), powers(7));
  match.play({ type: 'levels', seat: 0, amount: 8 });
  match.play(SETTLE);
  expect(match.state.victory).toEqual({ seat: 0, by: 'levels' });
  match.undo();
  match.play({ type: 'boss', present: true });
  match.play(SETTLE);
  expect(match.state.victory).toEqual({ seat: 1, by: 'boss' });
});

test('a named hero’s new line replaces the old one, and relics stay', () => {
  const match = open([{ name: 'Ann', heroes: ['Ann Brute', 'Ann Rogue', 'Ann Mage'] }]);
  match.play({ type: 'party', seat: 0, power: 'magic', amount: 3 });
  match.play({ type: 'encounter', power: 'magic', amount: 0 });
  match.play(SETTLE);
  match.play({ type: 'level-up', hero: 'Ann Brute' });
  expect(match.state.players[0]).toMatchObject({ party: powers(2, 1, 3), levels: 1, goal: 6 });
  match.play({ type: 'hero-level', seat: 0, hero: 'Ann Brute', amount: 3 });
  expect(match.state.players[0]).toMatchObject({ party: powers(3, 1, 4), levels: 2 });
});

test('a step is offered only within its limits, and the last level cannot be typed', () => {
  const match = typed(powers(99), powers(1));
  match.play({ type: 'levels', seat: 0, amount: 8 });
  const offered = (type) => match.machine.offers(match.state).filter((move) => move.type === type && move.seat === 0);
  expect(offered('levels').map(({ amount }) => amount)).toEqual([7]);
  expect(offered('party').map(({ power, amount }) => `${amount} ${power}`)).toEqual([
    '98 strength',
    '1 agility',
    '1 magic',
  ]);
  expect(offered('activate')).toEqual([]);
});

test('a refusal says what stands in the way', () => {
  const match = typed(powers(9));
  expect(() => match.play({ type: 'bonus', seat: 0, power: 'magic', amount: 100 })).toThrow('from −99 to 99');
  match.play(SETTLE);
  expect(() => match.play(SETTLE)).toThrow('Ann has a level to place first.');
  match.play({ type: 'level-up' });
  expect(() => match.play(SETTLE)).toThrow('Enter the encounter’s highest power first.');
});
