import { expect, test } from 'vitest';
import kit from '../../src/bots/tenefyr/index.ts';
import { createRng } from '../../src/rules/core/chance.ts';
import { clone } from '../../src/rules/core/json.ts';
import { Match } from '../../src/rules/core/match.ts';
import { answers } from '../../src/rules/core/position.ts';
import { LEVELS } from '../../src/rules/core/seating.ts';
import { STOCK } from '../../src/rules/tenefyr/cards/content.ts';
import definition from '../../src/rules/tenefyr/definition.ts';
import { createGame } from '../../src/rules/tenefyr/engine/game.ts';
import { fight, STRONG, village, WIN } from './arrange.ts';

const turnOf = (game, state) => {
  const prompt = game.next(state);
  return { ...prompt, view: game.view(state, prompt.seat), rng: createRng('bot') };
};

test('no bot, hint or count of the odds changes its view, which is the state itself', () => {
  const { game, state, play, cards } = village({ decks: STRONG, boon: { type: 'treasure', amount: 5 } });
  const bots = kit.bots(cards.content);
  const asked = [];
  for (const inputs of [[], [0, '9 9 9'], ['keep'], [`go-on ${WIN} go-on ${WIN} go-on ${WIN}`]]) {
    play(...inputs);
    const before = clone(state);
    for (const level of LEVELS) bots[level](turnOf(game, state));
    kit.hint(cards.content, turnOf(game, state));
    kit.odds(cards.content, state);
    expect(state).toEqual(before);
    asked.push(state.step);
  }
  expect(asked).toEqual(['village', 'hand', 'onward', 'reward']);
});

test('the odds are plain JSON while a hand is held, and null otherwise', () => {
  const { state, play, cards, heroes } = village({ decks: ['0 0 0 9', '0'] });
  expect(kit.odds(cards.content, state)).toBeNull();
  for (const hero of heroes) hero.skill = null;
  play(0, '0 0 0');
  expect(kit.odds(cards.content, state)).toStrictEqual({
    wins: { keep: expect.closeTo(0, 2), redraw: 1 },
    hand: {
      keep: { least: 0, most: 0 },
      redraw: { least: 9, most: 9, win: 1 },
      comparison: { better: 1, same: 0, worse: 0 },
    },
  });
});

test.each(['novice', 'veteran', 'master'])('%s redraws a last hand that would lose the fight', (level) => {
  const { game, state, play, cards } = fight({ decks: ['0', '0 0 0 9 9 9'] });
  play('0 keep 0 0 0');
  expect(kit.bots(cards.content)[level](turnOf(game, state))).toEqual({ type: 'redraw' });
});

test.each(['veteran', 'master'])('%s goes on with strong decks and retreats with empty ones', (level) => {
  for (const [decks, type] of [
    [STRONG, 'go-on'],
    [['9 9 9', ''], 'retreat'],
  ]) {
    const { game, state, play, cards } = fight({ strength: 9, decks });
    play(WIN);
    expect(kit.bots(cards.content)[level](turnOf(game, state))).toEqual({ type });
  }
});

test('a hint gives a legal move and a reason for every kind of decision', () => {
  const game = createGame(STOCK);
  const options = definition.play.samples(STOCK)['two heroes, easy'];
  const match = Match.start(game, { mode: 'play', options, seed: 'hints', controllers: [], byHand: false });
  const { veteran } = kit.bots(STOCK);
  const hinted = new Set();
  while (match.prompt.kind === 'choice' && hinted.size < 6) {
    const usual = veteran(turnOf(game, match.state));
    if (!hinted.has(usual.type)) {
      const { move, reason } = kit.hint(STOCK, { ...turnOf(game, match.state), isOutOfTime: () => true });
      expect(answers(match.prompt, move)).toBe(true);
      expect(reason).toMatch(/^(Enter|Keep|Redraw|Go on|Retreat|Give it)(?!.*(undefined|NaN)).{20,}\.$/);
      if (move.type !== 'retreat') hinted.add(move.type);
    }
    match.play(usual);
  }
  expect([...hinted]).toEqual(expect.arrayContaining(['enter', 'keep', 'skill', 'redraw', 'go-on', 'reward']));
});
