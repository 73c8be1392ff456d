import { at } from '../../core/lists.ts';
import { boardOf, distanceToAny, type TileId } from '../board/board.ts';
import { boxOf, type Content } from './content.ts';
import { heroesOn, isAlive } from './figures.ts';
import { addMonster } from './spawning.ts';
import { type Hero, type Options, type Siege, type State, siegeOf } from './state.ts';

/** Heroes are shared out among the villages, those nearest a portal first. The party may move them before round 1. */
export function setUp(options: Options, content: Content): State {
  const board = boardOf(options.board);
  const { portal, village, ruin, temple } = board.sites;
  const box = boxOf(options.expansion);
  const homes = village.toSorted(
    (left, right) => distanceToAny(board, left, portal) - distanceToAny(board, right, portal),
  );
  const heroes = box.heroes.map(
    (id, seat): Hero => ({
      id,
      // The Barbarian goes with the Mage, who is the frailest.
      tile: at(homes, (seat < 3 ? seat : 5 - seat) % homes.length),
      health: content.heroes[id].health,
      hasShard: false,
      powerUps: [],
      rage: 0,
      hasPlayed: false,
      hasUsedAbility: false,
      isInspired: false,
      rerolls: 0,
    }),
  );
  const state: State = {
    options: { ...options, names: [...options.names] },
    round: 1,
    heroes,
    monsters: [],
    villages: village.map((tile) => ({ tile, health: content.villageHealth })),
    openPortals: [...portal],
    sealedPortals: [],
    temples: [...temple],
    shards: [...ruin],
    boss: 'waiting',
    bossGrave: 0,
    ancient: 'waiting',
    steps: [{ step: 'muster' }],
  };
  const siege = siegeOf(state, content);
  for (const tile of portal)
    for (let each = 0; each < box.spawns; each++) addMonster(siege, 'grunt', tile, `set-up at ${tile}`);
  return state;
}

/** Empty villages beside a portal with no hero as near to it, which round 1's Grunts can reach before any hero acts. */
export function exposedVillages({ state, board }: Siege): TileId[] {
  const heroes = state.heroes.filter(isAlive).map(({ tile }) => tile);
  const unwatched = state.openPortals.filter((portal) => distanceToAny(board, portal, heroes) > 1);
  return state.villages
    .filter((village) => isAlive(village) && heroesOn(state, village.tile).length === 0)
    .map(({ tile }) => tile)
    .filter((tile) => distanceToAny(board, tile, unwatched) === 1);
}
