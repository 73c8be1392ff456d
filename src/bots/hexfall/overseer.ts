/** The Overseer's rules of thumb: bring down two villages, and hit a hero where that is worth the delay. */
import { maxBy, sumBy } from '../../rules/core/lists.ts';
import type { TileId } from '../../rules/hexfall/board.ts';
import { MONSTERS } from '../../rules/hexfall/content.ts';
import { heroesOn, heroOf, isAlive, monsterOf, villageOn } from '../../rules/hexfall/figures.ts';
import type { Hero, Monster, Move, Order, Siege, Village } from '../../rules/hexfall/state.ts';
import { currentStep } from '../../rules/hexfall/steps.ts';
import { riskTo } from '../../rules/hexfall/targeting.ts';

/** What a hero's whole Health is worth, in steps towards a village. */
export const BLOODLUST = { veteran: 5, novice: 40 };
const VILLAGE_WORTH = 10;

/** What is left of a village once the monsters already sent to it have struck. */
function remaining({ state }: Siege, village: Village): number {
  const sent = state.monsters.filter(
    ({ id, tile, reached }) =>
      tile === village.tile &&
      reached === 'village' &&
      !state.steps.some((step) => step.step === 'order' && step.monster === id),
  );
  return village.health - sumBy(sent, ({ kind }) => MONSTERS[kind].villageDamage);
}

function approach(siege: Siege, tile: TileId): number {
  const { state, board } = siege;
  let best = -board.tiles.length;
  for (const village of state.villages) {
    const health = isAlive(village) ? remaining(siege, village) : 0;
    if (health <= 0) continue;
    const guard = state.options.heroesShieldVillages && heroesOn(state, village.tile).length > 0 ? 1.5 : 0;
    best = Math.max(best, -board.distance(tile, village.tile) - health / 4 - guard);
  }
  return best;
}

/** Killing the Mage seals a portal, so it is worth less. */
function prey(siege: Siege, hero: Hero, monster: Monster): number {
  return Math.min(1, riskTo(siege, hero, monster)) * (hero.id === 'mage' ? 0.6 : 1);
}

function orderWorth(siege: Siege, order: Order, bloodlust: number): number {
  const { state, board } = siege;
  const monster = monsterOf(state, order.monster);
  const village = order.aim === 'village' || monster.kind === 'ancient' ? villageOn(state, order.to) : undefined;
  const splash = monster.kind === 'ancient' ? 1 : 0;
  const harms = state.heroes
    .filter((hero) => isAlive(hero) && board.distance(hero.tile, order.to) <= splash)
    .map((hero) => prey(siege, hero, monster));
  const hitsAll = monster.kind === 'boss' || monster.kind === 'ancient';
  const single = order.aim === 'heroes' ? Math.max(...harms) : 0;
  const harm = hitsAll ? sumBy(harms, (each) => each) : single;
  return approach(siege, order.to) + bloodlust * harm + (village && remaining(siege, village) > 0 ? VILLAGE_WORTH : 0);
}

export function worthToOverseer(siege: Siege, move: Move, bloodlust: number): number {
  const step = currentStep(siege.state);
  if (move.type === 'order') return orderWorth(siege, move, bloodlust);
  if (move.type === 'spawnAt') return approach(siege, move.tile);
  if (move.type !== 'defend' || step.step !== 'attack') return 0;
  return prey(siege, heroOf(siege.state, move.hero), monsterOf(siege.state, step.monster));
}

export function oversee(siege: Siege, moves: readonly Move[], bloodlust: number): Move {
  return maxBy(moves, (move) => worthToOverseer(siege, move, bloodlust));
}
