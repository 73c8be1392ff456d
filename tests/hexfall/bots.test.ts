import { expect, test } from 'vitest';
import { playOut } from '../../src/bots/core/playout.ts';
import kit from '../../src/bots/hexfall/index.ts';
import { createDealer, createRng } from '../../src/rules/core/chance.ts';
import { clone } from '../../src/rules/core/json.ts';
import { answers } from '../../src/rules/core/position.ts';
import { percent } from '../../src/rules/core/words.ts';
import { optionsWith } from '../../src/rules/hexfall/board/layouts.ts';
import { MAPS } from '../../src/rules/hexfall/board/maps.ts';
import definition from '../../src/rules/hexfall/definition.ts';
import { STOCK } from '../../src/rules/hexfall/engine/content.ts';
import { createGame } from '../../src/rules/hexfall/engine/game.ts';
import { chanceInWords, FACES, sealChance } from '../../src/rules/hexfall/engine/odds.ts';
import { siegeOf } from '../../src/rules/hexfall/engine/state.ts';
import { playthrough } from '../support/playthrough.ts';
import { randomPlay } from '../support/random-play.ts';
import { arrange } from './table.ts';

const game = createGame(STOCK);
const turnAt = (state) => ({ ...game.next(state), view: game.view(state, 0), rng: createRng('bot') });

test('a game between veterans reads as its file does', async () => {
  await expect(await playthrough('hexfall', optionsWith({}), 'playthrough')).toMatchFileSnapshot('playthrough.txt');
});

test('a bot is given no seed, and leaves its view untouched', () => {
  const { state } = arrange({ open: [0, 1], monsters: [['brute', 13]] }).turn('warrior');
  const before = clone(state);
  for (const bot of Object.values(kit.bots(STOCK))) expect(bot(turnAt(state))).toEqual(bot(turnAt(clone(before))));
  expect(state).toEqual(before);
});

test('the hint takes a certain win, and says why', () => {
  const { state } = arrange({ open: [0], boss: 'slain', heroes: { mage: { tile: 2, hasShard: true } } });
  expect(kit.hint(STOCK, turnAt(state))).toEqual({
    move: { type: 'take-turn', hero: 'mage' },
    reason: 'Mage: move to Portal A and seal the portal. The chance is 100%, and a seal heals everyone by 5.',
    winChance: expect.closeTo(1, 2),
  });
});

test('a chance names what Luck makes of it, while anyone has a reroll left', () => {
  const table = arrange({ open: [0], heroes: { warrior: 0, mage: { powerUps: ['luck'] } } });
  const words = () => chanceInWords(table.state, sealChance(siegeOf(table.state, STOCK), table.hero('warrior')));
  const outcomes = FACES.flatMap((first) =>
    FACES.map((second) => {
      const { state, play, turn } = arrange({ open: [0, 1], heroes: { warrior: 0, mage: { powerUps: ['luck'] } } });
      turn('warrior', 'seal', first);
      if (first === 6) play('keep');
      else play('reroll', second);
      return state.sealedPortals.includes(0);
    }),
  );
  expect(words()).toBe(`17% (${percent(outcomes.filter(Boolean).length / 36)} with Luck)`);
  table.hero('mage').rerolls = 1;
  expect(words()).toBe('17%');
});

test('every kind of choice gets a legal hint with a reason', () => {
  const hinted = new Set();
  for (const seed of ['a', 'b', 'c']) {
    const state = game.setup(optionsWith({ overseer: true, expansion: true }));
    for (const _ of randomPlay(definition.play, game, state, seed)) {
      const prompt = game.next(state);
      const { step } = state.steps.at(-1);
      if (prompt.kind !== 'choice' || hinted.has(step)) continue;
      hinted.add(step);
      const { move, reason } = kit.hint(STOCK, { ...turnAt(state), isOutOfTime: () => true });
      expect([answers(prompt, move), reason]).toEqual([true, expect.stringMatching(/^[A-Z].+: .+\.$/)]);
    }
  }
  expect([...hinted]).toEqual(expect.arrayContaining(['muster', 'party', 'turn', 'order']));
});

test('simulate takes a second bot as the Overseer, and refuses a map from the other box', () => {
  const options = (flags, sides) =>
    kit.simulation.options({ map: 'usual', shield: 'auto', ...flags }, sides, STOCK, createRng(''));
  expect([options({}, 1).overseer, options({}, 2).overseer]).toEqual([false, true]);
  expect(() => options({ map: 'basic', expansion: true }, 1)).toThrow(
    'With --expansion, --map takes pilgrims-road, hollow-crown or random.',
  );
});

test.each(MAPS)(
  'on $name, the Overseer does not hang back for ever from a party that stays at home',
  ({ board, expansion }) => {
    const { veteran } = kit.bots(STOCK);
    const state = game.setup(optionsWith({ board, expansion, overseer: true }));
    const camp = (_, choice) =>
      choice.seat === state.heroes.length
        ? veteran({ ...choice, view: state })
        : (choice.suggested ??
          choice.moves.find(({ type }) => ['attack', 'end-turn', 'take-turn', 'monster-phase'].includes(type)));
    expect(playOut(game, state, camp, createDealer('camp'), ({ round }) => round > 40).over?.scores).toEqual([0, 1]);
  },
);
