/** A played card stays in play until it is sacrificed, so a turn can go on for ever only by buying it back. */
import type { CardId } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import { isLooping, MOST_LAPS } from '../../core/loops.ts';
import { teamOf } from './formats.ts';
import type { Board, Move, MoveOf } from './state.ts';

export function loopsAmong(moves: readonly Move[], board: Board, made: readonly Move[]): MoveOf<'buy'>[] {
  const bought: CardId[] = [];
  for (let index = made.length - 1; index >= 0 && at(made, index).type !== 'end'; index--) {
    const move = at(made, index);
    if (move.type === 'buy') bought.push(move.card);
  }
  if (bought.length < MOST_LAPS) return [];
  const owned = teamOf(board.format, board.active).flatMap((seat) => at(board.players, seat).owned);
  return moves.filter((move) => move.type === 'buy').filter(({ card }) => isLooping(card, bought, owned));
}
