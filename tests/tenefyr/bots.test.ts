import { expect, test } from 'vitest';
import kit from '../../src/bots/tenefyr/index.ts';
import { createRng } from '../../src/rules/core/chance.ts';
import { Match } from '../../src/rules/core/match.ts';
import { answers } from '../../src/rules/core/position.ts';
import { LEVELS } from '../../src/rules/core/seating.ts';
import { STOCK } from '../../src/rules/tenefyr/cards/content.ts';
import definition from '../../src/rules/tenefyr/definition.ts';
import { createGame } from '../../src/rules/tenefyr/engine/game.ts';
import { fight, STRONG, WIN } from './arrange.ts';

const turnOf = (game, state) => {
  const prompt = game.next(state);
  return { ...prompt, view: game.view(state, prompt.seat), rng: createRng('bot') };
};

test('the order of decks and of face-down enemies changes neither the view nor any bot’s move', () => {
  const game = createGame(STOCK);
  const bots = kit.bots(STOCK);
  const options = definition.play.samples(STOCK)['three heroes'];
  const match = Match.start(game, { mode: 'play', options, seed: 'one', controllers: [], byHand: false });
  let futuresDiffered = 0;
  for (let count = 0; count < 14; count++) {
    // All that is hidden follows from the seed, so another seed is another order for every pile.
    const twin = new Match(game, { ...match.record, seed: `other ${count}` });
    const movesIn = ({ state }) => LEVELS.map((level) => bots[level](turnOf(game, state)));
    const moves = movesIn(match);
    expect(turnOf(game, twin.state).view).toEqual(turnOf(game, match.state).view);
    expect(movesIn(twin)).toEqual(moves);
    for (const each of [match, twin]) each.play(moves.at(-1));
    if (JSON.stringify(twin.state) !== JSON.stringify(match.state)) futuresDiffered++;
  }
  expect(futuresDiffered).toBeGreaterThan(5);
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

test('a hint gives a legal move, a reason and a chance for every kind of decision', () => {
  const game = createGame(STOCK);
  const options = definition.play.samples(STOCK)['two heroes, easy'];
  const match = Match.start(game, { mode: 'play', options, seed: 'hints', controllers: [], byHand: false });
  const hinted = new Set();
  while (match.prompt.kind === 'choice' && hinted.size < 6) {
    const { move, reason, winChance } = kit.hint(STOCK, turnOf(game, match.state));
    expect(answers(match.prompt, move)).toBe(true);
    expect(reason).toMatch(/^(Enter|Keep|Redraw|Go on|Retreat|Give it)(?!.*(undefined|NaN)).{20,}\.$/);
    expect(Math.abs(winChance - 0.5)).toBeLessThanOrEqual(0.5);
    if (move.type !== 'retreat') hinted.add(move.type);
    match.play(move);
  }
  expect([...hinted]).toEqual(expect.arrayContaining(['enter', 'keep', 'skill', 'redraw', 'go-on', 'reward']));
});
