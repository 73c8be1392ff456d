import { at, maxBy } from '../../rules/core/lists.ts';
import type { Catalogue } from '../../rules/tenefyr/cards/catalogue.ts';
import { BOSS } from '../../rules/tenefyr/engine/expedition.ts';
import { GO_ON, RETREAT } from '../../rules/tenefyr/engine/game.ts';
import { fightOf, type Move, type Tenefyr } from '../../rules/tenefyr/engine/state.ts';
import { rewardAt } from '../../rules/tenefyr/engine/village.ts';
import { weighHand } from './hands.ts';
import { rewardGain, shouldGoOn, tripScorer } from './trips.ts';

/** The dungeons that may be entered, the most promising first. */
export function rankTrips(cards: Catalogue, state: Tenefyr, moves: readonly Move[]): Move[] {
  const scoreOf = tripScorer(cards, state);
  return moves
    .flatMap((move) => (move.type === 'enter' && move.site !== BOSS ? { move, score: scoreOf(move.site) } : []))
    .sort((left, right) => right.score - left.score)
    .map(({ move }) => move);
}

export function veteranMove(cards: Catalogue, state: Tenefyr, moves: readonly Move[]): Move {
  if (moves.length === 1) return at(moves, 0);
  if (state.step === 'hand') return at(weighHand(cards, state, moves), 0).move;
  if (state.step === 'onward') return shouldGoOn(cards, state) ? GO_ON : RETREAT;
  if (state.step === 'village') return at(rankTrips(cards, state, moves), 0);
  const reward = rewardAt(cards, state, fightOf(state).site);
  return maxBy(moves, (move) =>
    move.type === 'reward' && reward ? rewardGain(cards, at(state.heroes, move.seat), reward) : 0,
  );
}
