/** An ability works once an encounter, so a play round can go on for ever only if cards come back to be played again. */
import type { CardId } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import { isLooping, MOST_LAPS } from '../../core/loops.ts';
import { isPlay } from './plays.ts';
import type { Move, Play, State } from './state.ts';
import { cardsInPlay } from './view.ts';

function isFromHand(move: Move): move is Exclude<Play, { type: 'use' }> {
  return isPlay(move) && move.type !== 'use';
}

function isDeclaration({ type }: Move): boolean {
  return type === 'fight' || type === 'loot';
}

/** Counts every seat's plays in the encounter, as a card may also go round between rivals. */
export function loopsAmong(moves: readonly Move[], { table }: State, made: readonly Move[]): Play[] {
  const played: CardId[] = [];
  for (let index = made.length - 1; index >= 0 && !isDeclaration(at(made, index)); index--) {
    const move = at(made, index);
    if (isFromHand(move)) played.push(move.card);
  }
  if (played.length < MOST_LAPS) return [];
  const inPlay = cardsInPlay(table.board);
  return moves.filter(isFromHand).filter(({ card }) => isLooping(card, played, inPlay));
}
