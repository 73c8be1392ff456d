import { expect, test } from 'vitest';
import { linesOf } from '../../src/rules/core/events.ts';
import { Match } from '../../src/rules/core/match.ts';
import { STOCK } from '../../src/rules/tenefyr/cards/content.ts';
import { BOSS } from '../../src/rules/tenefyr/engine/expedition.ts';
import { createTable, isBossDue } from '../../src/rules/tenefyr/table/table.ts';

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
  match.play({ type: 'go-on' });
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
    if (match.state.step === 'onward') match.play({ type: 'go-on' });
    match.play({ type: 'final-blow', seat });
  }
  expect(lastLines()).toEqual([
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
  const { match } = helper();
  match.play({ type: 'set-steps', amount: 0 });
  expect(isBossDue(match.state)).toBe(true);
  match.play({ type: 'set-steps', amount: 12 });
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
  match.play({ type: 'set-steps', amount: steps });
  enter(0);
  match.play({ type: 'lose' });
  expect(lastLines()[0]).toBe(`The party is driven out: the token ${journey}.`);
});

test('corrections are offered one step either way, short of the last enemy where the party is', () => {
  const { match, fight, enter } = helper();
  const offered = (type, site = undefined) =>
    match.machine
      .offers(match.state)
      .filter((move) => move.type === type && move.site === site)
      .map(({ amount }) => amount);
  for (const site of [0, 1, BOSS]) match.play({ type: 'set-beaten', site, amount: 3 });
  enter(0);
  expect([0, 1, 2, BOSS].map((site) => offered('set-beaten', site))).toEqual([[2], [2, 4], [1], [2]]);
  expect(() => match.play({ type: 'set-beaten', site: 0, amount: 4 })).toThrow('has to fall in a fight');
  expect(offered('set-steps')).toEqual([7, 9]);
  expect(offered('strength')).toEqual([]);
  fight(5);
  expect(offered('strength')).toEqual([4, 6]);
});
