/** What each die is rolled for, and what comes of it. */
import { at } from '../../core/lists.ts';
import { signed } from '../../core/words.ts';
import { heroName, monsterName, tileName } from '../text/names.ts';
import { POWER_UP_IDS, POWER_UPS } from './content.ts';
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
  turnOf,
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
  const roller = check.for === 'defence' ? check.monster : `${check.hero}/${turnOf(state)?.acted}`;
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
  const lucky = isReroll ? [] : siege.state.heroes.filter(hasReroll);
  if (lucky.length === 0) resolve(siege, check, face);
  else schedule(siege.state, { step: 'luck', check, face, heroes: lucky.map(({ id }) => id) });
}

export function resolve(siege: Siege, check: Check, face: number): void {
  const { state } = siege;
  if (check.for === 'defence') {
    const monster = monsterOf(state, check.monster);
    for (const hero of defendersOf(state, check)) defend(siege, hero, monster, face);
    return;
  }
  const hero = heroOf(state, check.hero);
  if (check.for === 'attack') strike(siege, hero, monsterOf(state, check.monster), face);
  else if (check.for === 'seal') attemptSeal(siege, hero, face);
  else gainPowerUp(siege, hero, face);
}

function sum(face: number, attack: number, defense: number): string {
  return `rolled ${face}, ${signed(attack)} Attack against ${defense} Defense`;
}

function defend(siege: Siege, hero: Hero, monster: Monster, face: number): void {
  const damage = monsterDamage(siege, monster, hero, face);
  const taken = damageTaken(hero, damage, 'monster');
  siege.emit?.({
    text: `${monsterName(monster)} ${damage > 0 ? `hits ${heroName(hero.id)} for ${taken}` : `misses ${heroName(hero.id)}`}: ${sum(face, statsOf(siege, monster.kind).attack, defenseOf(siege, hero))}.`,
    rule: ATTACK_RULES[monster.kind],
    cue: { face, change: { tile: hero.tile, amount: 0 - taken } },
  });
  hurtHero(siege, hero, damage, 'monster');
}

function strike(siege: Siege, hero: Hero, monster: Monster, face: number): void {
  const damage = heroDamage(siege, hero, monster, face);
  if (siege.emit) {
    const name = monsterName(monster);
    const wound = damage > 0 ? `hits ${name} for ${damage}, leaving ${monster.health - damage}` : `misses ${name}`;
    siege.emit({
      text: `${heroName(hero.id)} ${damage >= monster.health ? `slays ${name}` : wound}: ${sum(face, attackOf(siege, hero), statsOf(siege, monster.kind).defense)}.`,
      rule: monster.tile === hero.tile ? 'hero-attacks' : 'ranged-shot',
      cue: { face, change: { tile: monster.tile, amount: 0 - damage } },
    });
  }
  hurtMonster(siege, monster, damage);
}

function attemptSeal(siege: Siege, hero: Hero, face: number): void {
  const { board, emit } = siege;
  const needed = sealsOn(siege, hero);
  if (face >= needed) {
    emit?.({
      text: `${heroName(hero.id)} seals ${tileName(board, hero.tile)}: rolled ${face}, needed ${needed}.`,
      rule: 'sealing',
      cue: { face },
    });
    completeSeal(siege, hero);
    return;
  }
  const taken = damageTaken(hero, backlashOf(hero), 'portal');
  emit?.({
    text: `${heroName(hero.id)} fails to seal and takes ${taken}: rolled ${face}, needed ${needed}.`,
    rule: 'failed-seal',
    cue: { face, change: { tile: hero.tile, amount: -taken } },
  });
  hurtHero(siege, hero, backlashOf(hero), 'portal');
}

function gainPowerUp({ state, emit }: Siege, hero: Hero, face: number): void {
  const powerUp = at(POWER_UP_IDS, face - 1);
  if (state.options.powerUpsNeedShards) hero.powerUps = [];
  hero.powerUps.push(powerUp);
  const { name, text } = POWER_UPS[powerUp];
  emit?.({ text: `${heroName(hero.id)} rolls ${face} and gains ${name}. ${text}.`, rule: powerUp, cue: { face } });
}
