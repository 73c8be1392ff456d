import { phaseOf, turnOf } from '../../src/rules/hexfall/engine/figures.ts';
import { endingOf } from '../../src/rules/hexfall/engine/harm.ts';
import { describeGame } from '../support/suite.ts';

/** Of the steps, a player sees the turn under way and, until the game is decided, the phase. */
function watched(state) {
  const pieces = { ...state, steps: [] };
  return { ...pieces, turn: turnOf(state), phase: endingOf(pieces) ?? phaseOf(state) };
}

await describeGame('hexfall', { play: watched, table: watched });
