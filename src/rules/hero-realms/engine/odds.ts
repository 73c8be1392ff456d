/** What is left in the market deck, and what the next card may be. */
import type { CardId } from '../../core/contract.ts';
import { countBy } from '../../core/lists.ts';
import { FACTIONS, type Faction } from '../cards/cards.ts';
import type { Catalogue } from '../cards/catalogue.ts';

export interface Odds {
  readonly byFaction: Readonly<Record<Faction, number>>;
  readonly champion: number;
  readonly guard: number;
  readonly affordable: number;
}

export function factionCounts(cards: Catalogue, pile: readonly CardId[]): Record<Faction, number> {
  const counts = { imperial: 0, guild: 0, necros: 0, wild: 0 };
  for (const card of pile) {
    const { faction } = cards.of(card);
    if (faction) counts[faction]++;
  }
  return counts;
}

/** Chances from 0 to 1 for the next card of a deck that is not empty. */
export function oddsOf(cards: Catalogue, deck: readonly CardId[], gold: number): Odds {
  const byFaction = factionCounts(cards, deck);
  for (const faction of FACTIONS) byFaction[faction] /= deck.length;
  return {
    byFaction,
    champion: countBy(deck, (card) => cards.of(card).isChampion) / deck.length,
    guard: countBy(deck, (card) => cards.of(card).isGuard) / deck.length,
    affordable: countBy(deck, (card) => cards.of(card).cost <= gold) / deck.length,
  };
}
