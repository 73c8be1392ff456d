import type { CardId, Draw, PileId } from './contract.ts';
import { at, remove } from './lists.ts';

/** A face-down pile has no order, apart from the cards known to lie on top. */
export interface Pile {
  shuffled: CardId[];
  /** The last is the topmost. */
  top: CardId[];
}

export function createPile(cards: readonly CardId[] = []): Pile {
  return { shuffled: [...cards], top: [] };
}

export function pileSize(pile: Pile): number {
  return pile.shuffled.length + pile.top.length;
}

/** Sorted, so that the list gives nothing away. */
export function cardsIn(pile: Pile): CardId[] {
  return [...pile.shuffled, ...pile.top].sort();
}

/** Asks for the top card of a pile that is not empty. */
export function drawFrom(id: PileId, pile: Pile): Draw {
  return { kind: 'draw', pile: id, from: pile.top.length > 0 ? [at(pile.top, -1)] : pile.shuffled };
}

/** Removes the card that answered `drawFrom`. */
export function takeDrawn(pile: Pile, card: CardId): void {
  if (pile.top.length > 0) pile.top.pop();
  else remove(pile.shuffled, card);
}

/** Empties the given cards into the pile and shuffles it, so the known top is forgotten. */
export function shuffleInto(pile: Pile, cards: CardId[]): void {
  pile.shuffled.push(...pile.top.splice(0), ...cards.splice(0));
}
