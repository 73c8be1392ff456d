import { describe, expect, test } from 'vitest';
import { linesOf } from '../../src/rules/core/events.ts';
import { STOCK } from '../../src/rules/hexfall/engine/content.ts';
import { siegeOf } from '../../src/rules/hexfall/engine/state.ts';
import { diceToCome } from '../../src/rules/hexfall/table/dice.ts';
import { arrange, attack, correct, enter, sitDown, slay } from './table.ts';

const wound = (monster, amount) => ({ type: 'wound', monster, amount });

describe('the unrefereed hero phase', () => {
  test('a hero is placed on any tile, and wounds add up until the monster is slain', () => {
    const table = arrange({ monsters: [['brute', 6]] });
    table.play({ type: 'place', hero: 'mage', tile: 6 }, wound(1, 1), wound(1, 2));
    expect([table.hero('mage').tile, table.state.monsters[0].health]).toEqual([6, 1]);
    expect(table.play(wound(1, 3)).kinds()).toEqual([]);
  });

  test('a seal spends its own hero’s shard and heals everyone, even if the hero has stepped out again', () => {
    const heroes = { ranger: { tile: 1, health: 1, hasShard: true }, mage: { tile: 0, health: 2, hasShard: true } };
    const table = arrange({ open: [0, 1], heroes }).play({ type: 'sealed', hero: 'ranger', tile: 0 });
    expect(table.state.openPortals).toEqual([1]);
    expect([table.hero('ranger'), table.hero('mage')]).toMatchObject([
      { health: 6, hasShard: false },
      { health: 7, hasShard: true },
    ]);
  });

  test('a failed seal hurts, and a Mage whom it fells makes the Last Stand where the party says', () => {
    const table = arrange({ open: [0, 1], heroes: { mage: { health: 2 } } });
    table.play({ type: 'seal-failed', hero: 'barbarian', tile: 0 });
    expect(table.hero('barbarian')).toMatchObject({ health: 9, rage: 1 });
    table.play({ type: 'seal-failed', hero: 'mage', tile: 0 }, { type: 'last-stand', tile: 1 });
    expect(table.state.openPortals).toEqual([0]);
  });

  test('loot is one entry, with its power-up, and a spare shard is passed on', () => {
    const table = arrange({ heroes: { warrior: { tile: 3, hasShard: true }, mage: 3 } });
    table.play({ type: 'looted', hero: 'warrior', tile: 3, face: 2 });
    expect([table.hero('warrior').powerUps, table.hero('mage').hasShard]).toEqual([['shield'], true]);
    expect(table.state.shards).toEqual([4, 5]);
  });

  test('a hero is offered what their tile allows, and a Mage with a shard cannot fail', () => {
    const heroes = { warrior: 0, mage: { tile: 0, hasShard: true }, bard: { tile: 6, health: 1 } };
    const table = arrange({ expansion: true, open: [0], heroes });
    expect(table.game.offers(table.state).flatMap(({ type, hero }) => (hero ? `${hero} ${type}` : []))).toEqual([
      'warrior sealed',
      'warrior seal-failed',
      'mage sealed',
      'bard rested',
    ]);
    expect(table.play({ type: 'rested', hero: 'bard', tile: 6 }).hero('bard').health).toBe(4);
  });

  test('deeds are not taken on the screen, during the monsters’ attacks, or from the fallen', () => {
    const takes = (table, move) => table.game.accepts(table.state, move);
    const board = { heroes: { ranger: 8, mage: { health: 0 } }, monsters: [['grunt', 8]] };
    expect(takes(arrange(board), slay(1))).toBe(true);
    expect(takes(arrange({ ...board, mode: 'play' }), slay(1))).toBe(false);
    expect(takes(arrange(board).play('monster-phase'), slay(1))).toBe(false);
    expect(takes(arrange(board), { type: 'place', hero: 'mage', tile: 8 })).toBe(false);
    expect([0, 1.5].map((amount) => takes(arrange(board), wound(1, amount)))).toEqual([false, false]);
  });
});

describe('a die whose six faces do the same', () => {
  const shield = (amount) => correct({ type: 'set-power-up', hero: 'warrior', powerUp: 'shield', amount });
  const linesIn = ({ machine, record, state }) =>
    linesOf(
      machine,
      record.entries.flatMap(({ events }) => events),
      state,
    ).map(({ text }) => text);

  test('is not asked for, whether it would miss or slay', () => {
    const match = sitDown();
    enter(match, shield(1), 'monster-phase', 1, 1, 1, 1, { type: 'take-turn', hero: 'barbarian' }, attack(3));
    expect(match.prompt.kind).toBe('choice');
    expect(linesIn(match)).toContain('Grunt 1 misses Warrior: whatever the die, −2 Attack against 4 Defense.');
    expect(linesIn(match)).toContain('Barbarian slays Grunt 3: whatever the die, +4 Attack against 2 Defense.');
  });

  test('is asked for after all, once a fix makes it matter', () => {
    const match = sitDown();
    const [first] = enter(match, shield(1), 'monster-phase', 1, 1, 1, 1);
    match.mend(first, shield(0));
    expect([match.state.steps.at(-1).check.monster, match.waiting]).toEqual([1, 4]);
  });

  test('is still rolled where the app has the dice, so that a seed deals what it always did', () => {
    const match = sitDown({}, { byHand: false });
    enter(match, shield(1), 'monster-phase');
    expect(match.record.position.drawn).toEqual({ die: 6 });
  });

  test('is asked for if it decides whether the Rogue’s Dodge is spent, or a second hero is hurt', () => {
    const rogue = arrange({ expansion: true, heroes: { rogue: 8 }, monsters: [['grunt', 8]] });
    expect(rogue.monsterPhase().prompt().kind).toBe('roll');
    const pair = arrange({ heroes: { mage: { tile: 8, health: 1 }, warrior: 8 }, monsters: [['boss', 8]] });
    expect(pair.monsterPhase().prompt().kind).toBe('roll');
  });
});

test('the dice to come are those that are then asked for', () => {
  const match = sitDown();
  enter(match, 'monster-phase', 1);
  const foreseen = diceToCome(siegeOf(match.state, STOCK));
  const asked = [];
  while (match.prompt.kind === 'roll') {
    asked.push(match.state.steps.at(-1).check);
    match.play(1);
  }
  expect(foreseen).toHaveLength(5);
  expect(foreseen).toEqual(asked);
});
