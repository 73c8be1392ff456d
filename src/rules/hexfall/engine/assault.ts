/** The monsters' Attack step. */
import { remove } from '../../core/lists.ts';
import { MONSTER_KINDS, MONSTERS } from './content.ts';
import { heroesOn, isAlive, monstersOn, villageOn } from './figures.ts';
import { hurtVillage } from './harm.ts';
import { askForRoll, type Hero, type Monster, type Siege, type Step, schedule } from './state.ts';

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
export function defendersAgainst({ state }: Siege, { kind, reached, tile }: Monster): Hero[] {
  return reached === 'heroes' && (kind === 'grunt' || kind === 'brute') ? heroesOn(state, tile) : [];
}

export function attackHeroes({ state }: Siege, monster: Monster, heroes: readonly Hero[]): void {
  if (heroes.length === 0) return;
  askForRoll(state, { for: 'defence', monster: monster.id, heroes: heroes.map(({ id }) => id) });
}

/** An attack that leaves nothing to choose. A monster whose target is gone does not switch to another kind. */
export function attack(siege: Siege, monster: Monster): void {
  if (monster.kind === 'ancient') {
    devastate(siege, monster);
    return;
  }
  const village = monster.reached === 'village' && villageOn(siege.state, monster.tile);
  if (village) hurtVillage(siege, village, MONSTERS[monster.kind].villageDamage, monster, 'village-damage');
  attackHeroes(
    siege,
    monster,
    monster.kind === 'boss' ? heroesOn(siege.state, monster.tile) : defendersAgainst(siege, monster),
  );
}

function devastate(siege: Siege, ancient: Monster): void {
  const { state, board } = siege;
  const isNear = (figure: { tile: number; health: number }): boolean =>
    isAlive(figure) && board.distance(ancient.tile, figure.tile) <= 1;
  for (const village of state.villages.filter(isNear)) {
    const damage = village.tile === ancient.tile ? village.health : MONSTERS.ancient.villageDamage;
    hurtVillage(siege, village, damage, ancient, 'ancient-attacks');
  }
  attackHeroes(siege, ancient, state.heroes.filter(isNear));
}
