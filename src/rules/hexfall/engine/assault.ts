/** The monsters' Attack step. */
import { remove } from '../../core/lists.ts';
import { MONSTER_KINDS, MONSTERS } from './content.ts';
import { findMonster, heroesOn, isAlive, isBoss, monstersOn, villageOn } from './figures.ts';
import { hurtVillage } from './harm.ts';
import { askForRoll, type Hero, type Monster, type Siege, type Step, schedule, type Village } from './state.ts';

const TEMPLE_FALLS_TO = 3;

export function beginAssault({ state, emit }: Siege): void {
  for (const tile of state.temples.filter((temple) => monstersOn(state, temple).length >= TEMPLE_FALLS_TO)) {
    remove(state.temples, tile);
    emit?.({ type: 'temple-destroyed', tile, rule: 'temples' });
  }
  const attacks: Step[] = [];
  for (const kind of MONSTER_KINDS) {
    for (const monster of state.monsters)
      if (monster.kind === kind) attacks.push({ step: 'attack', monster: monster.id });
  }
  schedule(state, ...attacks);
}

/** The heroes of whom one must take a Grunt's or Brute's attack. */
export function defendersAgainst({ state }: Siege, monster: Monster): Hero[] {
  return monster.reached === 'heroes' && !isBoss(monster) ? heroesOn(state, monster.tile) : [];
}

function isNear({ board }: Siege, ancient: Monster, figure: Hero | Village): boolean {
  return isAlive(figure) && board.distance(ancient.tile, figure.tile) <= 1;
}

/** The Boss hits every hero on its tile, and the Ancient One those beside it too. */
function heroesThreatenedBy(siege: Siege, monster: Monster): Hero[] {
  if (monster.kind === 'ancient') return siege.state.heroes.filter((hero) => isNear(siege, monster, hero));
  return monster.kind === 'boss' ? heroesOn(siege.state, monster.tile) : defendersAgainst(siege, monster);
}

export function attackHeroes({ state }: Siege, monster: Monster, heroes: readonly Hero[]): void {
  if (heroes.length === 0) return;
  askForRoll(state, { for: 'defence', monster: monster.id, heroes: heroes.map(({ id }) => id) });
}

/** An attack that leaves nothing to choose. A monster whose target is gone does not switch to another kind. */
export function attack(siege: Siege, monster: Monster): void {
  const village = monster.reached === 'village' && villageOn(siege.state, monster.tile);
  if (monster.kind === 'ancient') devastate(siege, monster);
  else if (village) hurtVillage(siege, village, MONSTERS[monster.kind].villageDamage, monster, 'village-damage');
  attackHeroes(siege, monster, heroesThreatenedBy(siege, monster));
}

function devastate(siege: Siege, ancient: Monster): void {
  for (const village of siege.state.villages.filter((each) => isNear(siege, ancient, each))) {
    const damage = village.tile === ancient.tile ? village.health : MONSTERS.ancient.villageDamage;
    hurtVillage(siege, village, damage, ancient, 'ancient-attacks');
  }
}

/** A monster's die that is still to be rolled is for the heroes who are there now, wherever a correction has put them. */
export function aimAgain(siege: Siege): void {
  const { steps } = siege.state;
  const step = steps.at(-1);
  if (step?.step !== 'roll' || step.check.for !== 'defence') return;
  const { check } = step;
  const monster = findMonster(siege.state, check.monster);
  const heroes = monster ? heroesThreatenedBy(siege, monster).map(({ id }) => id) : [];
  if (!monster) steps.pop();
  else if (isBoss(monster)) steps.splice(-1, 1, { ...step, check: { ...check, heroes } });
  else if (!heroes.some((id) => check.heroes.includes(id)))
    steps.splice(-1, 1, { step: 'attack', monster: monster.id });
}
