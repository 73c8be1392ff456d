import { at, maxBy, remove, unique } from '../../core/lists.ts';
import { counted, listed } from '../../core/words.ts';
import { distanceToAny, nearestTo, type TileId } from '../board/board.ts';
import { monsterName, tileName } from '../text/names.ts';
import { boxOf, MONSTERS, type MonsterKind } from './content.ts';
import { findMonster, isAlive, statsOf, supplyOf } from './figures.ts';
import type { Arrival, Monster, RuleId, Siege } from './state.ts';

const REASONS: Record<MonsterKind, readonly [string, RuleId]> = {
  grunt: ['no portal is sealed', 'spawn'],
  brute: ['a portal is sealed', 'spawn'],
  boss: ['two portals are sealed', 'boss-arrives'],
  ancient: ['the Boss is dead', 'ancient-arrives'],
};

/** What the next Spawn step will bring, before the supply is counted. */
export function arrivalsDue({ state, board }: Siege): Arrival[] {
  const { openPortals, sealedPortals, options } = state;
  const arrivals: Arrival[] = [];
  if (sealedPortals.length >= 2 && state.boss === 'waiting') {
    const sites = openPortals.length > 0 ? [...openPortals] : nearestTo(board, at(sealedPortals, -1), board.sites.ruin);
    arrivals.push({ step: 'arrive', kind: 'boss', sites, count: 1 });
  } else if (openPortals.length > 0) {
    const sites: TileId[] = [];
    for (const portal of openPortals)
      for (let each = boxOf(options.expansion).spawns; each > 0; each--) sites.push(portal);
    arrivals.push({ step: 'arrive', kind: sealedPortals.length === 0 ? 'grunt' : 'brute', sites, count: sites.length });
  }
  if (options.expansion && state.boss === 'slain' && state.ancient === 'waiting') {
    arrivals.push({
      step: 'arrive',
      kind: 'ancient',
      sites: nearestTo(board, state.bossGrave, board.sites.temple),
      count: 1,
    });
  }
  return arrivals;
}

/** Where the next monster may appear, if there are too few for every site and so a choice to make. */
export function spawnChoices({ state }: Siege, { kind, sites, count }: Arrival): TileId[] {
  const available = Math.min(count, supplyOf(state, kind));
  return available > 0 && available < sites.length ? unique(sites) : [];
}

/** The default keeps a monster as far from the villages as it can be. */
export function farthestFromVillages({ state, board }: Siege, tiles: readonly TileId[]): TileId {
  const villages = state.villages.filter(isAlive).map(({ tile }) => tile);
  return maxBy(tiles, (tile) => distanceToAny(board, tile, villages));
}

export function addMonster(siege: Siege, kind: MonsterKind, tile: TileId): Monster {
  const { state } = siege;
  let id = 1;
  while (findMonster(state, id)) id++;
  const monster: Monster = { id, kind, tile, health: statsOf(siege, kind).health, reached: 'nobody' };
  state.monsters.push(monster);
  if (kind === 'boss' || kind === 'ancient') state[kind] = 'here';
  return monster;
}

export function spawnAt(siege: Siege, arrival: Arrival, tile: TileId): void {
  const monster = addMonster(siege, arrival.kind, tile);
  remove(arrival.sites, tile);
  arrival.count--;
  const [reason, rule] = REASONS[arrival.kind];
  siege.emit?.({ text: `${describeSpawn(siege, [monster])}: ${reason}.`, rule });
}

function describeSpawn({ board }: Siege, placed: readonly Monster[]): string {
  const first = at(placed, 0);
  const sites = unique(placed.map(({ tile }) => tileName(board, tile)));
  if (placed.length === 1) return `${monsterName(first)} spawns at ${listed(sites)}`;
  const where = sites.length === 1 ? listed(sites) : 'each open portal';
  return `Spawn ${counted(placed.length / sites.length, MONSTERS[first.kind].name)} at ${where}`;
}

/** Ends an arrival that leaves nothing to choose. */
export function spawnRest(siege: Siege, { kind, sites, count }: Arrival): void {
  const { state, emit } = siege;
  const placed = sites.slice(0, Math.min(count, supplyOf(state, kind))).map((tile) => addMonster(siege, kind, tile));
  if (placed.length > 0) {
    const [reason, rule] = REASONS[kind];
    emit?.({ text: `${describeSpawn(siege, placed)}: ${reason}.`, rule });
  }
  if (placed.length < count) {
    emit?.({
      text: `No figures are left for ${counted(count - placed.length, MONSTERS[kind].name)}.`,
      rule: 'out-of-figures',
    });
  }
}
