/** The master: fitted rules of thumb, overruled where trying out whole games shows something better. */
import type { Dealer } from '../../rules/core/chance.ts';
import type { Seat } from '../../rules/core/contract.ts';
import { at } from '../../rules/core/lists.ts';
import { sideOf } from '../../rules/hero-realms/formats.ts';
import type { HeroRealms } from '../../rules/hero-realms/game.ts';
import type { Move, State, View } from '../../rules/hero-realms/state.ts';
import type { Turn } from '../core/bot.ts';
import { playOut } from '../core/playout.ts';
import { search } from '../core/search.ts';
import { type Judge, latenessOf } from './appraisal.ts';
import { choose } from './policy.ts';

export interface Verdict {
  readonly move: Move;
  readonly winChance?: number;
}

export const TUNE = { budget: 60_000, from: 0.5, trust: 0.04 };
const LONGEST_TRIAL = 150;

function isSpending(move: Move): boolean {
  return (
    move.type === 'buy' ||
    move.type === 'attack' ||
    move.type === 'attack-champion' ||
    (move.type === 'use' && move.slot === 'sacrifice')
  );
}

/** The moves that compete with the favourite for the same gold or combat. */
function rivalsOf(favourite: Move, moves: readonly Move[]): Move[] {
  if (!isSpending(favourite)) return [];
  const isPurchase = favourite.type === 'buy';
  return moves.filter((move) => move !== favourite && isSpending(move) && (move.type === 'buy') === isPurchase);
}

function trialScore(game: HeroRealms, judge: Judge, state: State, seat: Seat, deal: Dealer): number {
  const lastTurn = state.turn + LONGEST_TRIAL;
  const { over } = playOut(
    game,
    state,
    (now, { moves }) => choose(judge, now, moves),
    deal,
    (now, inputs) => now.turn > lastTurn || inputs > 20_000,
  );
  return over ? at(over.scores, sideOf(state.format, seat)) : 0;
}

export function deliberate(game: HeroRealms, judge: Judge, turn: Turn<View, Move>, wantsChance = false): Verdict {
  const { view, moves, seat } = turn;
  const favourite = choose(judge, view, moves);
  const lateness = latenessOf(view);
  const rivals = lateness >= TUNE.from ? rivalsOf(favourite, moves) : [];
  if (rivals.length === 0 && !wantsChance) return { move: favourite };

  const inputsPerTrial = view.names.length * (30 + 170 * (1 - lateness));
  const [best] = search(game, turn, {
    candidates: [favourite, ...rivals],
    iterations: Math.ceil(TUNE.budget / inputsPerTrial),
    trial(state, move, deal) {
      game.apply(state, move);
      return trialScore(game, judge, state, seat, deal) - (move === favourite ? 0 : TUNE.trust);
    },
  });
  if (!best) return { move: favourite };
  return { move: best.candidate, winChance: best.mean + (best.candidate === favourite ? 0 : TUNE.trust) };
}
