import { describe, expect, test } from 'vitest';
import { fight, loot, STRONG, WIN } from './arrange.ts';

describe('a turn', () => {
  test('redrawing discards the whole hand, any number of times, and a discarded hand does nothing', () => {
    const { play, state, heroes } = fight({ decks: ['9 9 9 5 5 5 1 0 0', '0 0 0'] });
    play('9 9 9 redraw 5 5 5 redraw 1 0 0 keep');
    expect(state.fight.total).toBe(1);
    expect(heroes[0].discard).toEqual(['9', '9', '9', '5', '5', '5']);
  });

  test('no redraw', () => {
    const { play, offered } = fight({ decks: STRONG, noRedraw: true });
    play('9 9 9');
    expect(offered()).toEqual(['keep', 'skill']);
  });

  test('with fewer than three cards left a hero draws what remains, and a redraw needs one card', () => {
    const { play, state, offered } = fight({ decks: ['0 0 0 4', '0'] });
    play('0 0 0 redraw 4');
    expect(state.fight.turns[0].cards).toEqual(['4']);
    expect(offered()).not.toContain('redraw');
  });

  test('an empty deck adds 0, and the others may still win', () => {
    const { play, state } = fight({ decks: ['', '5'] });
    play('keep 5 keep');
    expect(state.fight).toMatchObject({ result: 'won', turns: [{ power: 0 }, { power: 5 }] });
  });

  test('a hand with only one thing to do plays itself', () => {
    const { play, game, state, heroes } = fight({ decks: ['1', '1'] });
    play('1');
    expect(game.next(state).suggested).toBeUndefined();
    heroes[0].skill = null;
    expect(game.next(state).suggested).toEqual({ type: 'keep' });
  });

  test('a skill is played once a trip, never joins a deck, and is ready again in the village', () => {
    const { play, heroes, offered, state } = fight({ decks: ['1 1 1 1 1 9 9 9', '0 0 0'] });
    play('1 1 1 skill 1 1');
    expect(state.fight.total).toBe(6);
    expect(heroes[0].discard).not.toContain('rage');
    play('go-on 0 0 0 keep 9 9 9');
    expect(offered()).toEqual(['keep']);
    play('keep retreat');
    expect(heroes[0].skill).toBe('rage');
  });

  test('a card drawn by an ability must be played, may draw again, and cannot be redrawn', () => {
    const extra = [loot('draw', 1, { type: 'draw', amount: 1 })];
    const { play, state, game } = fight({ strength: 20, extra, decks: ['draw draw 0 0 4 9', '0'] });
    play('draw 0 0 keep draw');
    expect(game.next(state).kind).toBe('draw');
    play('4');
    expect(state.fight.total).toBe(6);
  });

  test('the order of play never changes the total', () => {
    const extra = [loot('echo', 1, { type: 'echo' }), loot('combo', 0, { type: 'combo', amount: 1 })];
    for (const hand of ['echo combo 4', '4 combo echo', 'combo 4 echo']) {
      const { play, state } = fight({ extra, decks: [hand, '0'] });
      play(hand, 'keep');
      expect(state.fight.total).toBe(11);
    }
  });
});

describe('a fight', () => {
  test.each([2, 3, 4])('strength counts heroes: %i', (heroes) => {
    expect(fight({ strength: 5, decks: Array(heroes).fill('0') }).state.fight.strength).toBe(3 + heroes);
  });

  test('each hero has one turn, clockwise, and short after the last is a lost fight', () => {
    const { play, state } = fight({ decks: ['2 9 9 9', '2', '1'] });
    play('9 9 9 redraw 2 keep 2 keep 1 keep');
    expect(state.fight.turns.map(({ seat }) => seat)).toEqual([0, 1, 2]);
    expect(state.fight).toMatchObject({ total: 5, strength: 6, result: 'lost' });
  });

  test('the running total is checked at the end of a turn, and equal is enough', () => {
    const { play, state } = fight({ decks: ['2', '3 0 0'] });
    play('2 keep 3 0 0');
    expect(state.fight.result).toBe('open');
    play('keep');
    expect(state.fight.result).toBe('won');
  });

  test('heroes after the final blow draw nothing', () => {
    const { play, heroes } = fight({ decks: STRONG });
    play(WIN);
    expect(heroes[1].deck).toHaveLength(12);
  });

  test('after a fight played cards are discarded, loot goes on top of them, and excess power is lost', () => {
    const { play, heroes, state } = fight({ decks: ['1', '9 9 9 0 0 0'] });
    play('1 keep 9 9 9 keep');
    expect(heroes.map(({ discard }) => discard)).toEqual([['1'], ['9', '9', '9', 'foe']]);
    expect(heroes[1].deck).not.toContain('foe');
    play('go-on');
    expect(state.fight.total).toBe(0);
  });

  test('the final blow can come through an ability', () => {
    const extra = [loot('rally', 0, { type: 'rally', amount: 5 })];
    const { play, heroes } = fight({ extra, decks: ['rally', '0'] });
    play('rally keep 0 keep');
    expect(heroes[1].discard).toContain('foe');
  });

  test('holding back: a hero may give up a winning hand to steer the loot', () => {
    const { play, heroes } = fight({ decks: ['9 9 9 0', '5'] });
    play('9 9 9 redraw 0 keep 5 keep');
    expect(heroes[1].discard).toContain('foe');
  });

  test('the first-player marker passes one seat after every fight, won or lost', () => {
    const { play, state } = fight({ decks: ['9', '0', '0'] });
    play('9 keep');
    expect(state.first).toBe(1);
    play('go-on 0 keep 0 keep keep');
    expect(state).toMatchObject({ first: 2, step: 'village' });
  });
});

describe('abilities', () => {
  /** What the first hero's turn adds, then the last's, each holding the card with a 0 and a 3. */
  function powers(ability, rule = undefined) {
    const { play, state } = fight({
      strength: 90,
      rule,
      extra: [loot('card', 1, ability)],
      decks: ['card 0 3', 'card 0 3 9 9 9'],
    });
    play('card 0 3 keep 9 9 9 redraw card 0 3 keep');
    return state.fight.turns.map(({ power }) => power);
  }

  test.each([
    [{ type: 'combo', amount: 2 }, [8, 8]],
    [{ type: 'salvage', amount: 2 }, [6, 6]],
    [{ type: 'lead', amount: 2 }, [6, 4]],
    [{ type: 'finish', amount: 2 }, [4, 6]],
    [{ type: 'steady', amount: 2 }, [6, 4]],
    [{ type: 'gambit', amount: 2 }, [4, 6]],
    [{ type: 'rally', amount: 2 }, [4, 6]],
    [{ type: 'echo' }, [7, 7]],
    [{ type: 'bonus', amount: 2, hero: 'Thief' }, [4, 6]],
  ])('%j', (ability, expected) => {
    expect(powers(ability)).toEqual(expected);
    expect(powers(ability, { type: 'silence' })).toEqual([4, 4]);
  });

  test.each([
    [{ type: 'armour', amount: 2 }, 5],
    [{ type: 'ward', amount: 1 }, 3],
    [{ type: 'cap', amount: 2 }, 4],
    [{ type: 'curse', amount: 3 }, 4],
    [{ type: 'armour', amount: 9 }, 0],
  ])('the rule %j covers bonuses, and a turn never adds less than 0', (rule, expected) => {
    expect(powers({ type: 'echo' }, rule)[0]).toBe(expected);
  });

  test('recovery waits for the fight to end, so no card is played twice in it, and it misses the new loot', () => {
    const extra = [loot('herb', 1, { type: 'recover', amount: 1 })];
    const { play, heroes } = fight({ strength: 2, extra, decks: ['0 0 0 herb 0 0', '1'] });
    play('0 0 0 redraw herb 0 0 keep');
    expect(heroes[0].deck).toEqual([]);
    play('1 keep');
    expect(heroes[0].deck).toEqual(['herb']);
  });

  test('healing gives each hero their strongest discard, but not the loot just won', () => {
    const extra = [loot('heal', 0, { type: 'heal', amount: 1 })];
    const { play, heroes } = fight({ extra, decks: ['heal 4 0', '1 0 0'] });
    play('heal 4 0 keep 1 0 0 keep');
    expect(heroes.map(({ deck }) => deck)).toEqual([['4'], ['1']]);
  });
});

describe('enemy rules', () => {
  test('forced discards take what is there, and come again in a rematch', () => {
    const { play, heroes, state } = fight({ rule: { type: 'drain', amount: 2 }, decks: ['9 9 0', '9'] });
    play('9 9 9');
    expect(heroes.map(({ discard }) => discard)).toEqual([['9', '9'], ['9']]);
    play('0 keep keep', 0);
    expect(state).toMatchObject({ step: 'forced-discard', fight: { strength: 5 } });
  });

  test('chaos adds the power discarded to the strength', () => {
    const { play, state } = fight({ rule: { type: 'chaos', amount: 1 }, decks: ['3 0', '4 0'] });
    play('3 4');
    expect(state.fight.strength).toBe(12);
  });

  test.each([
    ['hand', [2, 2]],
    ['ambush', [2, 3]],
  ])('%s sets the size of hands', (type, sizes) => {
    const { play, state } = fight({ rule: { type, amount: 2 }, decks: ['0 0 0 0', '0 0 0 0'] });
    play('0 0 keep', Array(sizes[1]).fill('0'));
    expect(state.step).toBe('hand');
    expect(state.fight.turns.map(({ cards }) => cards.length)).toEqual(sizes);
  });

  test('a limit stops further redraws', () => {
    const { play, offered } = fight({ rule: { type: 'limit', amount: 1 }, decks: STRONG });
    play('9 9 9 redraw 9 9 9');
    expect(offered()).not.toContain('redraw');
  });

  test('each redraw enrages', () => {
    const { play, state } = fight({ rule: { type: 'enrage', amount: 2 }, decks: STRONG });
    play('9 9 9 redraw 9 9 9 redraw');
    expect(state.fight.strength).toBe(9);
  });

  test('face-up cards elsewhere do nothing, the boss’s armour included', () => {
    const { play, state } = fight({ decks: ['3', '0'] });
    play('3 keep');
    expect(state.fight.total).toBe(3);
  });
});

test.each(['cleric strike', 'strike cleric'])('of equals just played, the ability is recovered: %s', (hand) => {
  const { play, heroes } = fight({ strength: 2, decks: [hand, '0'] });
  play(hand, 'keep');
  expect(heroes[0].deck).toEqual(['cleric']);
});

test('a hero with no cards adds nothing from an earlier hero’s help', () => {
  const { play, state } = fight({ decks: ['bard', ''] });
  play('bard keep keep');
  expect(state.fight.total).toBe(1);
});
