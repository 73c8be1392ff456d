import { describe, expect, test } from 'vitest';
import { linesOf } from '../../src/rules/core/events.ts';
import { Match } from '../../src/rules/core/match.ts';
import { Refusal } from '../../src/rules/core/refusal.ts';
import definition from '../../src/rules/heroes-fall/definition.ts';
import { POWERS, powers } from '../../src/rules/heroes-fall/engine/powers.ts';
import { marginsOf } from '../../src/rules/heroes-fall/table/state.ts';
import { createTable } from '../../src/rules/heroes-fall/table/table.ts';
import { mendedGames } from '../support/mending.ts';
import { contentWith } from './arena.ts';

const NAMES = ['Ann', 'Bo', 'Cy'];
const SETTLE = { type: 'settle' };

function open(players, isQuick = false) {
  const options = { players, heroLevels: 4, isQuick };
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
  match.play({ type: 'correct', seat: 1, isActive: true });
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
  match.play({ type: 'correct', seat: 0, levels: 8 });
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
  match.play({ type: 'correct', seat: 0, heroes: [{ hero: 'Ann Brute', level: 3 }] });
  expect(match.state.players[0]).toMatchObject({ party: powers(3, 1, 4), levels: 2 });
});

test('the last level cannot be typed', () => {
  expect(() => typed(powers(1)).play({ type: 'correct', seat: 0, levels: 9 })).toThrow('has to be won');
});

test('a hero raised by hand takes the level that was waiting, so one win gives one level', () => {
  const match = open([{ name: 'Ann', heroes: ['Ann Brute', 'Ann Rogue', 'Ann Mage'] }]);
  match.play({ type: 'encounter', power: 'magic', amount: 0 });
  match.play(SETTLE);
  match.play({ type: 'correct', seat: 0, heroes: [{ hero: 'Ann Brute', level: 2 }], party: { magic: 7 } });
  expect(match.state).toMatchObject({ levelling: [], players: [{ levels: 1, party: powers(2, 1, 7) }] });
  expect(() => match.play({ type: 'level-up', hero: 'Ann Rogue' })).toThrow(Refusal);
});

test('a quick table needs only the tested totals, counts a level without asking, and can turn full and back', () => {
  const match = open(
    NAMES.map((name) => ({ name, heroes: [] })),
    true,
  );
  match.play({ type: 'encounter', power: 'magic', amount: 4 });
  match.play({ type: 'party', seat: 1, power: 'magic', amount: 6 });
  match.play({ type: 'loot', seat: 2 });
  expect(() => match.play(SETTLE)).toThrow('Enter Ann’s Magic first');
  match.play({ type: 'party', seat: 0, power: 'magic', amount: 3 });
  match.play(SETTLE);
  expect(match.state).toMatchObject({ round: 2, levelling: [], claims: [1] });
  expect(
    match.state.players.map(({ levels, party, unchecked }) => [levels, party.magic, unchecked.includes('magic')]),
  ).toEqual([
    [1, 3, false],
    [2, 6, true],
    [1, 0, true],
  ]);

  match.play({ type: 'bookkeeping', isQuick: false });
  match.play({ type: 'encounter', power: 'magic', amount: 1 });
  match.play({ type: 'loot', seat: 2 });
  match.play(SETTLE);
  expect(match.state.levelling).toEqual([1, 0]);
  match.play({ type: 'bookkeeping', isQuick: true });
  expect(match.state).toMatchObject({ levelling: [], players: [{ levels: 2, unchecked: POWERS }, { levels: 3 }, {}] });
});

describe('mending', () => {
  const entryOf = (match, label) => match.record.entries.find((entry) => entry.label === label);
  const fix = (match, label, amount) =>
    match.mend(entryOf(match, label).id, { ...entryOf(match, label).input, amount });

  test.each([
    { type: 'relic', seat: 0, power: 'strength', amount: 1 },
    { type: 'level-up', gains: powers(1) },
  ])('enter 5, gain 1 by a $type, fix the 5 to 7: the total is 8', (gain) => {
    const match = typed(powers(5));
    match.play(SETTLE);
    match.play(gain);
    fix(match, 'Ann’s party has 5 Strength', 7);
    expect(match.state.players[0].party.strength).toBe(8);
  });

  test('a win fixed to a loss loses its own level and icon, and the other winner keeps theirs', () => {
    const match = typed(powers(5), powers(6));
    match.play(SETTLE);
    match.play({ type: 'level-up', gains: powers(0, 1) });
    match.play({ type: 'level-up', gains: powers(0, 0, 2) });
    fix(match, 'Ann’s party has 5 Strength', 4);
    expect(match.state.players).toMatchObject([
      { levels: 0, party: powers(4) },
      { levels: 1, party: powers(6, 0, 2) },
    ]);
    expect(match.record.entries.flatMap(({ held, label }) => (held ? label : []))).toEqual([
      'Ann levels up: 1 Agility',
    ]);
  });

  test('a loss fixed to a win asks what the level gave, and the next encounter waits for it', () => {
    const match = typed(powers(4));
    match.play(SETTLE);
    match.play({ type: 'encounter', power: 'strength', amount: 9 });
    match.play(SETTLE);
    fix(match, 'Ann’s party has 4 Strength', 5);
    expect([match.state.levelling, match.waiting]).toEqual([[0], 1]);
    match.play({ type: 'level-up', gains: powers(1) });
    expect(match.state).toMatchObject({ round: 3, players: [{ levels: 1, party: powers(6) }] });
  });

  test('in random games, no later entry changes its player, and none joins another encounter', () => {
    function subjectsOf({ record }) {
      const found = new Map();
      let round = 1;
      for (const { id, input, events } of record.entries) {
        if (input?.type === 'level-up') found.set(id, { seat: events.at(-1).seat, round: `after ${round}` });
        else if (input) found.set(id, { round });
        round = events.find(({ type }) => type === 'encounter-called')?.round ?? round;
      }
      return found;
    }
    let compared = 0;
    for (const { game, match, entry } of mendedGames(definition, 6)) {
      const [before, after] = [subjectsOf(game), subjectsOf(match)];
      const ids = [...after.keys()].filter((id) => before.has(id) && id !== entry.id);
      const groups = (subjects) =>
        ids.map((id) => ids.find((other) => subjects.get(other).round === subjects.get(id).round));
      expect(ids.map((id) => after.get(id).seat)).toEqual(ids.map((id) => before.get(id).seat));
      expect(groups(after)).toEqual(groups(before));
      compared += ids.length;
    }
    expect(compared).toBeGreaterThan(100);
  });
});

test('a refusal says what stands in the way', () => {
  const match = typed(powers(9));
  expect(() => match.play({ type: 'bonus', seat: 0, power: 'magic', amount: 100 })).toThrow('past 99');
  match.play(SETTLE);
  expect(() => match.play(SETTLE)).toThrow('Ann has a level to place first.');
  match.play({ type: 'level-up' });
  expect(() => match.play(SETTLE)).toThrow('Enter the encounter’s highest power first.');
});
