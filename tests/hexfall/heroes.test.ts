import { describe, expect, test } from 'vitest';
import { Match } from '../../src/rules/core/match.ts';
import { STOCK } from '../../src/rules/hexfall/engine/content.ts';
import { resultsOf, slayChance } from '../../src/rules/hexfall/engine/odds.ts';
import { siegeOf } from '../../src/rules/hexfall/engine/state.ts';
import { arrange, attack, FALLEN, walk } from './table.ts';

const tilesOf = (table) => table.offers('walk').map(({ tile }) => tile);
const OPEN = { open: [0, 1, 2], boss: 'waiting' };

describe('a hero’s turn', () => {
  test('movement may be split around the action, and monsters neither block nor strike back', () => {
    const table = arrange({ heroes: { warrior: 8 }, monsters: [['brute', 9]] }).turn('warrior');
    expect(tilesOf(table)).toEqual([6, 7, 9, 10]);
    expect(tilesOf(table.play(walk(9), attack(1), 1))).toEqual([8, 10]);
    expect(table.play(walk(10)).hero('warrior')).toMatchObject({ health: 12, hasPlayed: true });
  });

  test('heroes go in any order, once each, and turns do not interleave', () => {
    const table = arrange().turn('mage', walk(15)).turn('ranger', 'end-turn');
    expect(table.offers('take-turn').map(({ hero }) => hero)).toEqual(['warrior', 'barbarian']);
    expect(table.monsterPhase().offers('take-turn')).toHaveLength(4);
  });

  test('a hero who has done nothing may give way and play later', () => {
    expect(arrange().turn('mage').turn('ranger', 'end-turn').offers('take-turn')).toHaveLength(3);
  });

  test('an attack needs a monster on the hero’s tile, but Ranged Shot reaches the next, and allows moving', () => {
    const position = {
      heroes: { warrior: 8, ranger: 7 },
      monsters: [
        ['grunt', 8],
        ['grunt', 9],
        ['grunt', 10],
      ],
    };
    expect(arrange(position).turn('warrior').offers('attack')).toEqual([attack(1)]);
    const table = arrange(position).turn('ranger', walk(8));
    expect(table.offers('attack')).toEqual([attack(1), attack(2)]);
    expect(table.play(attack(2), 6).offers('attack')).toEqual([]);
    expect(table.hero('ranger').tile).toBe(8);
  });

  test('wounds persist, and spare damage does not spill over', () => {
    const table = arrange({
      heroes: { warrior: 8, barbarian: 8 },
      monsters: [
        ['brute', 8],
        ['brute', 8],
      ],
    });
    table.turn('warrior', attack(1), 3).monsterPhase(1, 1);
    expect(table.state.monsters.map(({ health }) => health)).toEqual([1, 4]);
    expect(table.turn('barbarian', attack(1), 6).state.monsters.map(({ health }) => health)).toEqual([4]);
  });

  test('the odds shown are those of the die', () => {
    const table = arrange({ heroes: { mage: 8 }, monsters: [['brute', 8]] });
    const siege = siegeOf(table.state, STOCK);
    const check = { for: 'attack', hero: 'mage', monster: 1 };
    expect([1, 2, 3, 4, 5, 6].flatMap((face) => resultsOf(siege, check, face))).toEqual([
      'miss',
      '−1',
      '−2',
      '−3',
      'slays',
      'slays',
    ]);
    expect(slayChance(siege, table.hero('mage'), table.state.monsters[0])).toBe(2 / 6);
  });
});

describe('sealing', () => {
  test.each([
    ['ranger', false, 6, 5],
    ['ranger', true, 4, 2],
    ['mage', false, 4, 2],
  ])(
    'the %s (shard: %s) seals on %i, and a failure costs %i whatever their Defense',
    (hero, hasShard, needed, cost) => {
      const attempt = (face) =>
        arrange({ ...OPEN, heroes: { [hero]: { tile: 0, hasShard } }, monsters: [['brute', 0]] }).turn(
          hero,
          'seal',
          face,
        );
      const [failed, sealed] = [attempt(needed - 1), attempt(needed)];
      expect([failed.state.sealedPortals, sealed.state.sealedPortals]).toEqual([[], [0]]);
      expect(failed.hero(hero)).toMatchObject({ health: STOCK.heroes[hero].health - cost, hasShard });
      expect(sealed.hero(hero).hasShard).toBe(false);
      expect([sealed.kinds(), sealed.offers('seal')]).toEqual([['brute@0'], []]);
    },
  );

  test('the Mage with a shard needs no roll, and spends it', () => {
    const table = arrange({ ...OPEN, heroes: { mage: { tile: 0, hasShard: true } } }).turn('mage', 'seal');
    expect([table.state.sealedPortals, table.hero('mage').hasShard]).toEqual([[0], false]);
  });

  test('a seal heals every living hero anywhere by 5, up to their maximum', () => {
    const table = arrange({
      ...OPEN,
      heroes: { mage: { tile: 0, health: 6 }, warrior: { health: 2 }, ranger: FALLEN },
    });
    expect(table.turn('mage', 'seal', 6).state.heroes.map(({ health }) => health)).toEqual([7, 0, 8, 14]);
  });

  test('a failed seal meets Shield Wall, gives Rage and can kill', () => {
    const table = arrange({ ...OPEN, heroes: { warrior: 0, barbarian: 0, ranger: { tile: 0, health: 5 } } });
    expect(table.turn('barbarian', 'seal', 1).hero('barbarian').rage).toBe(1);
    table.turn('warrior', 'seal', 1).turn('ranger', 'seal', 1);
    expect(table.state.heroes.map(({ health }) => health)).toEqual([8, 0, 8, 9]);
    expect(table.hero('barbarian').rage).toBe(0);
  });
});

describe('abilities', () => {
  test('Shield Wall stops 1 of the first damage each round, and a miss does not use it', () => {
    const table = arrange({
      heroes: { warrior: 7 },
      monsters: [
        ['brute', 7],
        ['brute', 7],
        ['brute', 7],
      ],
    });
    expect(table.monsterPhase(1, 4, 4).hero('warrior').health).toBe(9);
    expect(table.monsterPhase(3, 1, 1).hero('warrior').health).toBe(9);
  });

  test('Rage gains a marker for each hurt, up to 2, adds to Attack, and loses one even in an idle turn', () => {
    const table = arrange({
      heroes: { barbarian: 7 },
      monsters: [
        ['brute', 7],
        ['brute', 7],
        ['brute', 7],
      ],
    }).play('monster-phase', 3);
    expect(table.hero('barbarian').rage).toBe(1);
    expect(table.play(1, 1).hero('barbarian').rage).toBe(2);
    expect(table.turn('barbarian', attack(1), 1, 'end-turn').kinds()).toHaveLength(2);
    expect(table.hero('barbarian').rage).toBe(1);
    const idle = arrange({ heroes: { barbarian: { rage: 2 } } });
    expect(idle.monsterPhase().hero('barbarian').rage).toBe(1);
  });

  test('the Last Stand seals the portal that the players pick, and spends no shard', () => {
    const table = arrange({
      ...OPEN,
      heroes: { mage: { tile: 7, health: 1, hasShard: true } },
      monsters: [['brute', 7]],
    });
    table.play('monster-phase', 6);
    expect(table.offers('last-stand')).toHaveLength(3);
    table.play({ type: 'last-stand', tile: 1 });
    expect([table.state.sealedPortals, table.state.shards]).toEqual([[1], [3, 4, 5, 7]]);
  });

  test('with no portal open the Last Stand does nothing', () => {
    const table = arrange({
      heroes: { mage: { tile: 7, health: 1 }, warrior: { health: 1 } },
      monsters: [['brute', 7]],
    });
    expect(table.monsterPhase(6).hero('warrior').health).toBe(1);
  });

  test('under the Boss’s attack, all the damage lands before the Last Stand heals the survivors', () => {
    const heroes = { mage: { tile: 9, health: 1 }, barbarian: { tile: 9, health: 8 }, ranger: 9 };
    const table = arrange({ open: [0], heroes, monsters: [['boss', 9]] }).monsterPhase(6);
    expect(table.state.heroes.map(({ health }) => health)).toEqual([12, 8, 0, 0]);
  });
});

describe('shards and power-ups', () => {
  const loot = (face, position = {}) => arrange({ heroes: { ranger: 3 }, ...position }).turn('ranger', 'loot', face);

  test('a ruin is looted once, even among monsters', () => {
    const table = loot(2, { heroes: { ranger: 3, mage: 3 }, monsters: [['grunt', 3]] });
    expect(table.hero('ranger')).toMatchObject({ hasShard: true, powerUps: ['shield'] });
    expect(table.turn('mage').offers('loot')).toEqual([]);
  });

  test('a power-up outlasts its shard, unless the house rule is on', () => {
    const after = (powerUpsNeedShards) => {
      const table = loot(4, { ...OPEN, powerUpsNeedShards, heroes: { ranger: { tile: 3, powerUps: ['speed'] } } });
      return table.play(walk(2), 'seal', 6).hero('ranger').powerUps;
    };
    expect([after(false), after(true)]).toEqual([['speed', 'endurance'], []]);
  });

  test('Strength and Shield stack, duplicates too', () => {
    const table = arrange({
      heroes: { mage: { tile: 7, powerUps: ['strength', 'strength', 'shield', 'shield'] } },
      monsters: [['boss', 7]],
    });
    table.turn('mage', attack(1), 1).monsterPhase(6);
    expect([table.state.monsters[0].health, table.hero('mage').health]).toEqual([5, 5]);
  });

  test('a second shard gives its looter a roll, and goes to a shardless hero there or leaves the game', () => {
    const holder = { tile: 3, hasShard: true };
    const shared = loot(1, { heroes: { ranger: holder, warrior: 3, mage: 3 } });
    expect(shared.offers('give-shard')).toHaveLength(2);
    expect(shared.settle().hero('mage')).toMatchObject({ hasShard: true, powerUps: [] });
    const alone = loot(1, { heroes: { ranger: holder } });
    expect([alone.state.shards, alone.hero('ranger').powerUps]).toEqual([[4, 5], ['strength']]);
  });

  test('shards cannot be traded', () => {
    const table = arrange({ heroes: { ranger: { tile: 8, hasShard: true }, mage: 8 } }).turn('ranger');
    expect(new Set(table.prompt().moves.map(({ type }) => type))).toEqual(new Set(['walk', 'end-turn']));
  });

  test('dropped shards stay put and take an action and a roll each, and the fallen’s power-ups are lost', () => {
    const frail = { tile: 8, health: 1, hasShard: true, powerUps: ['speed'] };
    const table = arrange({
      heroes: { ranger: frail, barbarian: frail, warrior: 6 },
      monsters: [['boss', 8]],
    }).monsterPhase(6);
    expect([table.state.shards, table.hero('ranger').powerUps]).toEqual([[3, 4, 5, 8, 8], []]);
    table.turn('warrior', walk(8), 'loot', 1);
    expect([table.state.shards, table.hero('warrior').powerUps]).toEqual([[3, 4, 5, 8], ['strength']]);
  });

  test('Endurance works at once, may repeat an action, and adds no movement', () => {
    const table = loot(4).play(walk(4), 'loot', 1);
    expect([tilesOf(table), table.hero('ranger').powerUps]).toEqual([
      [3, 5],
      ['endurance', 'strength'],
    ]);
  });

  test('Speed works at once, and makes the limit 3', () => {
    expect(tilesOf(loot(5))).toEqual([0, 1, 2, 4, 5, 6]);
  });

  test('Vitality heals 3 at the end of each round, the first included', () => {
    const table = loot(3, { heroes: { ranger: { tile: 3, health: 5 } } });
    const healths = [
      table.hero('ranger').health,
      table.monsterPhase().hero('ranger').health,
      table.monsterPhase().hero('ranger').health,
    ];
    expect(healths).toEqual([5, 8, 10]);
  });

  test('Luck cannot reroll the die that granted it', () => {
    expect(loot(6).offers('reroll')).toEqual([]);
  });

  test('Luck rerolls anyone’s die once a round, and the second result stands', () => {
    const table = arrange({
      heroes: { mage: { powerUps: ['luck'] }, ranger: 7 },
      monsters: [
        ['grunt', 7],
        ['grunt', 7],
      ],
    });
    table.play('monster-phase', 5, 'reroll', 6);
    expect([table.hero('ranger').health, table.prompt().kind]).toEqual([7, 'roll']);
    expect(table.play(1).offers('reroll')).toEqual([]);
    expect(table.play('monster-phase', 1).prompt().suggested).toEqual({ type: 'keep' });
  });

  test('a reroll can take back the roll that ended the game, and the game is not marked as assisted', () => {
    const heroes = {
      warrior: FALLEN,
      mage: FALLEN,
      barbarian: FALLEN,
      ranger: { tile: 7, health: 1, powerUps: ['luck'] },
    };
    const { game, state } = arrange({ mode: 'play', heroes, monsters: [['grunt', 7]] });
    const match = new Match(game, {
      mode: 'play',
      options: state.options,
      seed: '',
      controllers: [],
      byHand: true,
      assisted: false,
      lastId: 0,
      position: { state, drawn: {} },
      entries: [],
    });
    match.play({ type: 'monster-phase' });
    match.play(6);
    expect(match.prompt.kind).toBe('over');
    match.mend(match.record.entries.at(-1).id, { type: 'reroll' });
    match.play(1);
    expect([match.prompt.kind, match.record.assisted]).toEqual(['choice', false]);
  });
});
