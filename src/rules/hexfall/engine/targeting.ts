/** Where each monster goes, by the rules or at the Overseer's word. */
import { at, maxBy } from '../../core/lists.ts';
import { distanceToAny, pathBetween, type TileId } from '../board/board.ts';
import { MONSTERS } from './content.ts';
import { type Advance, type Motive, tagOf } from './events.ts';
import { defenseOf, heroesOn, isAlive, meanDamage, monsterOf, statsOf, villageOn } from './figures.ts';
import { farthestFromVillages } from './spawning.ts';
import type { Aim, Hero, Monster, Order, Siege } from './state.ts';

const MOTIVE_RULES = {
  'nearest-hero': 'targets',
  'nearest-village': 'targets',
  'tie-with-village': 'shielding-villages',
  overseer: 'overseer-moves',
} as const;

function tilesOf(figures: readonly { tile: TileId; health: number }[]): TileId[] {
  const tiles: TileId[] = [];
  for (const figure of figures) if (isAlive(figure) && !tiles.includes(figure.tile)) tiles.push(figure.tile);
  return tiles;
}

/** The nearest hero or village, by every shortest route. Heroes win ties, so a hero in a village shields it. */
export function ordersByRule({ state, board }: Siege, { id, kind, tile }: Monster): Order[] {
  const heroes = tilesOf(state.heroes);
  const villages = tilesOf(state.villages);
  const toHeroes = distanceToAny(board, tile, heroes);
  const distance = Math.min(toHeroes, distanceToAny(board, tile, villages));
  const aim = distance === toHeroes ? 'heroes' : 'village';
  const steps = Math.min(distance, MONSTERS[kind].speed);
  const orders: Order[] = [];
  for (const target of aim === 'heroes' ? heroes : villages) {
    if (board.distance(tile, target) !== distance) continue;
    for (let to = 0; to < board.tiles.length; to++) {
      if (board.distance(tile, to) === steps && board.distance(to, target) === distance - steps) {
        orders.push({ type: 'order', monster: id, to, aim, target });
      }
    }
  }
  return orders;
}

/** Any target within reach, or any walk of the monster's full length that does not double back. */
export function ordersByOverseer({ state, board }: Siege, { id, kind, tile }: Monster): Order[] {
  const { speed } = MONSTERS[kind];
  const orders: Order[] = [];
  for (let to = 0; to < board.tiles.length; to++) {
    const distance = board.distance(tile, to);
    if (distance > speed) continue;
    const offer = (aim: Aim): number => orders.push({ type: 'order', monster: id, to, aim, target: to });
    const isHeld = heroesOn(state, to).length > 0;
    if (isHeld) offer('heroes');
    if (villageOn(state, to) && !(isHeld && state.options.heroesShieldVillages)) offer('village');
    const hasDetour = distance === 1 && at(board.neighbours, tile).some((via) => board.distance(via, to) === 1);
    if (distance === speed || hasDetour) offer('nobody');
  }
  return orders;
}

/** The share of a hero's Health that the monster's attack would take on average. */
export function riskTo(siege: Siege, hero: Hero, monster: Monster): number {
  return meanDamage(statsOf(siege, monster.kind).attack, defenseOf(siege, hero)) / hero.health;
}

export function sturdiest(siege: Siege, heroes: readonly Hero[], monster: Monster): Hero {
  return maxBy(heroes, (hero) => -riskTo(siege, hero, monster));
}

/** A tie's default: the target that can best bear it, by the route that keeps farthest from the villages. */
export function kindestOrder(siege: Siege, monster: Monster, orders: readonly Order[]): Order {
  const { state } = siege;
  const { target } = maxBy(orders, ({ aim, target: tile }) =>
    aim === 'heroes'
      ? -riskTo(siege, sturdiest(siege, heroesOn(state, tile), monster), monster)
      : (villageOn(state, tile)?.health ?? 0),
  );
  const routes = orders.filter((order) => order.target === target);
  const ends = routes.map(({ to }) => to);
  return at(routes, ends.indexOf(farthestFromVillages(siege, ends)));
}

export function obey(siege: Siege, order: Order): void {
  const monster = monsterOf(siege.state, order.monster);
  monster.reached = order.to === order.target ? order.aim : 'nobody';
  siege.emit?.(advanced(siege, monster, order));
  monster.tile = order.to;
}

function advanced(siege: Siege, monster: Monster, { to, aim, target }: Order): Advance {
  const { state, board } = siege;
  const distance = board.distance(monster.tile, target);
  const motive = motiveOf(siege, monster, aim, distance);
  return {
    type: 'advanced',
    monster: tagOf(monster),
    path: pathBetween(board, monster.tile, to),
    aim,
    target,
    heroes: heroesOn(state, target).map(({ id }) => id),
    distance,
    motive,
    reached: monster.reached,
    rule: MOTIVE_RULES[motive],
  };
}

function motiveOf({ state, board }: Siege, monster: Monster, aim: Aim, distance: number): Motive {
  if (state.options.overseer) return 'overseer';
  if (aim === 'village') return 'nearest-village';
  return distanceToAny(board, monster.tile, tilesOf(state.villages)) === distance ? 'tie-with-village' : 'nearest-hero';
}
