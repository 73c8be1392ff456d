import { expect, test } from 'vitest';
import { winChanceAfter } from '../../src/bots/core/chances.ts';
import { playOut } from '../../src/bots/core/playout.ts';
import { flagsWith } from '../../src/bots/core/simulate.ts';
import { loadBotKit } from '../../src/bots/kits.ts';
import { createDealer, createRng } from '../../src/rules/core/chance.ts';
import { clone } from '../../src/rules/core/json.ts';
import { range, sumBy } from '../../src/rules/core/lists.ts';
import { loadDefinition } from '../../src/rules/games.ts';

/** Seat 2 is on the second side, which wins if a hidden card and a die both fall its way: one time in six. */
const game = {
  determinise: (_view, rng) => ({ isHigh: rng.below(2) === 0 }),
  sides: () => [{ seats: [0, 1] }, { seats: [2] }],
  next({ isHigh, face, move }) {
    if (move === 'concede') return { kind: 'over', scores: [1, 0] };
    if (face === undefined) return { kind: 'roll', sides: 3 };
    return { kind: 'over', scores: isHigh && face === 3 ? [0, 1] : [1, 0] };
  },
  apply: (state, input) => Object.assign(state, typeof input === 'number' ? { face: input } : { move: input.type }),
};
const chanceAfter = (type, turn) =>
  winChanceAfter(game, undefined, { seat: 2, rng: createRng('s'), ...turn }, { type });

test('a chance is that of the seat’s side, over hidden cards and dice, and exact where the move ends the game', () => {
  expect(chanceAfter('roll')).toBeCloseTo(1 / 6, 1);
  expect(chanceAfter('concede')).toBe(0);
});

test('a device that is out of time still gets a chance worth showing', () => {
  expect(Math.abs(chanceAfter('roll', { isOutOfTime: () => true }) - 1 / 6)).toBeLessThan(0.1);
});

test.each([
  ['hexfall', { map: 'crossroads', difficulty: 'hard' }],
  ['hero-realms', {}],
  ['heroes-fall', {}],
  ['tenefyr', { heroes: '2', difficulty: 'hard' }],
])('%s: a hint’s chance is within 10 points of what veterans then do', async (id, flags) => {
  const [{ stock, play }, kit] = await Promise.all([loadDefinition(id), loadBotKit(id)]);
  const rules = play.create(stock);
  const rng = createRng('chances');
  const turnAt = (state, choice) => ({ ...choice, view: rules.view(state, choice.seat), rng });
  const { veteran } = kit.bots(stock);
  const playOn = (state, seed, shouldStop) =>
    playOut(rules, state, (now, choice) => veteran(turnAt(now, choice)), createDealer(seed), shouldStop);

  const state = rules.setup(kit.simulation.options(flagsWith(kit, flags), undefined, stock, rng));
  playOn(state, 'start', () => true);
  const turn = turnAt(state, rules.next(state));
  const { move, winChance } = kit.hint(stock, turn);
  const side = rules.sides(state).findIndex(({ seats }) => seats.includes(turn.seat));
  const wins = sumBy(range(200), (index) => {
    const world = rules.determinise(clone(turn.view), rng);
    rules.apply(world, move);
    return playOn(world, `rest/${index}`, (_, inputs) => inputs > 5000).over?.scores[side] ?? 0;
  });
  expect(Math.abs(winChance - wins / 200)).toBeLessThan(0.1);
});
