/** What is left in the market deck, and what the next card may be. */
import type { CardId } from '../../core/contract.ts';
import { countBy } from '../../core/lists.ts';
import type { Faction } from '../cards/cards.ts';
import type { Catalogue } from '../cards/catalogue.ts';

export interface Odds {
  readonly byFaction: Readonly<Record<Faction, number>>;
  readonly champion: number;
  readonly guard: number;
  readonly affordable: number;
}

/** Each of the set's factions, in order. */
export function factionCounts(cards: Catalogue, pile: readonly CardId[]): [Faction, number][] {
  return cards.factions.map((faction) => [faction, countBy(pile, (card) => cards.of(card).faction === faction)]);
}

/** Chances from 0 to 1 for the next card of a deck that is not empty. */
export function oddsOf(cards: Catalogue, deck: readonly CardId[], gold: number): Odds {
  return {
    byFaction: Object.fromEntries(factionCounts(cards, deck).map(([faction, count]) => [faction, count / deck.length])),
    champion: countBy(deck, (card) => cards.of(card).isChampion) / deck.length,
    guard: countBy(deck, (card) => cards.of(card).isGuard) / deck.length,
    affordable: countBy(deck, (card) => cards.of(card).cost <= gold) / deck.length,
  };
}
