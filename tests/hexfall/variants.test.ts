import { describe, expect, test } from 'vitest';
import { clone } from '../../src/rules/core/json.ts';
import { optionsWith } from '../../src/rules/hexfall/board/layouts.ts';
import { MAPS } from '../../src/rules/hexfall/board/maps.ts';
import { STOCK } from '../../src/rules/hexfall/engine/content.ts';
import { createGame } from '../../src/rules/hexfall/engine/game.ts';
import { arrange, attack, correct, FALLEN, slay, walk } from './table.ts';

const order = (monster, to, aim) => ({ type: 'order', monster, to, aim, target: to });
const ordersOf = (table) => table.offers('order').map(({ to, aim }) => `${to} ${aim}`);

describe('the Overseer', () => {
  test('has a seat and a side beside the four heroes, and wins when they lose', () => {
    const table = arrange({ overseer: true, heroes: { warrior: FALLEN, ranger: FALLEN, mage: FALLEN } });
    expect(table.game.sides(table.state).map(({ seats }) => seats)).toEqual([[0, 1, 2, 3], [4]]);
    expect(table.play(correct({ type: 'set-health', hero: 'barbarian', amount: 0 })).prompt().scores).toEqual([0, 1]);
  });

  test('picks any path of the usual length, stopping only on a target', () => {
    const table = arrange({
      overseer: true,
      heroes: { warrior: 8 },
      monsters: [
        ['grunt', 8],
        ['boss', 9],
      ],
    }).play('monster-phase');
    expect(table.prompt()).toEqual({ kind: 'choice', seat: 4, moves: expect.anything(), purpose: expect.anything() });
    expect(ordersOf(table)).toEqual(['7 nobody', '8 heroes', '9 nobody']);
    expect(ordersOf(table.play(order(1, 7, 'nobody')))).toEqual(['7 nobody', '8 heroes', '11 nobody']);
  });

  test('may attack a village with heroes in it, unless heroes shield villages', () => {
    const offered = (heroesShieldVillages) =>
      ordersOf(arrange({ overseer: true, heroesShieldVillages, monsters: [['grunt', 13]] }).play('monster-phase'));
    expect(offered(false)).toContain('14 village');
    expect(offered(true)).toEqual(['12 nobody', '14 heroes', '14 nobody']);
  });

  test('chooses who is hit, and between spawn points', () => {
    const table = arrange({ overseer: true, heroes: { warrior: 8, mage: 8 }, monsters: [['brute', 8]] }).play(
      'monster-phase',
      order(1, 8, 'heroes'),
    );
    expect([table.prompt().seat, table.offers('defend').length]).toEqual([4, 2]);
    const spawn = arrange({ overseer: true, board: 'PPRPRRVVV', boss: 'waiting' }).play('monster-phase');
    expect([spawn.prompt().seat, spawn.offers('spawn-at').length]).toEqual([4, 2]);
  });

  test('the Boss, sent at a village, hits it and every hero there', () => {
    const table = arrange({ overseer: true, monsters: [['boss', 13]] }).monsterPhase(order(1, 14, 'village'), 6);
    expect([table.villages(), table.hero('warrior').health]).toEqual([[0, 3, 3], 7]);
  });

  test('games default to Bottleneck, and heroes shield villages where portals touch two', () => {
    expect(optionsWith({ overseer: true }).board).toBe(MAPS[1].board);
    const shielded = MAPS.filter(({ board }) => optionsWith({ overseer: true, board }).heroesShieldVillages);
    expect(shielded.map(({ id }) => id)).toEqual(['basic', 'crossroads', 'trident-pass']);
  });
});

describe('the expansion', () => {
  const expanded = (position) => arrange({ expansion: true, ...position });

  test('six heroes play, and each portal starts with two Grunts and spawns two', () => {
    const state = createGame(STOCK).setup(optionsWith({ expansion: true }));
    expect([state.heroes.length, state.monsters.length]).toEqual([6, 6]);
    expect(
      expanded({ open: [0, 1], boss: 'waiting' })
        .monsterPhase()
        .kinds(),
    ).toEqual(['brute@1', 'brute@1', 'brute@2', 'brute@2']);
  });

  test('the Rogue ignores one monster attack a round, but not a failed seal', () => {
    const table = expanded({
      heroes: { rogue: 8 },
      monsters: [
        ['brute', 8],
        ['brute', 8],
        ['brute', 8],
      ],
    });
    expect(table.monsterPhase(1, 6, 3).hero('rogue').health).toBe(7);
    expect(
      expanded({ open: [0], heroes: { rogue: 0 } })
        .turn('rogue', 'seal', 1)
        .hero('rogue').health,
    ).toBe(4);
  });

  test('the Bard gives another hero on the tile +2 Attack, once a round, for that round', () => {
    const table = expanded({ heroes: { bard: 8, mage: 8, rogue: 8 }, monsters: [['boss', 8]] }).turn('bard');
    expect(table.offers('inspire').map(({ hero }) => hero)).toEqual(['mage', 'rogue']);
    table.play({ type: 'inspire', hero: 'mage' }, 'end-turn').turn('mage', attack(1), 3);
    expect([table.state.monsters[0].health, table.turn('rogue').offers('inspire')]).toEqual([5, []]);
    expect(table.monsterPhase(1).hero('mage').isInspired).toBe(false);
  });

  test('a Temple heals 3 for an action, until three monsters stand on it', () => {
    const table = expanded({
      heroes: { mage: { tile: 7, health: 2 } },
      monsters: [
        ['grunt', 12],
        ['grunt', 12],
      ],
    });
    expect(table.turn('mage', walk(6), 'rest').hero('mage').health).toBe(5);
    expect(table.monsterPhase().state.temples).toEqual([6, 13]);
    expect(
      expanded({
        monsters: [
          ['grunt', 12],
          ['grunt', 12],
          ['grunt', 12],
        ],
      }).monsterPhase().state.temples,
    ).toEqual([6]);
  });

  test('the Ancient One follows the Boss, on the nearest Temple even if destroyed, and must be slain', () => {
    const table = expanded({ monsters: [['boss', 8]] }).play(slay(1));
    table.state.temples = [];
    expect(table.prompt().kind).toBe('choice');
    expect(table.monsterPhase().kinds()).toEqual(['ancient@8']);
    expect(table.play(slay(1)).prompt().scores).toEqual([1]);
  });

  test('one roll hits every hero on or beside its tile; it destroys a village under it, and those beside take 1', () => {
    const table = expanded({ monsters: [['ancient', 12]] }).monsterPhase(1);
    expect(table.villages()).toEqual([0, 2, 3]);
    expect(table.state.heroes.map(({ health }) => health)).toEqual([11, 7, 8, 14, 9, 8]);
  });
});

describe('another printing', () => {
  test('edited figures are the ones played with', () => {
    const content = clone(STOCK);
    content.monsters.normal.grunt.attack = 3;
    content.heroes.ranger.health = 20;
    expect(
      arrange({ content, heroes: { ranger: 8 }, monsters: [['grunt', 8]] })
        .monsterPhase(6)
        .hero('ranger').health,
    ).toBe(12);
  });
});
