import { describe, expect, test } from 'vitest';
import { linesOf } from '../../src/rules/core/events.ts';
import { Match } from '../../src/rules/core/match.ts';
import { STOCK } from '../../src/rules/tenefyr/cards/content.ts';
import definition from '../../src/rules/tenefyr/definition.ts';
import { BOSS } from '../../src/rules/tenefyr/engine/expedition.ts';
import { isBossDue } from '../../src/rules/tenefyr/table/state.ts';
import { createTable } from '../../src/rules/tenefyr/table/table.ts';
import { mendedGames } from '../support/mending.ts';

function helper(settings = {}) {
  const options = { names: ['Ann', 'Bo', 'Cy'], length: 10, steps: 8, suddenDeath: false, ...settings };
  const match = Match.start(createTable(STOCK), {
    mode: 'table',
    options,
    seed: 'table',
    controllers: [],
    byHand: true,
  });
  const fight = (strength, ...hands) => {
    match.play({ type: 'strength', amount: strength });
    for (const amount of hands) match.play({ type: 'hand', amount });
  };
  const lastLines = () =>
    linesOf(match.machine, match.record.entries.at(-1).events, match.state).map(({ text }) => text);
  return { match, fight, lastLines, enter: (site) => match.play({ type: 'enter', site }) };
}

test('the hero who reaches the strength takes the card, and the next seat starts the next fight', () => {
  const { match, fight, enter } = helper();
  enter(4);
  fight(7, 4, 3);
  expect(match.state).toMatchObject({ step: 'onward', victor: 1, loot: [0, 1, 0], first: 1 });
  fight(3, 1, 1, 1);
  expect(match.state).toMatchObject({ victor: 0, first: 2 });
  match.play({ type: 'retreat' });
  expect(match.state).toMatchObject({ step: 'village', steps: 7 });
  expect(match.state.beaten[4]).toBe(2);
});

test('short after the last hand costs two steps, or the game with sudden death', () => {
  for (const [suddenDeath, expected] of [
    [false, { step: 'village', steps: 6, exit: 'beaten' }],
    [true, { step: 'lost' }],
  ]) {
    const { match, fight, enter } = helper({ suddenDeath });
    enter(0);
    fight(9, 2, 3, 3);
    expect(match.state).toMatchObject(expected);
  }
});

test('four easy wins clear a dungeon, which gives its reward, a reshuffle and one step', () => {
  const { match, enter, lastLines } = helper({ steps: 1 });
  enter(2);
  for (const seat of [0, 1, 2, 2]) {
    match.play({ type: 'final-blow', seat });
  }
  expect(lastLines()).toEqual([
    'The party goes on without reshuffling.',
    'Cy deals the final blow and takes the card.',
    'Dungeon 2A is cleared: take its level 2 reward.',
    'The party leaves: the token moves 1 and is on the skull.',
    'Everyone shuffles their deck and discards together.',
    'The token is on the skull, so the boss must be fought now.',
  ]);
  expect(match.state).toMatchObject({ loot: [1, 1, 2], steps: 0 });
  expect(() => enter(2)).toThrow('Dungeon 2A is cleared, so it is closed.');
});

test('the boss is due at the skull until a correction moves the token back', () => {
  const { match, enter } = helper();
  match.play({ type: 'correct', steps: 0 });
  expect(() => enter(0)).toThrow('only the boss is left');
  expect(isBossDue(match.state)).toBe(true);
  match.play({ type: 'correct', steps: 12 });
  expect(isBossDue(match.state)).toBe(false);
  expect(match.state.length).toBe(12);
});

test('a strength corrected in the middle of a fight is checked at once', () => {
  const { match, fight, enter } = helper();
  enter(0);
  fight(12, 4, 3);
  fight(7);
  expect(match.state).toMatchObject({ step: 'onward', victor: 1 });
});

test('the boss has four stages with no loot, and one lost stage loses the game', () => {
  for (const [lastHand, scores] of [
    [10, [1]],
    [9, [0]],
  ]) {
    const { match, fight, enter } = helper();
    enter(BOSS);
    for (const hand of [10, 10, 10, lastHand]) fight(20, 5, 5, hand);
    expect(match.prompt.scores).toEqual(scores);
    expect(match.state.loot).toEqual([0, 0, 0]);
  }
});

test('after a corrected strength, the card goes to the first hand that reached it', () => {
  const { match, fight, enter } = helper();
  enter(0);
  fight(9, 4, 1);
  fight(4);
  expect(match.state.victor).toBe(0);
});

test.each([
  [2, 'moves 2 and is on the skull'],
  [1, 'moves 1 and is on the skull'],
  [0, 'stays on the skull'],
])('a lost fight %i steps from the skull reports how far the token went', (steps, journey) => {
  const { match, enter, lastLines } = helper();
  enter(0);
  match.play({ type: 'correct', steps });
  match.play({ type: 'lose' });
  expect(lastLines()[0]).toBe(`The party is driven out: the token ${journey}.`);
});

test('a correction is one entry that sets what it names, short of the last enemy where the party is', () => {
  const { match, fight, enter } = helper();
  enter(0);
  fight(9, 5, 1);
  expect(() => match.play({ type: 'correct', beaten: [{ site: 0, count: 4 }] })).toThrow('has to fall in a fight');
  match.play({ type: 'correct', strength: 5, beaten: [{ site: 1, count: 4 }], loot: [{ seat: 2, count: 3 }] });
  expect(match.state).toMatchObject({ step: 'onward', victor: 0, steps: 8, loot: [1, 0, 3] });
  expect(match.state.beaten.slice(0, 2)).toEqual([1, 4]);
});

test('a fight can be just won, and its card given to a hero and then to another', () => {
  const { match, enter } = helper();
  enter(0);
  match.play({ type: 'final-blow' });
  expect(match.state).toMatchObject({ victor: null, loot: [0, 0, 0], first: 1 });
  for (const seat of [2, 1]) match.play({ type: 'credit', seat });
  expect(match.state.loot).toEqual([0, 1, 0]);
  match.play({ type: 'retreat' });
  expect(() => match.play({ type: 'credit', seat: 0 })).toThrow();
});

test('a result keeps its sum, and a reward takes the token off the skull', () => {
  const { match, fight, enter } = helper({ steps: 1 });
  enter(0);
  for (const _ of [1, 2, 3, 4]) fight(7, 4, 3);
  expect(match.state).toMatchObject({ exit: 'cleared', sum: { hands: [4, 3], strength: 7 }, steps: 0 });
  match.play({ type: 'delay', amount: 1 });
  enter(1);
  expect(match.state).toMatchObject({ site: 1, steps: 1, sum: null });
});

describe('mending', () => {
  function evening() {
    const { match, fight, enter } = helper({ names: ['Ann', 'Bo'] });
    enter(0);
    fight(5, 3, 2);
    fight(4, 4);
    const slip = match.undoable;
    fight(5, 2, 4);
    match.play({ type: 'retreat' });
    enter(2);
    fight(8, 3, 5);
    fight(9, 3, 2);
    const before = match.state;
    match.mend(slip.id, { ...slip.input, amount: 3 });
    return { match, before };
  }
  const handsOf = ({ record }) => record.entries.flatMap(({ input, label }) => (input?.type === 'hand' ? label : []));

  test('a hand that no longer wins asks how that fight ended, and the rest stands', () => {
    const { match, before } = evening();
    expect(match.state).toMatchObject({ step: 'hands', site: 0, strength: 4, hands: [3] });
    expect(match.waiting).toBe(11);
    match.play({ type: 'hand', amount: 2 });
    expect(match.waiting).toBe(0);
    expect(handsOf(match).join()).toBe('Ann 3,Bo 2,Bo 3,Ann 2,Ann 2,Bo 4,Bo 3,Ann 5,Ann 3,Bo 2');
    expect(match.state).toMatchObject({ beaten: before.beaten, steps: before.steps, loot: [2, 2] });
    match.undo();
    expect(match.state).toEqual(before);
  });

  test('if that fight was lost, the rest of its trip is set aside, and the next trip keeps its heroes', () => {
    const { match } = evening();
    match.play({ type: 'lose' });
    expect(handsOf(match).join()).toBe('Ann 3,Bo 2,Bo 3,Bo 3,Ann 5,Ann 3,Bo 2');
    expect(match.state).toMatchObject({ steps: 4, exit: 'beaten' });
    expect(match.state.beaten.slice(0, 3)).toEqual([1, 0, 1]);
  });

  test('in random games, no later entry changes its hero, and none joins another fight', () => {
    /** For each entry, its hero and the number of its fight, as the events tell them. */
    function subjectsOf({ record }) {
      const found = new Map();
      let fight = 0;
      for (const { id, input, events } of record.entries) {
        const seat = events.find(({ type }) => type === 'hand-added')?.seat;
        if (['strength', 'hand', 'final-blow', 'lose'].includes(input?.type)) found.set(id, { seat, fight });
        if (events.some(({ type }) => type === 'fight-ended')) fight++;
      }
      return found;
    }
    let compared = 0;
    for (const { game, match } of mendedGames(definition, 12)) {
      const [before, after] = [subjectsOf(game), subjectsOf(match)];
      const ids = [...after.keys()].filter((id) => before.has(id));
      const groups = (subjects) =>
        ids.map((id) => ids.find((other) => subjects.get(other).fight === subjects.get(id).fight));
      expect(ids.map((id) => after.get(id).seat)).toEqual(ids.map((id) => before.get(id).seat));
      expect(groups(after)).toEqual(groups(before));
      compared += ids.length;
    }
    expect(compared).toBeGreaterThan(100);
  });
});
