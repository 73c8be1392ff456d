import { describe, expect, test } from 'vitest';
import { Match } from '../../src/rules/core/match.ts';
import { STOCK } from '../../src/rules/hero-realms/cards/content.ts';
import { victimsOf } from '../../src/rules/hero-realms/engine/formats.ts';
import { createGame } from '../../src/rules/hero-realms/engine/game.ts';
import { arrange, NAMES } from './arrange.ts';

const seatsOf = (moves) => moves.map(({ seat }) => seat);
const thug = { inPlay: ['Street Thug'] };

test.each([
  ['duel', 1, [5, 3], [50, 50]],
  ['free-for-all', 3, [4, 5, 5, 3], [50, 50, 50, 50]],
  ['first-blood', 0, [3, 4, 5], [50, 50, 50]],
  ['last-standing', 1, [5, 3, 4], [50, 50, 50]],
  ['hydra', 3, [5, 5, 3, 3], [75, 75, 75, 75]],
  ['emperor', 0, [3, 3, 3, 5, 5, 5], [50, 60, 50, 50, 60, 50]],
])('first hands and health in %s', (format, first, hands, health) => {
  const options = { format, first, names: NAMES.slice(0, hands.length) };
  const { state } = Match.start(createGame(STOCK), {
    mode: 'play',
    options,
    seed: 's',
    controllers: [],
    byHand: false,
  });
  expect([state.hands.map(({ length }) => length), state.health]).toEqual([hands, health]);
  expect(state.hands[state.active]).toHaveLength(3);
});

describe('Free-For-All', () => {
  const seating = { format: 'free-for-all', players: 4 };

  test('combat may be split, and a guard protects only its owner', () => {
    const table = arrange([{}, { inPlay: ['Orc Grunt'] }], seating).with({ combat: 5 });
    expect(seatsOf(table.offered('attack'))).toEqual([2, 3]);
    expect(table.attack(2, 2).attack(3, 3).state.health).toEqual([50, 50, 48, 47]);
  });

  test('a defeated player’s cards leave the game, and their turn is skipped', () => {
    const table = arrange([{}, { ...thug, hand: ['Fire Gem'] }], seating)
      .with({ combat: 60 })
      .attack(1, 50);
    expect([table.offered('attack-champion'), table.state.market.stack.length]).toEqual([[], 16]);
    expect(table.end().state.active).toBe(2);
  });
});

describe('Hunter', () => {
  test('you attack or target only the player on your left, and the champions of both neighbours', () => {
    const table = arrange([{ hand: ['Wolf Form'] }, thug, thug, thug], { format: 'first-blood', players: 4 }).playAll();
    expect([seatsOf(table.offered('attack')), seatsOf(table.offered('attack-champion'))]).toEqual([[1], [1, 3]]);
    expect(table.state.players.map(({ owes }) => owes)).toEqual([0, 1, 0, 0]);
  });

  test('in First Blood, the first victim’s right neighbour wins', () => {
    const table = arrange([], { format: 'first-blood', players: 4, first: 3 }).with({ combat: 50 });
    expect(table.attack(0, 50).prompt.scores).toEqual([0, 0, 0, 1]);
  });

  test('in Last One Standing, the hunter gains 10 health and a card, and the ring closes', () => {
    const table = arrange([{ deck: ['Ruby'] }], { format: 'last-standing', players: 3 })
      .with({ combat: 100 })
      .attack(1, 50);
    expect([table.state.health, table.state.hands[0]]).toEqual([[60, 0, 50], ['Ruby']]);
    expect(table.attack(2, 50).prompt.scores).toEqual([1, 0, 0]);
  });
});

describe('Hydra', () => {
  const seating = { format: 'hydra', players: 4, row: ['Dire Wolf'] };

  test('a team shares its health, and falls together', () => {
    const table = arrange([{ hand: ['Command'] }], seating)
      .playAll()
      .attack(3, 3);
    expect(table.state.health).toEqual([79, 79, 72, 72]);
    expect(table.with({ combat: 72 }).attack(2, 72).prompt.scores).toEqual([1, 0]);
  });

  test('teammates pool gold for a card that the buyer keeps, and combat against a champion', () => {
    const table = arrange([{}, {}, thug], seating).with({ gold: 4, combat: 3 }).end().with({ gold: 2, combat: 1 });
    table.buy('Dire Wolf').do({ type: 'attack-champion', seat: 2, card: 'Street Thug' });
    expect(table.state.players.slice(0, 2)).toMatchObject([
      { gold: 1, combat: 0, discard: [] },
      { gold: 0, combat: 0, discard: ['Dire Wolf'] },
    ]);
  });

  test('a teammate’s cards are not your allies', () => {
    const { state } = arrange([{ hand: ['Profit'] }, { hand: ['Profit'] }], seating)
      .playAll()
      .end()
      .playAll();
    expect(state.players.map(({ combat }) => combat)).toEqual([0, 0, 0, 0]);
  });

  test('either teammate’s guard shields the team and both players’ champions', () => {
    const table = arrange([{}, {}, thug, { inPlay: ['Orc Grunt'] }], seating).with({ combat: 9 });
    expect([...table.offered('attack'), ...table.offered('attack-champion')]).toEqual([
      { type: 'attack-champion', seat: 3, card: 'Orc Grunt' },
    ]);
  });

  test('a shared turn passes back and forth, and ends when both are done', () => {
    const table = arrange([{ hand: ['Gold'] }], seating)
      .do({ type: 'hand-over', seat: 1 })
      .end();
    expect([table.state.active, table.state.turn]).toEqual([0, 1]);
    table.playAll().end();
    expect([table.state.active, table.state.turn]).toEqual([2, 2]);
  });
});

describe('Emperor', () => {
  const seating = { format: 'emperor', players: 6 };

  test('a flank faces the enemy opposite and then the emperor, who faces everyone', () => {
    const { state } = arrange([], seating);
    expect([0, 1, 2].map((seat) => victimsOf(state, seat))).toEqual([[5], [3, 4, 5], [3]]);
    state.health[5] = 0;
    expect([0, 1, 2].map((seat) => victimsOf(state, seat))).toEqual([[4], [3, 4], [3]]);
  });

  test('pools and guards are personal', () => {
    const table = arrange([{}, {}, {}, { inPlay: ['Orc Grunt'] }], seating)
      .with({ combat: 9 })
      .end()
      .with({ combat: 1 });
    expect(table.offered('attack')).toEqual([4, 5].map((seat) => ({ type: 'attack', seat, amount: 1 })));
  });

  test('1 gold passes a card to an adjacent teammate’s discard pile', () => {
    const table = arrange([{ discard: ['Spark'] }], seating).with({ gold: 1 });
    expect(table.offered('give')).toEqual([{ type: 'give', seat: 1, card: 'Spark' }]);
    expect(table.do(table.offered('give')[0]).state.players.slice(0, 2)).toMatchObject([
      { gold: 0, owned: [] },
      { discard: ['Spark'] },
    ]);
  });

  test('a defeated flank may leave a card to their emperor, whose fall loses the game', () => {
    const table = arrange([{}, {}, {}, {}, {}, { deck: ['Spark'] }], seating)
      .with({ combat: 110 })
      .attack(5, 50);
    expect(table.prompt).toMatchObject({ seat: 5, moves: [{ type: 'bequeath', card: 'Spark' }, { type: 'decline' }] });
    expect(table.do(table.prompt.moves[0]).state.players[4].discard).toEqual(['Spark']);
    expect(table.attack(4, 60).prompt.scores).toEqual([1, 0]);
  });
});
