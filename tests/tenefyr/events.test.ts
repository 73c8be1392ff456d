import { describe, expect, test } from 'vitest';
import { BOSS, MAX_STEPS } from '../../src/rules/tenefyr/engine/expedition.ts';
import { CLEAR, fight, loot, STRONG, village, WIN } from './arrange.ts';

const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

describe('an event says what happened', () => {
  test('the token stops on the skull', () => {
    const { play, state, events, lines } = fight({ decks: ['0', '0'] });
    state.steps = 1;
    play('0 keep 0 keep');
    expect(ofType(events, 'returned')).toMatchObject([{ exit: 'beaten', from: 1, to: 0 }]);
    expect(lines()).toContain('The party is driven out: the token moves 1 and is on the skull.');
  });

  test.each([
    [5, 'The token moves back 3 and is 8 steps from the skull.'],
    [MAX_STEPS - 1, 'The token moves back 1 and is 30 steps from the skull.'],
    [MAX_STEPS, 'The token stays 30 steps from the skull.'],
  ])('a reward moves the token back from %i only as far as the track goes', (steps, line) => {
    const { play, state, lines } = fight({ decks: STRONG, boon: { type: 'delay', amount: 3 } });
    state.steps = steps;
    play(CLEAR);
    expect(lines()).toContain(line);
  });

  test('a draw from an empty deck draws nothing, and a hero with no discards recovers nothing', () => {
    const extra = [loot('draw', 2, { type: 'draw', amount: 2 }), loot('heal', 3, { type: 'heal', amount: 1 })];
    const { play, events } = fight({ extra, decks: ['draw heal', '0'] });
    play('draw heal keep');
    expect(ofType(events, 'drew-extra')).toEqual([]);
    expect(ofType(events, 'recovered')).toMatchObject([{ seat: 0, card: 'heal' }]);
  });

  test('a forced discard of no power does not raise the strength, and an empty deck gives none', () => {
    const { play, lines } = fight({ rule: { type: 'chaos', amount: 2 }, decks: ['0 3', ''] });
    play('0 3');
    expect(lines().filter((line) => line.includes('must discard'))).toEqual([
      'barbarian must discard 0.',
      'barbarian must discard 3: the strength rises to 8.',
    ]);
  });

  test('thinning names only the cards that there were', () => {
    const { play, events } = fight({ decks: [`${STRONG[0]} strike`, STRONG[1]], boon: { type: 'purge', amount: 2 } });
    play(CLEAR);
    expect(ofType(events, 'thinned').map(({ cards }) => cards)).toEqual([['strike'], []]);
  });

  test('a party summoned by the boss is never offered the village', () => {
    const { play, state, events } = fight({ decks: STRONG });
    state.steps = 1;
    play(WIN);
    events.length = 0;
    play('retreat');
    expect(ofType(events, 'phase-began').map(({ phase }) => phase)).toEqual(['deal', 'draw']);
  });
});

test('a skill goes to the hand, is turned face down after the fight and comes back in the village', () => {
  const { play, events } = fight({ decks: ['9', '0'] });
  play('9 skill retreat');
  const journeys = ofType(events, 'moved').filter(({ card }) => card === 'rage');
  expect(journeys.map(({ from, to }) => [from.zone, to.zone])).toEqual([
    ['skill', 'hand'],
    ['hand', 'used-skill'],
    ['used-skill', 'skill'],
  ]);
});

test('the boss’s fall is told stage by stage', () => {
  const { play, lines } = village({ decks: STRONG });
  play(BOSS, WIN, WIN, WIN, WIN);
  expect(lines().at(0)).toBe('The party faces the Boss. There is no way back.');
  expect(lines().slice(-2)).toEqual(['thief breaks stage 4 of 4.', 'All four stages are beaten: the Boss falls.']);
});

test('the chart counts what each hero owns, a hand included and a skill not', () => {
  const { play, game, state } = fight({ strength: 9, decks: ['1 2', '3 4'] });
  play('1 2 skill 3');
  expect(game.measure(state)).toEqual([3, 7]);
  play('4 keep');
  expect(game.measure(state)).toEqual([3, 9]);
});

describe('an obstacle', () => {
  test.each([
    ['no-redraw', { noRedraw: true, decks: STRONG }],
    ['enemy-rules', { rule: { type: 'limit', amount: 0 }, decks: STRONG }],
    ['short-deck', { decks: ['9 9 9', '0'] }],
    [undefined, { decks: STRONG }],
  ])('to a redraw cites %s', (rule, setting) => {
    const { play, game, state } = fight(setting);
    play('9 9 9');
    expect(game.obstacle(state, { type: 'redraw' })?.rule).toBe(rule);
  });

  test('says that a cleared dungeon is closed', () => {
    const { play, game, state } = fight({ decks: STRONG });
    play(CLEAR);
    expect([0, 1].map((site) => game.obstacle(state, { type: 'enter', site })?.text)).toEqual([
      'Dungeon 1A is cleared, so it is closed.',
      undefined,
    ]);
  });
});
