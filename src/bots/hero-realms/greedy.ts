/** The simplest whole player, as a yardstick: it plays everything, buys the dearest card it can and attacks. */
import { at, maxBy } from '../../rules/core/lists.ts';
import type { Catalogue } from '../../rules/hero-realms/catalogue.ts';
import type { Move } from '../../rules/hero-realms/state.ts';

/** Higher comes sooner. At 0 it would rather end the turn or decline, which is always the last move on offer. */
function eagerness(cards: Catalogue, move: Move): number {
  switch (move.type) {
    case 'play-all':
      return Number.POSITIVE_INFINITY;
    case 'play':
    case 'accept':
      return Number.MAX_SAFE_INTEGER;
    case 'use':
      return move.slot === 'sacrifice' ? 0 : Number.MAX_SAFE_INTEGER;
    case 'buy':
      return 3 + cards.of(move.card).cost;
    case 'attack':
      return 2;
    case 'attack-champion':
      return 1;
    default:
      return 0;
  }
}

export function greedyMove(cards: Catalogue, moves: readonly Move[]): Move {
  const best = maxBy(moves, (move) => eagerness(cards, move));
  return eagerness(cards, best) > 0 ? best : at(moves, -1);
}
