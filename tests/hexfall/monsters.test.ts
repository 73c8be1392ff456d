import { describe, expect, test } from 'vitest';
import { optionsWith } from '../../src/rules/hexfall/board/layouts.ts';
import { STOCK } from '../../src/rules/hexfall/engine/content.ts';
import { createGame } from '../../src/rules/hexfall/engine/game.ts';
import { exposedVillages } from '../../src/rules/hexfall/engine/setup.ts';
import { addMonster } from '../../src/rules/hexfall/engine/spawning.ts';
import { siegeOf } from '../../src/rules/hexfall/engine/state.ts';
import { monsterName } from '../../src/rules/hexfall/text/names.ts';
import { HEXFALL } from '../../src/transfer/format-1/hexfall.ts';
import { arrange, attack, correct, FALLEN, slay, walk } from './table.ts';

const grunts = (count, tile) => Array.from({ length: count }, () => ['grunt', tile]);

test('each kind is numbered from 1, as its standees are, and a slain monster’s number is used again', () => {
  const table = arrange({ monsters: [...grunts(8, 6), ['boss', 6], ['brute', 7]], open: [0] });
  table.play(slay(3)).monsterPhase();
  expect(table.state.monsters.filter(({ kind }) => kind === 'brute').map(monsterName)).toEqual(['Brute 1', 'Brute 2']);
  expect(addMonster(siegeOf(table.state, STOCK), 'grunt', 6)).toMatchObject({ id: 11, number: 3 });
});

test('a game of format 1 keeps the numbers that a standee has', () => {
  const monsters = [2, 9, 1, 12].map((id, index) => ({ id, kind: index < 2 ? 'grunt' : 'brute' }));
  const state = HEXFALL.state({ options: { expansion: false }, monsters }, 'table');
  expect(state.monsters.map(monsterName)).toEqual(['Grunt 2', 'Grunt 1', 'Brute 1', 'Brute 2']);
});

describe('setting up', () => {
  const game = createGame(STOCK);

  test('all four heroes play, with a Grunt on each portal and a shard on each ruin', () => {
    const state = game.setup(optionsWith({}));
    const { sites } = siegeOf(state, STOCK).board;
    expect(state.heroes.map(({ id, health }) => `${id} ${health}`)).toEqual([
      'warrior 12',
      'ranger 10',
      'mage 8',
      'barbarian 14',
    ]);
    expect(state.monsters.map(({ tile }) => tile)).toEqual(sites.portal);
    expect(state.shards).toEqual(sites.ruin);
  });

  test('heroes may share a village, and an empty one beside a portal is warned of and loses 2 in round 1', () => {
    const state = game.setup(optionsWith({}));
    const [first, second] = state.villages;
    game.apply(state, { type: 'start-at', hero: 'warrior', tile: second.tile });
    expect(exposedVillages(siegeOf(state, STOCK))).toEqual([first.tile]);
    game.apply(state, { type: 'monster-phase' });
    for (let prompt = game.next(state); state.steps.length > 1; prompt = game.next(state))
      game.apply(state, prompt.suggested ?? 1);
    expect(state.monsters).toHaveLength(6);
    expect([state.round, state.villages[0].health]).toEqual([1, 1]);
  });
});

test('an empty village is not warned of while a hero is as near to its portal', () => {
  const exposed = (tile) => {
    const heroes = { warrior: tile, ranger: 8, mage: 8, barbarian: 8 };
    return exposedVillages(siegeOf(arrange({ board: 'VPVRPPRRV', open: [1], heroes }).state, STOCK));
  };
  expect([exposed(2), exposed(8)]).toEqual([[], [0, 2]]);
});

describe('spawning', () => {
  test('each open portal spawns a Grunt, which moves in the same phase', () => {
    expect(
      arrange({ open: [0, 1, 2], boss: 'waiting' })
        .monsterPhase()
        .kinds(),
    ).toEqual(['grunt@1', 'grunt@2', 'grunt@3']);
  });

  test('after the first seal Brutes spawn, and the Grunts remain', () => {
    const table = arrange({ open: [0, 1], boss: 'waiting', monsters: grunts(1, 6) });
    expect(table.monsterPhase().kinds()).toEqual(['grunt@7', 'brute@1', 'brute@2']);
  });

  test('out of figures, the players choose which portal misses out, and the slain return to the supply', () => {
    const table = arrange({ open: [0, 1, 2], boss: 'waiting', monsters: grunts(7, 6) }).play('monster-phase');
    expect(table.prompt()).toMatchObject({ suggested: { type: 'spawn-at', tile: 0 }, sharedWith: [0, 1, 2, 3] });
    table.play({ type: 'spawn-at', tile: 2 });
    expect(table.kinds().slice(7)).toEqual(['grunt@3']);
    expect(table.monsterPhase().kinds()).toHaveLength(8);
    expect(table.play(slay(1)).monsterPhase().kinds()).toHaveLength(8);
  });

  test('the Boss comes alone to the open portal, then a Brute a round, alive or dead', () => {
    const table = arrange({ open: [0], boss: 'waiting' });
    expect(table.monsterPhase().kinds()).toEqual(['boss@2']);
    expect(table.monsterPhase().kinds()).toEqual(['boss@4', 'brute@1']);
    table.play(slay(1));
    expect(table.monsterPhase().kinds()).toEqual(['brute@2', 'brute@1']);
  });

  test('with every portal sealed, the Boss comes to the ruin nearest the last, looted or not, and no Brute follows', () => {
    const table = arrange({ boss: 'waiting' });
    table.state.shards = [];
    expect(table.monsterPhase().kinds()).toEqual(['boss@5']);
    expect(table.monsterPhase().kinds()).toEqual(['boss@7']);
  });

  test('the players break a tie between ruins', () => {
    expect(
      arrange({ board: 'PPRPRRVVV', boss: 'waiting' })
        .play('monster-phase')
        .offers('spawn-at')
        .map(({ tile }) => tile),
    ).toEqual([2, 4]);
  });
});

describe('targets and moves', () => {
  test('a monster goes for a nearer village, but for a hero who is as near', () => {
    const at = (tile) =>
      arrange({ heroes: { warrior: tile, ranger: 16 }, monsters: [['grunt', 11]] })
        .monsterPhase()
        .kinds();
    expect([at(7), at(8)]).toEqual([['grunt@12'], ['grunt@10']]);
  });

  test('a hero in a village shields it, even from the Boss', () => {
    const table = arrange({
      heroes: { warrior: 14, ranger: 14, mage: 16, barbarian: 16 },
      monsters: [['boss', 12]],
    }).monsterPhase(1);
    expect(table.villages()).toEqual([3, 3, 3]);
    expect(table.hero('ranger').health).toBe(8);
  });

  test('distance is the shortest walk, never across a gap', () => {
    // A horseshoe. As the crow flies the Mage is 2 from the Grunt and the Warrior 3; on foot the Mage is 7.
    const table = arrange({
      board: 'PPPR-___R-oRoo-__V-__VV',
      heroes: { mage: 5, warrior: 3 },
      monsters: [['grunt', 0]],
    });
    expect(siegeOf(table.state, STOCK).board.distance(0, 5)).toBe(7);
    expect(table.monsterPhase().facts('advanced')).toMatchObject([{ heroes: ['warrior'], distance: 3 }]);
  });

  test('the players choose between equally near heroes, and the default is the sturdier', () => {
    const table = arrange({ heroes: { mage: 5, warrior: 9 }, monsters: [['brute', 7]] }).play('monster-phase');
    expect(
      table
        .offers('order')
        .map(({ to }) => to)
        .sort(),
    ).toEqual([6, 8]);
    expect(table.prompt().suggested.to).toBe(8);
  });

  test('the players choose between routes, and every one shortens the walk', () => {
    const table = arrange({ board: '_oo-oo-_PPPRRRVVV', heroes: { warrior: 1 }, monsters: [['grunt', 2]] }).play(
      'monster-phase',
    );
    expect(table.offers('order').map(({ to, target }) => [to, target])).toEqual([
      [0, 1],
      [3, 1],
    ]);
  });

  test('targets are chosen afresh each round', () => {
    const table = arrange({ heroes: { warrior: 4 }, monsters: [['grunt', 8]] }).monsterPhase();
    expect(table.kinds()).toEqual(['grunt@7']);
    expect(
      table
        .play(correct({ type: 'put-hero', hero: 'warrior', tile: 9 }))
        .monsterPhase()
        .kinds(),
    ).toEqual(['grunt@8']);
  });

  test('the Boss moves its full 2, and stops on reaching its target', () => {
    expect(
      arrange({ monsters: [['boss', 6]] })
        .monsterPhase()
        .kinds(),
    ).toEqual(['boss@8']);
    expect(
      arrange({ heroes: { warrior: 7 }, monsters: [['boss', 6]] })
        .monsterPhase()
        .kinds(),
    ).toEqual(['boss@7']);
  });

  test('a destroyed village is no target, and never heals', () => {
    const table = arrange({ heroes: { warrior: 11, ranger: 0, mage: 0, barbarian: 0 }, monsters: [['grunt', 13]] });
    table.state.villages[0].health = 0;
    expect(table.monsterPhase().kinds()).toEqual(['grunt@12']);
    expect(table.villages()).toEqual([0, 3, 3]);
  });
});

describe('monsters’ attacks', () => {
  const AWAY = { warrior: 0, ranger: 0, mage: 0, barbarian: 0 };

  test.each([
    ['grunt', 2],
    ['brute', 1],
    ['boss', 0],
  ])('a %s leaves a village at %i with no roll', (kind, left) => {
    expect(
      arrange({ heroes: AWAY, monsters: [[kind, 13]] })
        .monsterPhase()
        .villages(),
    ).toEqual([left, 3, 3]);
  });

  test.each([
    ['easy', 6, 7],
    ['normal', 6, 7],
    ['normal', 2, 10],
    ['hard', 6, 6],
    ['extreme', 6, 5],
  ])('on %s, a Grunt that rolls %i leaves the Ranger at %i', (difficulty, face, left) => {
    expect(
      arrange({ difficulty, heroes: { ranger: 7 }, monsters: [['grunt', 7]] })
        .monsterPhase(face)
        .hero('ranger').health,
    ).toBe(left);
  });

  test('Grunts attack, then Brutes, then the Boss', () => {
    const table = arrange({
      heroes: { barbarian: 7 },
      monsters: [
        ['boss', 7],
        ['brute', 7],
        ['grunt', 7],
      ],
    }).monsterPhase(1, 1, 1);
    expect(table.facts('monster-attacked').map(({ monster }) => monster.kind)).toEqual(['grunt', 'brute', 'boss']);
  });

  test('each attack is assigned before its roll, and one hero may take them all', () => {
    const mage = { type: 'defend', hero: 'mage' };
    const table = arrange({ heroes: { warrior: 7, mage: 7 }, monsters: grunts(2, 7) }).monsterPhase(mage, 5, mage, 6);
    expect([table.hero('warrior').health, table.hero('mage').health]).toEqual([12, 3]);
  });

  test('a monster whose hero has fallen attacks another there, but not the village', () => {
    const frail = { tile: 14, health: 1 };
    const alone = arrange({ heroes: { ...AWAY, ranger: frail }, monsters: grunts(2, 14) }).monsterPhase(6);
    expect([alone.prompt().kind, alone.villages()]).toEqual(['choice', [3, 3, 3]]);
    const pair = arrange({ heroes: { ...AWAY, ranger: frail, mage: 14 }, monsters: grunts(2, 14) });
    expect(pair.monsterPhase({ type: 'defend', hero: 'ranger' }, 6, 6).hero('mage').health).toBe(5);
  });

  test('attacks on a village already destroyed are lost', () => {
    expect(
      arrange({ heroes: AWAY, monsters: grunts(5, 13) })
        .monsterPhase()
        .villages(),
    ).toEqual([0, 3, 3]);
  });

  test('the Boss rolls once, and each hero subtracts their own Defense', () => {
    const table = arrange({ heroes: { ranger: 7, barbarian: 7 }, monsters: [['boss', 7]] }).monsterPhase(4);
    expect([table.hero('ranger').health, table.hero('barbarian').health]).toEqual([5, 8]);
  });
});

describe('the end', () => {
  test('the second village to fall ends the game at once', () => {
    const table = arrange({
      heroes: { warrior: 0, ranger: 0, mage: 0, barbarian: 0 },
      monsters: [
        ['brute', 16],
        ['boss', 0],
      ],
    });
    Object.assign(table.state.villages[0], { health: 0 });
    Object.assign(table.state.villages[2], { health: 2 });
    expect(table.monsterPhase().prompt()).toEqual({ kind: 'over', scores: [0] });
    expect(table.hero('mage').health).toBe(8);
  });

  test('portals and Boss may be finished in either order, whatever monsters are left', () => {
    const bossLast = arrange({
      heroes: { barbarian: 7 },
      monsters: [
        ['boss', 8],
        ['brute', 0],
      ],
    });
    bossLast.state.monsters[0].health = 1;
    expect(bossLast.turn('barbarian', walk(8), attack(1), 1).prompt().scores).toEqual([1]);
    expect(
      arrange({ open: [0], boss: 'slain', heroes: { mage: 0 } })
        .turn('mage', 'seal', 4)
        .prompt().scores,
    ).toEqual([1]);
  });

  test('sealing every portal does not win before the Boss has come', () => {
    expect(
      arrange({ open: [0], boss: 'waiting', heroes: { mage: 0 } })
        .turn('mage', 'seal', 4)
        .prompt().kind,
    ).toBe('choice');
  });

  test('the heroes lose when all have fallen, unless the Last Stand wins at the same moment', () => {
    const heroes = { warrior: FALLEN, ranger: FALLEN, barbarian: FALLEN, mage: { tile: 0, health: 1 } };
    const scores = (open) => arrange({ open, boss: 'slain', heroes }).turn('mage', 'seal', 1).settle().prompt().scores;
    expect([scores([0, 1]), scores([0])]).toEqual([[0], [1]]);
  });

  test('there is no round limit, and a Warrior with Shield is immune to Normal Grunts', () => {
    const table = arrange({ heroes: { warrior: { tile: 7, powerUps: ['shield'] } }, monsters: grunts(1, 7) });
    for (let round = 0; round < 100; round++) table.monsterPhase(6);
    expect([table.state.round, table.hero('warrior').health, table.prompt().kind]).toEqual([101, 12, 'choice']);
  });
});
