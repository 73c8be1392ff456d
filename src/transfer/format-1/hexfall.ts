import type { GameStep, Older } from './step.ts';

/** Format 1 entered each thing that a correction sets as a move of its own. */
function isChange({ type }: Older): boolean {
  return type !== 'set-mode' && /^(put|set|add|withdraw)-/.test(String(type));
}

function withOrigin(monster: Older): Older {
  const { id, kind } = monster;
  return { ...monster, origin: kind === 'boss' || kind === 'ancient' ? kind : `${kind} ${id} of format 1` };
}

export const HEXFALL: GameStep = {
  state: (state) => ({ ...state, monsters: (state.monsters as Older[]).map(withOrigin) }),
  move: (move) => (isChange(move) ? { type: 'correct', changes: [move] } : move),
  added: ['origin', 'entry'],
};
