/** The moves that no prompt lists. */
import { isEqual } from '../../core/json.ts';
import { isCorrection, monsterCorrections } from '../table/corrections.ts';
import { isWaiting } from './figures.ts';
import { endingOf } from './harm.ts';
import type { Move, Siege, State } from './state.ts';
import { currentStep } from './steps.ts';

/** One tap may end a hero's turn and begin what follows it. */
function shortcuts(state: State): Move[] {
  const step = currentStep(state);
  if (step.step !== 'turn' || endingOf(state)) return [];
  const others = state.heroes.filter((hero) => isWaiting(hero) && hero.id !== step.hero);
  return [...others.map(({ id }): Move => ({ type: 'take-turn', hero: id })), { type: 'monster-phase' }];
}

function inEitherMode(state: State): Move[] {
  return [...shortcuts(state), { type: 'set-mode', mode: state.options.mode === 'table' ? 'play' : 'table' }];
}

export function offers(siege: Siege): Move[] {
  const { state } = siege;
  return [...inEitherMode(state), ...(state.options.mode === 'table' ? monsterCorrections(siege) : [])];
}

export function accepts(siege: Siege, move: Move): boolean {
  const { state } = siege;
  return (
    inEitherMode(state).some((offer) => isEqual(offer, move)) ||
    (state.options.mode === 'table' && isCorrection(siege, move))
  );
}
