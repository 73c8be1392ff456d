/** Ways to spend what is left of a hero's turn, scored by rule of thumb. */
import { at, sumBy } from '../../rules/core/lists.ts';
import type { TileId } from '../../rules/hexfall/board/board.ts';
import {
  actionsLeft,
  attackOf,
  backlashOf,
  damageOf,
  heroOf,
  isAlive,
  monsterOf,
  sealsOn,
  statsOf,
  stepsLeft,
} from '../../rules/hexfall/engine/figures.ts';
import type { Action, HeroMove, Monster, Siege, Turn } from '../../rules/hexfall/engine/state.ts';
import { actionsAt, TEMPLE_HEALS } from '../../rules/hexfall/engine/turns.ts';
import { type Outlook, outlookFor, standingOn } from './outlook.ts';
import type { Weights } from './weights.ts';

/** Go to a tile, then act there or end the turn. */
export interface Plan {
  readonly tile: TileId;
  readonly action: Action | undefined;
  readonly score: number;
}

export function plansFor(siege: Siege, turn: Turn, weights: Weights, retreats = true): Plan[] {
  const { state, board } = siege;
  const hero = heroOf(state, turn.hero);
  const steps = stepsLeft(hero, turn);
  const outlook = outlookFor(siege, hero, weights);
  const stands: Plan[] = [{ tile: hero.tile, action: undefined, score: standingOn(outlook, hero.tile) }];
  for (let tile = 0; tile < board.tiles.length; tile++) {
    if (tile !== hero.tile && board.distance(hero.tile, tile) <= steps) {
      stands.push({ tile, action: undefined, score: standingOn(outlook, tile) });
    }
  }
  if (actionsLeft(hero, turn) === 0) return stands;

  const plans = [...stands];
  for (const { tile, score } of stands) {
    const actions = actionsAt(siege, hero, tile);
    if (actions.length === 0) continue;
    const spare = retreats ? steps - board.distance(hero.tile, tile) : 0;
    let retreat = score;
    for (const stand of stands)
      if (stand.score > retreat && board.distance(tile, stand.tile) <= spare) retreat = stand.score;
    for (const action of actions) plans.push({ tile, action, score: retreat + worthOf(outlook, action) });
  }
  return plans;
}

export function movesOf(from: TileId, { tile, action }: Plan): HeroMove[] {
  const deed = action ?? { type: 'end-turn' };
  return tile === from ? [deed] : [{ type: 'walk', tile }, deed];
}

function worthOf(outlook: Outlook, action: Action): number {
  const { siege, hero, weights } = outlook;
  switch (action.type) {
    case 'attack':
      return attackWorth(outlook, monsterOf(siege.state, action.monster));
    case 'seal':
      return sealWorth(outlook);
    case 'loot':
      if (hero.hasShard) return weights.spareLoot;
      return hero.id === 'mage' ? weights.mageLoot : weights.loot;
    case 'rest':
      return weights.rest * Math.min(TEMPLE_HEALS, siege.content.heroes[hero.id].health - hero.health);
  }
}

function attackWorth({ siege, hero, weights, threats, duty }: Outlook, monster: Monster): number {
  const threat = at(threats, siege.state.monsters.indexOf(monster));
  const minion = monster.kind === 'grunt' ? weights.slayGrunt : weights.slayBrute;
  const rescue = threat.isLoose ? (duty * weights.rescue * threat.villageDamage) / (1 + threat.delay) : 0;
  const slaying = (threat.hitsAll ? weights.slayBoss : minion) + rescue;
  const wound = threat.hitsAll ? weights.woundBoss : weights.wound;
  const attack = attackOf(siege, hero);
  const { defense } = statsOf(siege, monster.kind);
  let worth = 0;
  for (let face = 1; face <= 6; face++) {
    const damage = damageOf(face, attack, defense);
    worth += damage >= monster.health ? slaying + wound * monster.health : wound * damage;
  }
  return worth / 6;
}

function sealWorth({ siege, hero, weights }: Outlook): number {
  const { state, content } = siege;
  const chance = (7 - sealsOn(siege, hero)) / 6;
  const sealed = state.sealedPortals.length;
  const healing = sumBy(state.heroes, (each) =>
    isAlive(each) ? Math.min(5, content.heroes[each.id].health - each.health) : 0,
  );
  const crowd = sealed < 2 ? weights.sealInCrowd * state.monsters.length : 0;
  const success =
    at([weights.firstSeal, weights.secondSeal, weights.thirdSeal], sealed) + weights.sealHealing * healing - crowd;
  const backlash = backlashOf(hero);
  const death = weights.fatalBacklash - (hero.id === 'mage' ? weights.martyrdom : 0);
  const failure = backlash >= hero.health ? death : (weights.backlash * backlash) / hero.health;
  return chance * success - (1 - chance) * failure;
}
