/** Why a tap on a tile or a hero did nothing. */
import type { Obstacle } from '../../core/contract.ts';
import { counted } from '../../core/words.ts';
import type { TileId } from '../board/board.ts';
import type { RuleId } from '../engine/events.ts';
import { findMonster, heroOf, isAlive, seatOf, stepsLeft } from '../engine/figures.ts';
import type { Move, Siege } from '../engine/state.ts';
import { currentStep } from '../engine/steps.ts';
import { ordersByOverseer } from '../engine/targeting.ts';
import { describeTile, heroName } from './names.ts';

export function obstacleTo(siege: Siege, move: Move): Obstacle<RuleId> | undefined {
  const { state, board } = siege;
  const step = currentStep(state);
  const howFar = (from: TileId, to: TileId): string =>
    `${describeTile(siege, to)}. It is ${board.distance(from, to)} away`;

  switch (move.type) {
    case 'start-at':
      if (step.step !== 'muster') return undefined;
      return { text: 'Heroes start in a village. Tap a lit one.', rule: 'starting-tiles' };
    case 'take-turn': {
      const hero = state.heroes[seatOf(move.hero)];
      if (hero && !isAlive(hero)) return { text: `The ${heroName(hero.id)} has fallen.`, rule: 'hero-defeat' };
      return hero?.hasPlayed
        ? { text: `The ${heroName(hero.id)} has played this round.`, rule: 'turn-order' }
        : undefined;
    }
    case 'walk': {
      if (step.step !== 'turn' || !board.tiles[move.tile]) return undefined;
      const hero = heroOf(state, step.hero);
      const left = counted(stepsLeft(hero, step), 'step');
      return { text: `${howFar(hero.tile, move.tile)}, with ${left} left.`, rule: 'hero-movement' };
    }
    case 'order': {
      const monster = state.options.overseer && step.step === 'order' && findMonster(state, move.monster);
      if (!monster || !board.tiles[move.to]) return undefined;
      if (ordersByOverseer(siege, monster).some(({ to }) => to === move.to)) return undefined;
      return {
        text: `${howFar(monster.tile, move.to)}, and no move of this monster’s ends there.`,
        rule: 'overseer-moves',
      };
    }
    default:
      return undefined;
  }
}
