import type { GameStep, Older } from './step.ts';

/** Unfinished work was called `frames`, and the kind of each `step`. */
function gameOf({ frames, ...state }: Older): Older {
  return { ...state, steps: (frames as Older[]).map(({ step, ...rest }) => ({ kind: step, ...rest })) };
}

export const HERO_REALMS: GameStep = {
  state: (state, mode) => (mode === 'play' ? gameOf(state) : state),
};
