/** Where each monster goes, by the rules or at the Overseer's word. */
import { at, maxBy } from '../../core/lists.ts';
import { distanceToAny, pathBetween, type TileId } from '../board/board.ts';
import { heroNames, monsterName, tileName } from '../text/names.ts';
import { MONSTERS } from './content.ts';
import { defenseOf, heroesOn, isAlive, meanDamage, monsterOf, statsOf, villageOn } from './figures.ts';
import { farthestFromVillages } from './spawning.ts';
import type { Aim, Event, Hero, Monster, Order, Siege } from './state.ts';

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
  siege.emit?.({
    ...reasonFor(siege, monster, order),
    cue: { path: pathBetween(siege.board, monster.tile, order.to) },
  });
  monster.tile = order.to;
  monster.reached = order.to === order.target ? order.aim : 'nobody';
}

export function targetName({ state, board }: Siege, { aim, target }: Order): string {
  return aim === 'heroes' ? heroNames(heroesOn(state, target)) : tileName(board, target);
}

function reasonFor(siege: Siege, monster: Monster, order: Order): Event {
  const { state, board } = siege;
  const heading = `${monsterName(monster)} → ${targetName(siege, order)}`;
  if (state.options.overseer) return { text: `${heading}, by the Overseer’s order.`, rule: 'overseer-moves' };

  const distance = board.distance(monster.tile, order.target);
  const where = distance === 0 ? 'on its tile' : `${distance} away`;
  const route = order.to === order.target ? '' : `, via ${tileName(board, order.to)}`;
  const text = `${heading}, ${where}${route}`;
  if (order.aim === 'village') return { text: `${text}: no hero is as near.`, rule: 'targets' };
  return distanceToAny(board, monster.tile, tilesOf(state.villages)) === distance
    ? { text: `${text}: heroes win a tie with a village.`, rule: 'shielding-villages' }
    : { text: `${text}: the nearest.`, rule: 'targets' };
}
