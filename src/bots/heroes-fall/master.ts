import { isEqual } from '../../rules/core/json.ts';
import { at } from '../../rules/core/lists.ts';
import type { Catalogue } from '../../rules/heroes-fall/catalogue.ts';
import type { HeroesFall } from '../../rules/heroes-fall/game.ts';
import { isPlay } from '../../rules/heroes-fall/plays.ts';
import { PASS } from '../../rules/heroes-fall/prompts.ts';
import type { Move, State, View } from '../../rules/heroes-fall/state.ts';
import type { Turn } from '../core/bot.ts';
import { type Policy, playOut } from '../core/playout.ts';
import { search } from '../core/search.ts';
import { chancesOf, measuresOf, scoreOf } from './outlook.ts';
import { worthTrying } from './plan.ts';
import { veteranMove } from './veteran.ts';
import WEIGHTS from './weights.json' with { type: 'json' };

const TRIALS_PER_MOVE = 60;
const MAX_TRIALS = 400;
/** The veteran's move stands unless another promises this much more chance of winning. */
const DOUBT = 0.002;
/** In a solo game, a finish outscores any position. */
const SOLO_FINISH = 20;

export interface Advice {
  readonly move: Move;
  readonly winChance?: number;
}

/**
 * Tries each sensible move against many guesses at the hidden cards. Veterans play out the
 * encounter, and the position that it leaves is scored with weights fitted by self-play.
 */
export function advise(game: HeroesFall, cards: Catalogue, turn: Turn<View, Move>): Advice {
  const { view, seat, moves } = turn;
  const habit = veteranMove(cards, view, moves);
  const candidates = [habit, ...alternatives(cards, view, moves).filter((move) => !isEqual(move, habit))];
  if (candidates.length === 1 || habit.type === 'equip') return { move: habit };

  const isSolo = view.handSizes.length === 1;
  const policy: Policy<State, Move> = (state, choice) =>
    veteranMove(cards, game.view(state, choice.seat), choice.moves);
  const isNextEncounter = ({ table }: State): boolean => table.round > view.table.round;
  const [best] = search<State, Move, View, Move>(game, turn, {
    candidates,
    iterations: Math.min(MAX_TRIALS, TRIALS_PER_MOVE * candidates.length),
    trial(state, move, deal) {
      game.apply(state, move);
      const { over } = playOut(game, state, policy, deal, isNextEncounter);
      const bonus = move === habit ? DOUBT : 0;
      if (over) return bonus + (isSolo ? SOLO_FINISH : at(over.scores, seat));
      const scores = state.hands.map((_, each) => scoreOf(measuresOf(cards, state, each), WEIGHTS));
      return bonus + at(isSolo ? scores : chancesOf(scores), seat);
    },
  });
  if (!best || isSolo) return { move: best?.candidate ?? habit };
  // Guesses at hidden cards never amount to a certainty.
  return { move: best.candidate, winChance: Math.min(0.999, Math.max(0.001, best.mean)) };
}

function alternatives(cards: Catalogue, { table }: View, moves: readonly Move[]): readonly Move[] {
  const { step } = at(table.steps, -1);
  if (step === 'turn') return [...worthTrying(cards, moves.filter(isPlay)), PASS];
  return step === 'declare' || step === 'discard' ? moves : [];
}
