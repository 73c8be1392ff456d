/** Answers every choice by rule of thumb. Novice and veteran differ only in their style. */
import type { Choice } from '../../rules/core/contract.ts';
import { at, maxBy, sumBy } from '../../rules/core/lists.ts';
import type { HeroId } from '../../rules/hexfall/engine/content.ts';
import {
  actionsLeft,
  heroOf,
  isWaiting,
  monsterOf,
  overseerSeat,
  sealsOn,
} from '../../rules/hexfall/engine/figures.ts';
import { damageTaken } from '../../rules/hexfall/engine/harm.ts';
import { FACES } from '../../rules/hexfall/engine/odds.ts';
import { defendersOf, heroDamage, monsterDamage } from '../../rules/hexfall/engine/rolls.ts';
import type { Check, Move, Siege, State } from '../../rules/hexfall/engine/state.ts';
import { currentStep } from '../../rules/hexfall/engine/steps.ts';
import { oversee } from './overseer.ts';
import { movesOf, plansFor } from './plans.ts';
import { FITTED, type Judgement, NAIVE, type Weights } from './weights.ts';

export interface Style extends Judgement {
  /** Uses the steps left over after an action, which beginners forget. */
  readonly retreats: boolean;
}

export const VETERAN: Style = { ...FITTED, retreats: true };
export const NOVICE: Style = { ...NAIVE, retreats: false };

/** The Bard goes while others can still be inspired; the Ranger, who has the most choice, tidies up. */
const TURN_ORDER: readonly HeroId[] = ['bard', 'mage', 'barbarian', 'rogue', 'warrior', 'ranger'];
/** In Health. Luck is kept for a roll at least this much worse than the average. */
const WORTH_A_REROLL = 1.4;

export function weightsFor(state: State, style: Style): Weights {
  return state.options.overseer ? style.overseen : style.party;
}

export function nextHero(state: State): HeroId | undefined {
  return TURN_ORDER.find((id) => state.heroes.some((hero) => hero.id === id && isWaiting(hero)));
}

export function decide(siege: Siege, { seat, moves, suggested }: Omit<Choice<Move>, 'kind'>, style: Style): Move {
  const { state } = siege;
  if (seat === overseerSeat(state)) return oversee(siege, moves, style.overseer);
  const step = currentStep(state);
  switch (step.step) {
    case 'party': {
      const hero = nextHero(state);
      return hero ? { type: 'take-turn', hero } : { type: 'monster-phase' };
    }
    case 'turn': {
      if (!style.retreats && actionsLeft(heroOf(state, step.hero), step) === 0) return { type: 'end-turn' };
      const best = maxBy(plansFor(siege, step, weightsFor(state, style), style.retreats), ({ score }) => score);
      return inspiredFirst(at(movesOf(heroOf(state, step.hero).tile, best), 0), moves);
    }
    case 'luck': {
      const average = sumBy(FACES, (face) => rollWorth(siege, step.check, face)) / FACES.length;
      return { type: average - rollWorth(siege, step.check, step.face) >= WORTH_A_REROLL ? 'reroll' : 'keep' };
    }
    default:
      return suggested ?? at(moves, 0);
  }
}

/** Inspire is free, so it is taken whenever an attack is about to be made, or the chance is about to pass. */
export function inspiredFirst(move: Move, moves: readonly Move[]): Move {
  if (move.type !== 'attack' && move.type !== 'walk') return move;
  return moves.find(({ type }) => type === 'inspire') ?? move;
}

function rollWorth(siege: Siege, check: Check, face: number): number {
  const { state } = siege;
  switch (check.for) {
    case 'attack': {
      const monster = monsterOf(state, check.monster);
      const damage = heroDamage(siege, heroOf(state, check.hero), monster, face);
      return damage >= monster.health ? monster.health + 2 : damage;
    }
    case 'defence':
      return -sumBy(defendersOf(state, check), (hero) => {
        const damage = damageTaken(hero, monsterDamage(siege, monsterOf(state, check.monster), hero, face), 'monster');
        return damage >= hero.health ? hero.health + 8 : damage * 0.7;
      });
    case 'seal':
      return face >= sealsOn(siege, heroOf(state, check.hero)) ? 10 : 0;
    case 'loot':
      return 0;
  }
}
