/** The names by which the director, a drag and a tip find things on the screen. */
import type { CardId, Seat } from '../../../../rules/core/contract.ts';
import type { Place } from '../../../../rules/hero-realms/engine/events.ts';

export const portraitOf = (seat: Seat): string => `portrait ${seat}`;
export const rivalAt = (seat: Seat): string => `rival ${seat}`;
export const inPlayAt = (seat: Seat, card: CardId): string => `play ${seat} ${card}`;

/** Where a card lies or, if this layout does not show that pile, its owner's portrait. */
export function placesOf(place: Place, card: CardId | undefined): string[] {
  if (place.zone === 'row') return [`row ${place.index}`];
  if (!('seat' in place)) return [`${place.zone} ${card}`, place.zone, 'market-deck'];
  const pile = `${place.zone} ${place.seat}`;
  return [`${pile} ${card}`, pile, portraitOf(place.seat)];
}
