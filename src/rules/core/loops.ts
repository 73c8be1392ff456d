/**
 * A user's card may come back to be used again without end, gaining something each time so that no state
 * repeats. A person may go round as often as they like. A bot is offered the move only so many times.
 */
import type { CardId } from './contract.ts';
import { countBy } from './lists.ts';

/** How often a card may come back in one turn. */
export const MOST_LAPS = 5;

/**
 * Whether a card has been taken so much more often than there are copies to show for it.
 *
 * @param taken A card for each time that one was bought or played this turn.
 * @param kept The cards that are still where that put them.
 */
export function isLooping(card: CardId, taken: readonly CardId[], kept: readonly CardId[]): boolean {
  const copiesIn = (cards: readonly CardId[]): number => countBy(cards, (each) => each === card);
  return copiesIn(taken) - copiesIn(kept) >= MOST_LAPS;
}
