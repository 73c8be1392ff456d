/** What a die would do, before it is rolled. */
import { at, countBy, unique } from '../../core/lists.ts';
import { percent } from '../../core/words.ts';
import { POWER_UP_IDS, POWER_UPS } from './content.ts';
import { backlashOf, hasReroll, heroOf, monsterOf, sealsOn } from './figures.ts';
import { damageTaken } from './harm.ts';
import { defendersOf, heroDamage, monsterDamage } from './rolls.ts';
import type { Check, Hero, Monster, Siege, State } from './state.ts';

export const FACES = [1, 2, 3, 4, 5, 6] as const;

export function slayChance(siege: Siege, hero: Hero, monster: Monster): number {
  return countBy(FACES, (face) => heroDamage(siege, hero, monster, face) >= monster.health) / FACES.length;
}

export function hitChance(siege: Siege, hero: Hero, monster: Monster): number {
  return countBy(FACES, (face) => heroDamage(siege, hero, monster, face) > 0) / FACES.length;
}

export function sealChance(siege: Siege, hero: Hero): number {
  return countBy(FACES, (face) => face >= sealsOn(siege, hero)) / FACES.length;
}

/** One roll's chance, and while anyone could reroll a failure, that of two: "50% (75% with Luck)". */
export function chanceInWords({ heroes }: State, chance: number): string {
  const canReroll = chance > 0 && chance < 1 && heroes.some(hasReroll);
  return canReroll ? `${percent(chance)} (${percent(1 - (1 - chance) ** 2)} with Luck)` : percent(chance);
}

/** Whether a table can be spared a die, as all six faces would do the same. */
export function needsNoDie(siege: Siege, check: Check): boolean {
  if (siege.state.options.mode !== 'table') return false;
  return unique(FACES.map((face) => resultsOf(siege, check, face).join())).length === 1;
}

/** A face's result in a word or a number: "slays", "−2". With several defenders, one for each. */
export function resultsOf(siege: Siege, check: Check, face: number): string[] {
  const { state } = siege;
  const loss = (damage: number, health: number, fatal: string): string => (damage >= health ? fatal : `−${damage}`);
  switch (check.for) {
    case 'attack': {
      const monster = monsterOf(state, check.monster);
      const damage = heroDamage(siege, heroOf(state, check.hero), monster, face);
      return [damage > 0 ? loss(damage, monster.health, 'slays') : 'miss'];
    }
    case 'defence':
      return defendersOf(state, check).map((hero) => {
        const damage = monsterDamage(siege, monsterOf(state, check.monster), hero, face);
        const taken = damageTaken(hero, damage, 'monster');
        if (taken > 0) return loss(taken, hero.health, 'falls');
        return damage > 0 ? 'block' : 'miss';
      });
    case 'seal': {
      const hero = heroOf(state, check.hero);
      return [
        face >= sealsOn(siege, hero)
          ? 'seals'
          : loss(damageTaken(hero, backlashOf(hero), 'portal'), hero.health, 'falls'),
      ];
    }
    case 'loot':
      return [POWER_UPS[at(POWER_UP_IDS, face - 1)].name];
  }
}
