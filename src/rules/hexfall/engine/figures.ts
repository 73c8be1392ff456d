/** Who is where, and what their numbers come to. */
import type { Seat } from '../../core/contract.ts';
import { at, countBy } from '../../core/lists.ts';
import type { TileId } from '../board/board.ts';
import { boxOf, HERO_IDS, type HeroId, type MonsterKind, type PowerUp, type Stats } from './content.ts';
import type { Hero, Monster, MonsterId, Phase, Siege, State, Turn, Village } from './state.ts';

export function seatOf(hero: HeroId): Seat {
  return HERO_IDS.indexOf(hero);
}

export function overseerSeat(state: State): Seat {
  return state.heroes.length;
}

export function heroOf(state: State, id: HeroId): Hero {
  return at(state.heroes, seatOf(id));
}

export function isAlive(figure: { readonly health: number }): boolean {
  return figure.health > 0;
}

export function isWaiting(hero: Hero): boolean {
  return isAlive(hero) && !hero.hasPlayed;
}

export function heroesOn(state: State, tile: TileId): Hero[] {
  return state.heroes.filter((hero) => hero.tile === tile && isAlive(hero));
}

export function monstersOn(state: State, tile: TileId): Monster[] {
  return state.monsters.filter((monster) => monster.tile === tile);
}

export function shardsOn(state: State, tile: TileId): number {
  return countBy(state.shards, (shard) => shard === tile);
}

export function findMonster(state: State, id: MonsterId): Monster | undefined {
  return state.monsters.find((monster) => monster.id === id);
}

export function monsterFrom(state: State, origin: string | number | undefined): Monster | undefined {
  return state.monsters.find((monster) => monster.origin === origin);
}

export function isBoss({ kind }: Pick<Monster, 'kind'>): boolean {
  return kind === 'boss' || kind === 'ancient';
}

export function monsterOf(state: State, id: MonsterId): Monster {
  const monster = findMonster(state, id);
  if (!monster) throw new RangeError(`There is no monster ${id}`);
  return monster;
}

export function villageOn(state: State, tile: TileId): Village | undefined {
  return state.villages.find((village) => village.tile === tile && isAlive(village));
}

export function villagesLost(state: State): number {
  return countBy(state.villages, (village) => !isAlive(village));
}

export function supplyOf(state: State, kind: MonsterKind): number {
  return boxOf(state.options.expansion).monsters[kind] - countBy(state.monsters, (monster) => monster.kind === kind);
}

/** The hero turn under way, even while a die or a tie interrupts it. */
export function turnOf(state: State): Turn | undefined {
  const step = state.steps[1];
  return step?.step === 'turn' ? step : undefined;
}

export function phaseOf({ steps }: State): Phase {
  if (steps[0]?.step === 'muster') return 'muster';
  const hasAttacksLeft = steps.some(
    (step) => step.step === 'assault' || step.step === 'attack' || ('check' in step && step.check.for === 'defence'),
  );
  return hasAttacksLeft ? 'monster' : 'hero';
}

export function statsOf({ state, content }: Siege, kind: MonsterKind): Stats {
  return content.monsters[state.options.difficulty][kind];
}

export function copiesOf(hero: Hero, powerUp: PowerUp): number {
  let copies = 0;
  for (const held of hero.powerUps) if (held === powerUp) copies++;
  return copies;
}

export function attackOf({ content }: Siege, hero: Hero): number {
  return content.heroes[hero.id].attack + 2 * copiesOf(hero, 'strength') + hero.rage + (hero.isInspired ? 2 : 0);
}

export function defenseOf({ content }: Siege, hero: Hero): number {
  return content.heroes[hero.id].defense + 2 * copiesOf(hero, 'shield');
}

export function rangeOf(hero: Hero): number {
  return hero.id === 'ranger' ? 1 : 0;
}

export function canReach({ board }: Siege, hero: Hero, monster: Monster): boolean {
  return board.distance(hero.tile, monster.tile) <= rangeOf(hero);
}

export function stepsLeft(hero: Hero, { moved }: Turn): number {
  return Math.max(0, 2 + copiesOf(hero, 'speed') - moved);
}

export function actionsLeft(hero: Hero, { acted }: Turn): number {
  return Math.max(0, 1 + copiesOf(hero, 'endurance') - acted);
}

export function hasReroll(hero: Hero): boolean {
  return isAlive(hero) && hero.rerolls < copiesOf(hero, 'luck');
}

/** One formula serves heroes and monsters. */
export function damageOf(face: number, attack: number, defense: number): number {
  return Math.max(0, face + attack - defense);
}

/** Over the six faces. */
export function meanDamage(attack: number, defense: number): number {
  let total = 0;
  for (let face = 1; face <= 6; face++) total += damageOf(face, attack, defense);
  return total / 6;
}

/** The lowest face that seals a portal. A 1 means that no roll is needed. */
export function sealsOn({ content }: Siege, hero: Hero): number {
  const unaided = content.heroes[hero.id].sealsOn;
  if (!hero.hasShard) return unaided;
  return hero.id === 'mage' ? 1 : Math.min(4, unaided);
}

export function backlashOf(hero: Hero): number {
  return hero.hasShard || hero.id === 'mage' ? 2 : 5;
}
