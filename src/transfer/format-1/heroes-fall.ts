import { noEpisodes } from '../../rules/core/episodes.ts';
import type { GameStep, Older } from './step.ts';

function tableOf(state: Older): Older {
  const players = (state.players as Older[]).map((player) => ({ ...player, unknown: [], unchecked: [] }));
  return { ...state, players, claims: [], isQuick: false, encounters: noEpisodes() };
}

/** Each number had a correction of its own, and a bonus was entered as its total. */
function tableMoveOf(move: Older): Older {
  const { type, seat, power, hero, amount } = move;
  switch (type) {
    case 'bonus':
      return { type: 'correct', seat, bonus: { [String(power)]: amount } };
    case 'levels':
      return { type: 'correct', seat, levels: amount };
    case 'hero-level':
      return { type: 'correct', seat, heroes: [{ hero, level: amount }] };
    case 'activate':
      return { type: 'correct', seat, isActive: true };
    default:
      return move;
  }
}

export const HEROES_FALL: GameStep = {
  options: (options, mode) => (mode === 'table' ? { ...options, isQuick: false } : options),
  state: (state, mode) => (mode === 'table' ? tableOf(state) : state),
  move: (move, mode) => (mode === 'table' ? tableMoveOf(move) : move),
  added: ['unchecked', 'claims', 'encounters'],
};
