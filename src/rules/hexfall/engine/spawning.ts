import { at, countBy, maxBy, remove, unique } from '../../core/lists.ts';
import { distanceToAny, nearestTo, type TileId } from '../board/board.ts';
import { boxOf, type MonsterKind } from './content.ts';
import type { Spawn } from './events.ts';
import { findMonster, isAlive, isBoss, monsterFrom, statsOf, supplyOf } from './figures.ts';
import type { Arrival, Monster, Siege, State } from './state.ts';

const SPAWN_RULES = { grunt: 'spawn', brute: 'spawn', boss: 'boss-arrives', ancient: 'ancient-arrives' } as const;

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

/** There is only one Boss and one Ancient One. Others from one source are counted. */
function originOf(state: State, kind: MonsterKind, source: string): string {
  if (isBoss({ kind })) return kind;
  for (let count = 1; ; count++) {
    const origin = `${kind} ${count} of ${source}`;
    if (!monsterFrom(state, origin)) return origin;
  }
}

export function addMonster(
  siege: Siege,
  kind: MonsterKind,
  tile: TileId,
  source = `round ${siege.state.round} at ${tile}`,
): Monster {
  const { state } = siege;
  let id = 1;
  while (findMonster(state, id)) id++;
  let number = 1;
  while (state.monsters.some((other) => other.kind === kind && other.number === number)) number++;
  const origin = originOf(state, kind, source);
  const monster: Monster = { id, number, origin, kind, tile, health: statsOf(siege, kind).health, reached: 'nobody' };
  placeMonster(state, monster);
  return monster;
}

export function placeMonster(state: State, monster: Monster): void {
  state.monsters.push(monster);
  if (monster.kind === 'boss' || monster.kind === 'ancient') state[monster.kind] = 'here';
}

export function spawnAt(siege: Siege, arrival: Arrival, tile: TileId): void {
  const monster = addMonster(siege, arrival.kind, tile);
  remove(arrival.sites, tile);
  arrival.count--;
  siege.emit?.(spawned(siege.state, [monster]));
}

/** Ends an arrival that leaves nothing to choose. */
export function spawnRest(siege: Siege, { kind, sites, count }: Arrival): void {
  const { state, emit } = siege;
  const placed = sites.slice(0, Math.min(count, supplyOf(state, kind))).map((tile) => addMonster(siege, kind, tile));
  if (placed.length > 0) emit?.(spawned(state, placed));
  if (placed.length < count)
    emit?.({ type: 'out-of-figures', kind, count: count - placed.length, rule: 'out-of-figures' });
}

function spawned({ openPortals }: State, placed: readonly Monster[]): Spawn {
  const share = placed.length / openPortals.length;
  return {
    type: 'spawned',
    monsters: placed.map((monster) => ({ ...monster })),
    fillsPortals:
      openPortals.length > 0 && openPortals.every((portal) => countBy(placed, ({ tile }) => tile === portal) === share),
    rule: SPAWN_RULES[at(placed, 0).kind],
  };
}
