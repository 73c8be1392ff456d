import { describe, expect, test } from 'vitest';
import { simulate } from '../../src/bots/core/simulate.ts';
import kit from '../../src/bots/heroes-fall/index.ts';
import { createRng } from '../../src/rules/core/chance.ts';
import { clone } from '../../src/rules/core/json.ts';
import { Refusal } from '../../src/rules/core/refusal.ts';
import { LEVELS } from '../../src/rules/core/seating.ts';
import { STOCK } from '../../src/rules/heroes-fall/cards/content.ts';
import { on } from '../../src/rules/heroes-fall/cards/shorthand.ts';
import { createGame } from '../../src/rules/heroes-fall/engine/game.ts';
import { card, contentWith, setLevels, stage } from './arena.ts';

const FLIP = card('trap', 'Flip', '', on('encounter', { kind: 'swap', from: 'strength', to: 'magic' }));
const CONTENT = contentWith([FLIP]);
const bots = kit.bots(CONTENT);

function turnOf({ game }, state) {
  const prompt = game.next(state);
  return { ...prompt, view: game.view(state, prompt.seat), rng: createRng('bot') };
}

const veteran = (staged) => bots.veteran(turnOf(staged, staged.state));

describe('what a seat cannot see changes neither its view nor any bot’s move', () => {
  const changes = {
    'a rival’s hand': (state) => {
      [state.hands[1][0], state.deck.shuffled[0]] = [state.deck.shuffled[0], state.hands[1][0]];
    },
    'which rival holds what': (state) => {
      [state.hands[1][0], state.hands[2][0]] = [state.hands[2][0], state.hands[1][0]];
    },
    'the order of the deck': (state) => state.deck.shuffled.reverse(),
  };

  test.each(Object.keys(changes))('%s', (name) => {
    const staged = stage({ cards: [FLIP], hands: [['Ox', 'Imp', 'Flip'], ['Flip'], ['King']], reveal: ['Ox'] });
    for (const moves of [[], ['fight', 'fight', 'loot']]) {
      const { state } = staged.play(...moves);
      const twin = clone(state);
      changes[name](twin);
      expect(twin).not.toEqual(state);
      expect(turnOf(staged, twin).view).toEqual(turnOf(staged, state).view);
      for (const level of LEVELS) expect(bots[level](turnOf(staged, twin))).toEqual(bots[level](turnOf(staged, state)));
      expect(kit.hint(CONTENT, turnOf(staged, twin))).toEqual(kit.hint(CONTENT, turnOf(staged, state)));
    }
  });
});

describe('the veteran', () => {
  test('fights what its hand can beat, and loots otherwise', () => {
    expect(veteran(stage({ hands: [['Ox'], []], reveal: ['Ox'] })).type).toBe('fight');
    expect(veteran(stage({ hands: [['Cat'], []], reveal: ['Ox'] })).type).toBe('loot');
  });

  test('keeps its cards when it is winning, or cannot win', () => {
    expect(veteran(stage({ hands: [['Ox'], []] }).play('fight', 'loot')).type).toBe('pass');
    expect(veteran(stage({ hands: [['Ox'], []], reveal: ['Ox', 'Ox'] }).play('fight', 'loot')).type).toBe('pass');
  });

  test('springs a trap on a rival who is about to win the game', () => {
    const before = (state) => setLevels(state, 1, 3, 3, 2);
    const staged = stage({ cards: [FLIP], before, hands: [['Spike'], []], reveal: ['Ox'] });
    expect(veteran(staged.play('loot', 'fight'))).toEqual({ type: 'trap', card: 'Spike' });
  });

  test('unleashes a boss that it can beat', () => {
    const staged = stage({ hands: [['King', 'Ox', 'Ox'], []] }).play('fight', 'loot');
    expect(veteran(staged)).toEqual({ type: 'unleash', card: 'King' });
  });
});

test('a hint says what the move does, with a chance of winning', () => {
  const staged = stage({ cards: [FLIP], hands: [['Ox', 'Ox'], []], reveal: ['King'] }).play(
    'fight',
    'fight',
    'ally Ox',
  );
  expect(kit.hint(CONTENT, turnOf(staged, staged.state))).toMatchObject({
    reason: 'Play Ox as an ally: your party wins by 2.',
    winChance: expect.closeTo(1, 2),
  });
});

test('a simulation takes a deck by name or id, and names the choices for any other', () => {
  const deckFor = (deck) => kit.simulation.options({ deck }, 2, STOCK, createRng('')).deck;
  expect(['ember-forge', 'Ember Forge'].map(deckFor)).toEqual(['Ember Forge', 'Ember Forge']);
  expect(() => deckFor('cellar')).toThrow(
    new Refusal('There is no deck called "cellar". Choose drowned-crypt, ember-forge or random.'),
  );
});

test('a starting party rarely beats a boss', () => {
  const { facts } = simulate({ game: createGame(STOCK), kit, content: STOCK, games: 100, seed: 'early' });
  expect(facts['Won by a boss']).toBeGreaterThan(20);
  expect(facts['Over in three encounters'] ?? 0).toBeLessThan(5);
});
