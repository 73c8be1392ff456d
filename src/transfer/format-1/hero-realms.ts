import type { GameStep, Older } from './step.ts';

/** Unfinished work was called `frames`, and the kind of each `step`. */
function gameOf({ frames, ...state }: Older): Older {
  return { ...state, steps: (frames as Older[]).map(({ step, ...rest }) => ({ kind: step, ...rest })) };
}

/** The helper kept no turns, gold or combat. */
function tableOf(state: Older): Older {
  const nothing = (): number[] => (state.names as unknown[]).map(() => 0);
  const thisTurn = { seat: state.first, attackers: [], gold: nothing(), combat: nothing() };
  return { ...state, isStrict: false, thisTurn };
}

export const HERO_REALMS: GameStep = {
  state: (state, mode) => (mode === 'play' ? gameOf(state) : tableOf(state)),
  added: ['thisTurn', 'lastVictim'],
};
