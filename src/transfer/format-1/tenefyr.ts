import { noEpisodes } from '../../rules/core/episodes.ts';
import type { GameStep, Older } from './step.ts';

/** Each number had a correction of its own. */
function tableMoveOf(move: Older): Older {
  const { type, amount, site, seat } = move;
  if (type === 'set-steps') return { type: 'correct', steps: amount };
  if (type === 'set-first') return { type: 'correct', first: seat };
  return type === 'set-beaten' ? { type: 'correct', beaten: [{ site, count: amount }] } : move;
}

export const TENEFYR: GameStep = {
  state: (state, mode) => (mode === 'table' ? { ...state, sum: null, trip: 0, fights: noEpisodes() } : state),
  move: (move, mode) => (mode === 'table' ? tableMoveOf(move) : move),
  added: ['sum', 'trip', 'fights'],
};
