import { describe, expect, test } from 'vitest';
import { createRng, shuffled } from '../../src/rules/core/chance.ts';
import { clone } from '../../src/rules/core/json.ts';
import { STOCK } from '../../src/rules/hexfall/engine/content.ts';
import { siegeOf } from '../../src/rules/hexfall/engine/state.ts';
import { differenceOf, withChange } from '../../src/rules/hexfall/table/draft.ts';
import { arrange, correct, slay } from './table.ts';

const health = (hero, amount) => ({ type: 'set-health', hero, amount });
const put = (hero, tile) => ({ type: 'put-hero', hero, tile });
const sealed = (tile) => ({ type: 'set-portal', tile, isOpen: false });
const monsterHealth = (monster, amount) => ({ type: 'set-monster-health', monster, amount });

function draftOf({ state }, ...steps) {
  const siege = siegeOf(clone(state), STOCK);
  return steps.reduce((draft, step) => withChange(siege, draft, step), { base: siege.state, edited: siege.state });
}
const differenceAfter = (table, ...steps) => differenceOf(siegeOf(table.state, STOCK), draftOf(table, ...steps));

describe('a correction sets what was typed, and nothing else', () => {
  test('Health to 0 and back keeps power-ups and the shard, in one draft or in two', () => {
    const table = arrange({ heroes: { ranger: { health: 1, hasShard: true, powerUps: ['speed'] } } });
    const before = clone(table.state);
    expect(differenceAfter(table, health('ranger', 0), health('ranger', 1))).toEqual([]);
    expect(table.play(correct(health('ranger', 0)), correct(health('ranger', 1))).state).toEqual(before);
  });

  test('the Mage at 0 seals no portal', () => {
    const table = arrange({ open: [0, 1] })
      .play(correct(health('mage', 0)))
      .settle();
    expect([table.hero('mage').health, table.state.openPortals]).toEqual([0, [0, 1]]);
  });

  test('Health 3 and Sealed give 3, in either order, and no shard is spent', () => {
    for (const steps of [
      [health('ranger', 3), sealed(0)],
      [sealed(0), health('ranger', 3)],
    ]) {
      const table = arrange({ open: [0, 1], heroes: { ranger: { tile: 0, hasShard: true } } });
      table.play(correct(...differenceAfter(table, ...steps)));
      expect(table.state.openPortals).toEqual([1]);
      expect(table.hero('ranger')).toMatchObject({ health: 3, hasShard: true });
    }
  });

  test('the same things typed in any order are the same entry', () => {
    const monsters = [
      ['grunt', 6],
      ['boss', 7],
    ];
    const table = arrange({ open: [0, 1], monsters });
    const steps = [
      health('mage', 0),
      put('mage', 3),
      { type: 'set-shard', hero: 'mage', isHeld: true },
      sealed(0),
      sealed(1),
      monsterHealth(1, 0),
      { type: 'put-monster', monster: 2, tile: 9 },
      monsterHealth(2, 3),
      { type: 'add-monster', kind: 'brute', tile: 8 },
    ];
    const rng = createRng('any order');
    const difference = differenceAfter(table, ...steps);
    expect(difference).toHaveLength(steps.length);
    expect(difference).toEqual(expect.arrayContaining(steps));
    for (let count = 0; count < 20; count++)
      expect(differenceAfter(table, ...shuffled(steps, rng))).toEqual(difference);
    expect(table.play(correct(...difference)).kinds()).toEqual(['boss@9', 'brute@8']);
    expect(table.state.shards).toEqual([3, 4, 5]);
  });

  test('a monster can be stepped through 0, and one that is added can be wounded or slain in the same draft', () => {
    const table = arrange({ boss: 'waiting', monsters: [['grunt', 6]] });
    expect(differenceAfter(table, monsterHealth(1, 0), monsterHealth(1, 2))).toEqual([]);
    const boss = { type: 'add-monster', kind: 'boss', tile: 8 };
    expect(differenceAfter(table, boss, monsterHealth(2, 5))).toEqual([{ ...boss, health: 5 }]);
    expect(table.play(correct(...differenceAfter(table, boss, monsterHealth(2, 0)))).prompt().scores).toEqual([1]);
  });

  test('a draft holds only its own changes when the game moves under it', () => {
    const monsters = [
      ['grunt', 6],
      ['grunt', 7],
    ];
    const table = arrange({ monsters });
    const draft = draftOf(table, health('mage', 3), monsterHealth(1, 1));
    table.play(
      slay(1),
      { type: 'place', hero: 'mage', tile: 9 },
      correct({ type: 'add-monster', kind: 'grunt', tile: 8 }),
    );
    expect(differenceOf(siegeOf(table.state, STOCK), draft)).toEqual([health('mage', 3)]);
  });
});

describe('while a monster’s die is awaited', () => {
  const attacked = (kind, heroes) =>
    arrange({ heroes, monsters: [[kind, 8]] })
      .play('monster-phase')
      .settle();

  test('a hero who is moved away is not hit', () => {
    const table = attacked('brute', { ranger: 8 }).play(correct(put('ranger', 9)));
    expect([table.prompt().kind, table.hero('ranger').health]).toEqual(['choice', 10]);
  });

  test('the hero who is left there is hit instead', () => {
    const table = attacked('brute', { warrior: 8, ranger: 8 }).play(correct(put('warrior', 9)), 6);
    expect([table.hero('warrior').health, table.hero('ranger').health]).toEqual([12, 5]);
  });

  test('the Boss hits those who are on its tile now', () => {
    const table = attacked('boss', { ranger: 8 }).play(correct(put('ranger', 9), put('barbarian', 8)), 1);
    expect([table.hero('ranger').health, table.hero('barbarian').health]).toEqual([10, 11]);
  });

  test('a monster that is taken off rolls nothing, and nothing spawns again', () => {
    const table = arrange({ open: [0], heroes: { ranger: 8 }, monsters: [['grunt', 8]] }).play('monster-phase');
    table.play(correct(monsterHealth(1, 0)));
    expect([table.kinds(), table.prompt().kind]).toEqual([['brute@1'], 'choice']);
  });
});

test('corrections are for the table only, within limits, and within the box', () => {
  const { game, state, play } = arrange({ boss: 'waiting' });
  const takes = (...changes) => game.accepts(state, correct(...changes));
  expect([8, 9, -1, 1.5].map((amount) => takes(health('mage', amount)))).toEqual([true, false, false, false]);
  const boss = { type: 'add-monster', kind: 'boss', tile: 8 };
  expect([takes(boss), takes(boss, boss), takes()]).toEqual([true, false, false]);
  play({ type: 'set-mode', mode: 'play' });
  expect([game.mode(state), takes(health('mage', 8))]).toEqual(['play', false]);
});
