import { describe, expect, test } from 'vitest';
import { linesOf } from '../../src/rules/core/events.ts';
import { poolOf } from '../../src/rules/hero-realms/table/state.ts';
import { isOpenToAttack, isTurnInDoubt, likelyVictim, whoseTurn } from '../../src/rules/hero-realms/table/turns.ts';
import { add, buy, cards, damage, endTurn, gold, heal, OPEN, sitDown } from './sit-down.ts';

const turnAfter = (...game) => whoseTurn(cards, sitDown(...game).state);
const aimOf = ({ state }) => [whoseTurn(cards, state), likelyVictim(cards, state)];
const offered = ({ state }) => [...state.names.keys()].filter((seat) => isOpenToAttack(cards, state, seat));
const STRICT = { isStrict: true };

describe('a table that never ends a turn', () => {
  test.each([
    ['nothing', [], 0],
    ['Ann’s attack', [damage(1, 3)], 1],
    ['Bo’s attack, after a turn of Ann’s with no entry', [damage(0, 3)], 0],
    ['Bo’s healing', [heal(1, 3)], 1],
    ['Ann’s attack and then her healing', [damage(1, 3), heal(0, 2)], 1],
    ['a correction', [{ type: 'set-health', seat: 1, amount: 9 }], 0],
    ['an attack with combat left', [add(0, 'combat', 5), damage(1, 3)], 0],
    ['an attack with gold for a Fire Gem', [OPEN, gold(0, 2), damage(1, 3)], 0],
    ['an attack and the last of the gold', [OPEN, gold(0, 2), damage(1, 3), buy(0, 'Fire Gem')], 1],
    ['an attack with gold and no market to spend it in', [gold(0, 2), damage(1, 3)], 1],
  ])('in a duel, knows whose turn it is after %s', (_, moves, seat) => {
    expect(turnAfter('duel', 2, moves)).toBe(seat);
  });

  test('in Hunter, is aimed at each prey in turn, and catches up after a turn with no attack', () => {
    const match = sitDown('last-standing', 4, []);
    expect([aimOf(match), offered(match)]).toEqual([
      [0, 1],
      [0, 1, 2, 3],
    ]);
    match.play(damage(1, 4));
    expect(aimOf(match)).toEqual([1, 2]);
    match.play(damage(3, 4));
    expect(aimOf(match)).toEqual([3, 0]);
    match.play(damage(0, 50));
    expect(aimOf(match)).toEqual([1, 2]);
  });

  test('in Free-For-All, claims no turn after a blow, until it is told or two are left', () => {
    const match = sitDown('free-for-all', 3, [damage(2, 4), damage(1, 2)]);
    expect([isTurnInDoubt(cards, match.state), aimOf(match)]).toEqual([true, [0, 1]]);
    match.play(endTurn(0));
    expect([isTurnInDoubt(cards, match.state), aimOf(match)]).toEqual([false, [1, 2]]);
    match.play(damage(2, 46));
    expect([isTurnInDoubt(cards, match.state), aimOf(match)]).toEqual([false, [0, 1]]);
  });

  test('in Emperor, gives each of a team an attack before the other team', () => {
    const match = sitDown('emperor', 6, []);
    const aims = [5, 4, 3].map((victim) => {
      match.play(damage(victim, 2));
      return aimOf(match);
    });
    expect(aims).toEqual([
      [1, 5],
      [2, 3],
      [3, 2],
    ]);
  });
});

describe('full bookkeeping', () => {
  test('keeps a turn until it is ended, and offers only its victims', () => {
    const match = sitDown('first-blood', 4, [damage(1, 4), heal(2, 1)], STRICT);
    expect([aimOf(match), offered(match)]).toEqual([[0, 1], [1]]);
    match.play(endTurn(0));
    expect([aimOf(match), offered(match)]).toEqual([[1, 2], [2]]);
  });

  test('can be switched on and off in mid-game without moving the turn', () => {
    const strict = (isStrict) => ({ type: 'set-strict', isStrict });
    expect(turnAfter('duel', 2, [damage(1, 4), strict(true)])).toBe(1);
    expect(turnAfter('duel', 2, [damage(1, 4), strict(false)], STRICT)).toBe(0);
  });

  test('passes over the fallen, and from team to team', () => {
    expect(turnAfter('free-for-all', 4, [damage(1, 50), endTurn(0)], STRICT)).toBe(2);
    expect(turnAfter('hydra', 4, [endTurn(0)], STRICT)).toBe(2);
  });
});

describe('gold and combat', () => {
  test.each([
    ['is ended', endTurn(0)],
    ['passes unsaid', damage(0, 3)],
  ])('are lost when the turn %s, and come back with Undo', (_, move) => {
    const match = sitDown('duel', 2, [gold(0, 2), add(0, 'combat', 3), move]);
    expect(match.state.thisTurn).toMatchObject({ seat: 1, gold: [0, 0], combat: [0, 0] });
    expect(linesOf(match.machine, match.record.entries.at(-1).events, match.state)[0].text).toBe(
      'Ann loses 2 gold and 3 combat unspent.',
    );
    match.undo();
    expect(match.state.thisTurn).toMatchObject({ seat: 0, gold: [2, 0], combat: [3, 0] });
  });

  test('are shared in Hydra, and personal in Emperor', () => {
    const goldOf = (format, players) =>
      poolOf(sitDown(format, players, [gold(0, 3), add(1, 'gold', 2)]).state, 0, 'gold');
    expect([goldOf('hydra', 4), goldOf('emperor', 6)]).toEqual([5, 3]);
  });
});
