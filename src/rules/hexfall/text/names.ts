import { at } from '../../core/lists.ts';
import { counted, listed } from '../../core/words.ts';
import type { Board, TileId } from '../board/board.ts';
import { HEROES, type HeroId, MONSTERS, POWER_UPS, TERRAIN } from '../engine/content.ts';
import type { Advance, MonsterTag } from '../engine/events.ts';
import {
  attackOf,
  defenseOf,
  heroesOn,
  isAlive,
  isBoss,
  monsterOf,
  monstersOn,
  shardsOn,
  villageOn,
} from '../engine/figures.ts';
import { defendersOf } from '../engine/rolls.ts';
import type { Check, Hero, Order, Siege, State } from '../engine/state.ts';

export function heroName(hero: HeroId): string {
  return HEROES[hero].name;
}

export function heroNames(heroes: readonly { readonly id: HeroId }[]): string {
  return listed(heroes.map(({ id }) => heroName(id)));
}

/** "Grunt 3", "Boss". */
export function monsterName(monster: Omit<MonsterTag, 'id'>): string {
  const { name } = MONSTERS[monster.kind];
  return isBoss(monster) ? name : `${name} ${monster.number}`;
}

/** A to Z, then AA to ZZ. */
export function letterAt(index: number): string {
  return String.fromCharCode(65 + (index % 26)).repeat(1 + index / 26);
}

/** Tells tiles of one terrain apart, down each column from the left. The board and the printed pieces show it. */
export function tileLetter(board: Board, tile: TileId): string {
  return letterAt(board.sites[at(board.tiles, tile).terrain].indexOf(tile));
}

/** "Village B". */
export function tileName(board: Board, tile: TileId): string {
  return `${TERRAIN[at(board.tiles, tile).terrain].name} ${tileLetter(board, tile)}`;
}

/** "Mage and Barbarian", "Village B". */
export function targetName(board: Board, { aim, target, heroes }: Pick<Advance, 'aim' | 'target' | 'heroes'>): string {
  return aim === 'heroes' ? listed(heroes.map(heroName)) : tileName(board, target);
}

/** The target of an order that has yet to be given. */
export function orderedTarget({ state, board }: Siege, { aim, target }: Order): string {
  return targetName(board, { aim, target, heroes: heroesOn(state, target).map(({ id }) => id) });
}

/** A sealed portal, or a destroyed village or Temple. */
export function isSpent({ state, board }: Siege, tile: TileId): boolean {
  const { terrain } = at(board.tiles, tile);
  if (terrain === 'village') return !villageOn(state, tile);
  return terrain === 'temple' ? !state.temples.includes(tile) : state.sealedPortals.includes(tile);
}

/** "Village B, 2 Health, Mage, Grunt 3 (1 Health)". */
export function describeTile(siege: Siege, tile: TileId): string {
  const { state, board } = siege;
  const village = villageOn(state, tile);
  const shards = shardsOn(state, tile);
  return [
    tileName(board, tile),
    isSpent(siege, tile) && (state.sealedPortals.includes(tile) ? 'sealed' : 'destroyed'),
    village && `${village.health} Health`,
    shards > 0 && counted(shards, 'shard'),
    ...heroesOn(state, tile).map(({ id }) => heroName(id)),
    ...monstersOn(state, tile).map((monster) => `${monsterName(monster)} (${monster.health} Health)`),
  ]
    .filter(Boolean)
    .join(', ');
}

export function describeHero(siege: Siege, hero: Hero): string {
  if (!isAlive(hero)) return `${heroName(hero.id)}, fallen`;
  return [
    heroName(hero.id),
    `${hero.health} of ${siege.content.heroes[hero.id].health} Health`,
    `${attackOf(siege, hero)} Attack`,
    `${defenseOf(siege, hero)} Defense`,
    hero.hasShard && 'a shard',
    hero.rage > 0 && `${hero.rage} Rage`,
    ...hero.powerUps.map((powerUp) => POWER_UPS[powerUp].name),
    hero.hasPlayed && 'has played this round',
  ]
    .filter(Boolean)
    .join(', ');
}

/** "Grunt 3 attacks Mage", "Mage seals". */
export function describeCheck(state: State, check: Check): string {
  if (check.for === 'defence')
    return `${monsterName(monsterOf(state, check.monster))} attacks ${heroNames(defendersOf(state, check))}`;
  const deed = check.for === 'attack' ? `attacks ${monsterName(monsterOf(state, check.monster))}` : `${check.for}s`;
  return `${heroName(check.hero)} ${deed}`;
}
