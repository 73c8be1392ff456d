/** What each die is rolled for, and what comes of it. */
import { at } from '../../core/lists.ts';
import type { TileId } from '../board/board.ts';
import { POWER_UP_IDS } from './content.ts';
import { tagOf } from './events.ts';
import {
  attackOf,
  backlashOf,
  damageOf,
  defenseOf,
  findMonster,
  hasReroll,
  heroOf,
  isAlive,
  monsterOf,
  sealsOn,
  statsOf,
} from './figures.ts';
import { damageTaken, hurtHero, hurtMonster } from './harm.ts';
import { type Check, type Hero, type Monster, type Siege, type State, schedule } from './state.ts';
import { completeSeal } from './turns.ts';

const ATTACK_RULES = {
  grunt: 'monster-attacks',
  brute: 'monster-attacks',
  boss: 'boss-attacks',
  ancient: 'ancient-attacks',
} as const;

const ROLL_RULES = { attack: 'hero-attacks', defence: 'monster-attacks', seal: 'sealing', loot: 'looting' } as const;

export function defendersOf(state: State, check: Extract<Check, { for: 'defence' }>): Hero[] {
  return check.heroes.map((id) => heroOf(state, id)).filter(isAlive);
}

/** A correction can take away the reason for a roll. */
export function isStillDue(state: State, check: Check): boolean {
  if ('monster' in check && !findMonster(state, check.monster)) return false;
  if (check.for === 'defence') return defendersOf(state, check).length > 0;
  const hero = heroOf(state, check.hero);
  return isAlive(hero) && (check.for !== 'seal' || state.openPortals.includes(hero.tile));
}

/** A monster's die stays its own whoever takes the attack, so it outlives a changed tie. */
export function purposeOf(state: State, check: Check, isReroll: boolean): string {
  const roller = check.for === 'defence' ? monsterOf(state, check.monster).origin : `${check.hero} ${check.entry}`;
  return `${state.round}/${roller}${isReroll ? '/again' : ''}`;
}

export function heroDamage(siege: Siege, hero: Hero, monster: Monster, face: number): number {
  return damageOf(face, attackOf(siege, hero), statsOf(siege, monster.kind).defense);
}

/** Before Shield Wall or Dodge. */
export function monsterDamage(siege: Siege, monster: Monster, hero: Hero, face: number): number {
  return damageOf(face, statsOf(siege, monster.kind).attack, defenseOf(siege, hero));
}

/** Luck has its say before a first roll counts. A second roll stands. */
export function roll(siege: Siege, check: Check, face: number, isReroll: boolean): void {
  siege.emit?.({ type: 'rolled', check, face, rule: ROLL_RULES[check.for] });
  const lucky = isReroll ? [] : siege.state.heroes.filter(hasReroll);
  if (lucky.length === 0) resolve(siege, check, face);
  else schedule(siege.state, { step: 'luck', check, face, heroes: lucky.map(({ id }) => id) });
}

/** Stands for the die of an attack that every face would end alike. */
const ANY_FACE = 1;

/** @param face None, where no die was needed. */
export function resolve(siege: Siege, check: Check, face?: number): void {
  const { state } = siege;
  if (check.for === 'defence') {
    const monster = monsterOf(state, check.monster);
    for (const hero of defendersOf(state, check)) defend(siege, hero, monster, face);
    return;
  }
  const hero = heroOf(state, check.hero);
  if (check.for === 'attack') strike(siege, hero, monsterOf(state, check.monster), face);
  else if (check.for === 'seal') attemptSeal(siege, hero, face ?? ANY_FACE);
  else gainPowerUp(siege, hero, face ?? ANY_FACE);
}

function defend(siege: Siege, hero: Hero, monster: Monster, face?: number): void {
  const damage = monsterDamage(siege, monster, hero, face ?? ANY_FACE);
  siege.emit?.({
    type: 'monster-attacked',
    hero: hero.id,
    monster: tagOf(monster),
    tile: hero.tile,
    face,
    attack: statsOf(siege, monster.kind).attack,
    defense: defenseOf(siege, hero),
    damage,
    taken: damageTaken(hero, damage, 'monster'),
    rule: ATTACK_RULES[monster.kind],
  });
  hurtHero(siege, hero, damage, 'monster');
}

function strike(siege: Siege, hero: Hero, monster: Monster, face?: number): void {
  const damage = heroDamage(siege, hero, monster, face ?? ANY_FACE);
  siege.emit?.({
    type: 'hero-attacked',
    hero: hero.id,
    monster: tagOf(monster),
    tile: monster.tile,
    face,
    attack: attackOf(siege, hero),
    defense: statsOf(siege, monster.kind).defense,
    damage,
    left: Math.max(0, monster.health - damage),
    rule: monster.tile === hero.tile ? 'hero-attacks' : 'ranged-shot',
  });
  hurtMonster(siege, monster, damage);
}

function attemptSeal(siege: Siege, hero: Hero, face: number): void {
  (face >= sealsOn(siege, hero) ? succeedAtSeal : failAtSeal)(siege, hero, hero.tile, face);
}

/** @param face None, where the table told only how it ended. */
export function succeedAtSeal(siege: Siege, hero: Hero, tile: TileId, face?: number): void {
  siege.emit?.({ type: 'seal-succeeded', hero: hero.id, tile, face, needed: sealsOn(siege, hero), rule: 'sealing' });
  completeSeal(siege, hero, tile);
}

export function failAtSeal(siege: Siege, hero: Hero, tile: TileId, face?: number): void {
  siege.emit?.({
    type: 'seal-failed',
    hero: hero.id,
    tile,
    face,
    needed: sealsOn(siege, hero),
    taken: damageTaken(hero, backlashOf(hero), 'portal'),
    rule: 'failed-seal',
  });
  hurtHero(siege, hero, backlashOf(hero), 'portal');
}

export function gainPowerUp({ state, emit }: Siege, hero: Hero, face: number): void {
  const powerUp = at(POWER_UP_IDS, face - 1);
  if (state.options.powerUpsNeedShards) hero.powerUps = [];
  hero.powerUps.push(powerUp);
  emit?.({ type: 'powered-up', hero: hero.id, face, powerUp, held: [...hero.powerUps], rule: powerUp });
}
