/** A beginner: it plays a hand sensibly, but takes dungeons in order, hates to turn back and gives one hero every reward. */
import { at } from '../../rules/core/lists.ts';
import type { Catalogue } from '../../rules/tenefyr/cards/catalogue.ts';
import { HAND_SIZE } from '../../rules/tenefyr/engine/expedition.ts';
import { GO_ON, RETREAT } from '../../rules/tenefyr/engine/game.ts';
import type { Move, Tenefyr } from '../../rules/tenefyr/engine/state.ts';
import { weighHand } from './hands.ts';

export function noviceMove(cards: Catalogue, state: Tenefyr, moves: readonly Move[]): Move {
  const { heroes, step } = state;
  if (step === 'onward') return heroes.every(({ deck }) => deck.length >= HAND_SIZE) ? GO_ON : RETREAT;
  return step === 'hand' ? at(weighHand(cards, state, moves), 0).move : at(moves, 0);
}
