/** What the next monster phase holds for one hero, depending on where they end their turn. */
import { at, countBy } from '../../rules/core/lists.ts';
import { distanceToAny, type TileId } from '../../rules/hexfall/board/board.ts';
import { MONSTERS, type MonsterKind } from '../../rules/hexfall/engine/content.ts';
import {
  defenseOf,
  isAlive,
  isWaiting,
  meanDamage,
  statsOf,
  villagesLost,
} from '../../rules/hexfall/engine/figures.ts';
import { arrivalsDue } from '../../rules/hexfall/engine/spawning.ts';
import type { Hero, MonsterId, Siege } from '../../rules/hexfall/engine/state.ts';
import type { Weights } from './weights.ts';

/** A monster on the board, or one about to spawn. */
export interface Threat {
  readonly id: MonsterId | undefined;
  readonly tile: TileId;
  /** How far away it can strike this round. */
  readonly reach: number;
  /** The nearest standing village, as an index of the state's. */
  readonly village: number;
  readonly toVillage: number;
  readonly toOtherHero: number;
  /** The rounds before it can strike that village, beyond the coming one. */
  readonly delay: number;
  readonly villageDamage: number;
  /** No other hero is keeping it from the village. */
  readonly isLoose: boolean;
  readonly heroDamage: number;
  readonly hitsAll: boolean;
}

export interface Outlook {
  readonly siege: Siege;
  readonly hero: Hero;
  readonly weights: Weights;
  readonly threats: readonly Threat[];
  /** Below 1 while heroes yet to play might see to the villages. */
  readonly duty: number;
}

export function outlookFor(siege: Siege, hero: Hero, weights: Weights): Outlook {
  const { state } = siege;
  const others: TileId[] = [];
  for (const other of state.heroes) if (other !== hero && isAlive(other)) others.push(other.tile);
  const defense = defenseOf(siege, hero);
  const threats = state.monsters.map(({ id, kind, tile }) => threatOf(siege, others, defense, kind, tile, id));
  for (const { kind, sites, count } of arrivalsDue(siege)) {
    for (let index = 0; index < count; index++) threats.push(threatOf(siege, others, defense, kind, at(sites, index)));
  }
  const duty = 1 / (1 + weights.trustInOthers * Math.max(0, countBy(state.heroes, isWaiting) - 1));
  return { siege, hero, weights, threats, duty };
}

function threatOf(
  siege: Siege,
  others: TileId[],
  defense: number,
  kind: MonsterKind,
  tile: TileId,
  id?: MonsterId,
): Threat {
  const { state, board } = siege;
  let village = 0;
  let toVillage = Number.POSITIVE_INFINITY;
  for (let index = 0; index < state.villages.length; index++) {
    const candidate = at(state.villages, index);
    const distance = board.distance(tile, candidate.tile);
    if (!isAlive(candidate) || distance >= toVillage) continue;
    village = index;
    toVillage = distance;
  }
  const { speed, villageDamage } = MONSTERS[kind];
  const toOtherHero = distanceToAny(board, tile, others);
  const { overseer, heroesShieldVillages } = state.options;
  return {
    id,
    tile,
    reach: kind === 'ancient' ? speed + 1 : speed,
    village,
    toVillage,
    toOtherHero,
    delay: Math.max(0, Math.ceil(toVillage / speed) - 1),
    villageDamage: kind === 'ancient' ? siege.content.villageHealth : villageDamage,
    isLoose: overseer
      ? !(heroesShieldVillages && others.includes(at(state.villages, village).tile))
      : toOtherHero > toVillage,
    heroDamage: meanDamage(statsOf(siege, kind).attack, defense),
    hitsAll: kind === 'boss' || kind === 'ancient',
  };
}

/** Whether a hero on the tile keeps a monster from its village. */
export function isDiverted({ state, board }: Siege, threat: Threat, tile: TileId): boolean {
  if (!state.options.overseer) return board.distance(threat.tile, tile) <= threat.toVillage;
  return state.options.heroesShieldVillages && at(state.villages, threat.village).tile === tile;
}

function villageCost({ siege, weights, threats }: Outlook, tile: TileId): number {
  const { villages } = siege.state;
  let cost = 0;
  let lost = villagesLost(siege.state);
  for (let index = 0; index < villages.length; index++) {
    let damage = 0;
    for (const threat of threats) {
      if (threat.village !== index || !threat.isLoose || isDiverted(siege, threat, tile)) continue;
      if (threat.delay === 0) damage += threat.villageDamage;
      else cost += (weights.villageLater * threat.villageDamage) / threat.delay;
    }
    if (damage === 0) continue;
    const { health } = at(villages, index);
    cost += weights.villageHit * Math.min(damage, health);
    if (damage >= health) cost += ++lost >= 2 ? weights.villageLast : weights.villageFall;
  }
  return cost;
}

/** The damage to expect on a tile. Monsters as near to another hero are shared with them. */
export function exposure({ siege: { state, board }, threats }: Outlook, tile: TileId): number {
  let damage = 0;
  for (const threat of threats) {
    const distance = board.distance(threat.tile, tile);
    if (distance > threat.reach) continue;
    if (state.options.overseer) damage += threat.heroDamage;
    else if (distance <= threat.toVillage && distance <= threat.toOtherHero) {
      damage += distance < threat.toOtherHero || threat.hitsAll ? threat.heroDamage : threat.heroDamage / 2;
    }
  }
  return damage;
}

function errandCost({ siege: { state, board }, hero, weights }: Outlook, tile: TileId): number {
  const isMage = hero.id === 'mage';
  let cost = 0;
  if (state.shards.length > 0 && !hero.hasShard) {
    cost += distanceToAny(board, tile, state.shards) * (isMage ? weights.mageToShard : weights.toShard);
  }
  if (state.openPortals.length > 0) {
    const unaided = isMage ? weights.mageToPortal : weights.toPortal;
    cost += distanceToAny(board, tile, state.openPortals) * (hero.hasShard ? weights.shardToPortal : unaided);
  }
  let nearest = board.tiles.length;
  for (const { kind, tile: lair } of state.monsters) {
    const distance = board.distance(tile, lair);
    nearest = Math.min(nearest, distance);
    if (kind === 'boss' || kind === 'ancient') cost += weights.toBoss * distance;
  }
  return cost + weights.toMonster * nearest;
}

/** How good a tile is to end the turn on. */
export function standingOn(outlook: Outlook, tile: TileId): number {
  const { hero, weights, duty } = outlook;
  const damage = exposure(outlook, tile);
  const peril = Math.min(1.5, damage / hero.health) ** 2 * (hero.id === 'mage' ? weights.magePeril : weights.peril);
  return -(duty * villageCost(outlook, tile) + weights.harm * damage + peril + errandCost(outlook, tile));
}
