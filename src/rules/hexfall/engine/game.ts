import type { Game, Prompt } from '../../core/contract.ts';
import { clone } from '../../core/json.ts';
import { range } from '../../core/lists.ts';
import { counted } from '../../core/words.ts';
import { isCorrection } from '../table/corrections.ts';
import { labelOf } from '../text/labels.ts';
import { heroName } from '../text/names.ts';
import type { Content } from './content.ts';
import { isWaiting, overseerSeat } from './figures.ts';
import { endingOf } from './harm.ts';
import { promptFor } from './prompts.ts';
import { setUp } from './setup.ts';
import { type Move, type Options, type Siege, type State, siegeOf } from './state.ts';
import { applyInput, currentStep } from './steps.ts';

/** Nothing is hidden but the dice to come, so a seat's view is the state. */
export type Hexfall = Game<Options, State, Move, State>;

export function nextPrompt(siege: Siege): Prompt<Move> {
  const { state } = siege;
  const ending = endingOf(state);
  if (ending) {
    const score = Number(ending === 'saved');
    return { kind: 'over', scores: state.options.overseer ? [score, 1 - score] : [score] };
  }
  const prompt = promptFor(siege, currentStep(state));
  if (!prompt) throw new Error('The game has stopped on a step that asks nothing.');
  return prompt;
}

/** Beside corrections, one tap may end a hero's turn and begin what follows it. */
function accepts(siege: Siege, move: Move): boolean {
  const { state } = siege;
  if (move.type === 'set-mode') return move.mode !== state.options.mode;
  if (move.type === 'take-turn' || move.type === 'monster-phase') {
    const step = currentStep(state);
    if (step.step !== 'turn' || endingOf(state)) return false;
    return (
      move.type === 'monster-phase' ||
      state.heroes.some((hero) => hero.id === move.hero && hero.id !== step.hero && isWaiting(hero))
    );
  }
  return state.options.mode === 'table' && isCorrection(siege, move);
}

/** The one machine behind the table helper and the digital game. */
export function createGame(content: Content): Hexfall {
  return {
    setup: (options) => setUp(options, content),
    next: (state) => nextPrompt(siegeOf(state, content)),
    apply: (state, input, emit) => applyInput(siegeOf(state, content, emit), input),
    accepts: (state, move) => accepts(siegeOf(state, content), move),
    label: (state, input) => labelOf(siegeOf(state, content), input),
    mode: (state) => state.options.mode,
    view: (state) => state,
    determinise: (view) => clone(view),

    sides(state) {
      const party = { name: 'The heroes', seats: range(state.heroes.length) };
      return state.options.overseer ? [party, { name: 'The Overseer', seats: [overseerSeat(state)] }] : [party];
    },

    standing({ heroes, options, round, sealedPortals }) {
      const roles = [...heroes.map(({ id }) => heroName(id)), ...(options.overseer ? ['Overseer'] : [])];
      return {
        names: roles.map((role, seat) => options.names[seat] || role),
        round,
        status: `round ${round} · ${counted(sealedPortals.length, 'portal')} sealed`,
      };
    },
  };
}
