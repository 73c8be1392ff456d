/** The Overseer's rules of thumb: bring down two villages, and hit a hero where that is worth the delay. */
import { countBy, maxBy, sumBy } from '../../rules/core/lists.ts';
import type { TileId } from '../../rules/hexfall/board/board.ts';
import { MONSTERS } from '../../rules/hexfall/engine/content.ts';
import { heroesOn, heroOf, isAlive, monsterOf, rangeOf, villageOn } from '../../rules/hexfall/engine/figures.ts';
import type { Hero, Monster, Move, Order, Siege, Village } from '../../rules/hexfall/engine/state.ts';
import { currentStep } from '../../rules/hexfall/engine/steps.ts';
import { riskTo } from '../../rules/hexfall/engine/targeting.ts';
import type { Cunning } from './weights.ts';

/** After this many rounds monsters stop keeping clear of heroes, or a party that waited would never be attacked. */
const PATIENT_ROUNDS = 7;

/** What is left of a village once the monsters already sent to it have struck. */
function remaining({ state }: Siege, village: Village): number {
  const isSent = ({ id, tile, reached }: Monster): boolean =>
    tile === village.tile &&
    reached === 'village' &&
    !state.steps.some((step) => step.step === 'order' && step.monster === id);
  return village.health - sumBy(state.monsters.filter(isSent), ({ kind }) => MONSTERS[kind].villageDamage);
}

/** Minus the steps to the most promising village. */
function approach(siege: Siege, tile: TileId, cunning: Cunning): number {
  const { state, board } = siege;
  let best = -board.tiles.length;
  for (const village of state.villages) {
    const health = isAlive(village) ? remaining(siege, village) : 0;
    if (health <= 0) continue;
    const isShielded = state.options.heroesShieldVillages && heroesOn(state, village.tile).length > 0;
    best = Math.max(
      best,
      -board.distance(tile, village.tile) - cunning.villageHealth * health - (isShielded ? cunning.shielded : 0),
    );
  }
  return best;
}

function prey(siege: Siege, hero: Hero, monster: Monster, cunning: Cunning): number {
  const risk = Math.min(1, riskTo(siege, hero, monster));
  return (cunning.wound * risk + cunning.finish * risk ** 2) * (hero.id === 'mage' ? cunning.mage : 1);
}

function orderWorth(siege: Siege, { monster: id, to, aim }: Order, cunning: Cunning): number {
  const { state, board } = siege;
  const monster = monsterOf(state, id);
  const isAncient = monster.kind === 'ancient';
  const hitsAll = isAncient || monster.kind === 'boss';
  const harms = state.heroes
    .filter((hero) => isAlive(hero) && board.distance(hero.tile, to) <= Number(isAncient))
    .map((hero) => prey(siege, hero, monster, cunning));
  const single = aim === 'heroes' ? Math.max(...harms) : 0;
  const village = aim === 'village' || isAncient ? villageOn(state, to) : undefined;
  const hunters = countBy(state.heroes, (hero) => isAlive(hero) && board.distance(hero.tile, to) <= 2 + rangeOf(hero));
  return (
    approach(siege, to, cunning) * (hitsAll ? cunning.bossHaste : 1) +
    (hitsAll ? cunning.bossHarm * sumBy(harms, (harm) => harm) : single) +
    (village && remaining(siege, village) > 0 ? cunning.village : 0) -
    (state.round > PATIENT_ROUNDS ? 0 : hunters) * (hitsAll ? cunning.bossCaution : cunning.caution)
  );
}

export function worthToOverseer(siege: Siege, move: Move, cunning: Cunning): number {
  const step = currentStep(siege.state);
  if (move.type === 'order') return orderWorth(siege, move, cunning);
  if (move.type === 'spawn-at') return approach(siege, move.tile, cunning);
  if (move.type !== 'defend' || step.step !== 'attack') return 0;
  return prey(siege, heroOf(siege.state, move.hero), monsterOf(siege.state, step.monster), cunning);
}

export function oversee(siege: Siege, moves: readonly Move[], cunning: Cunning): Move {
  return maxBy(moves, (move) => worthToOverseer(siege, move, cunning));
}
