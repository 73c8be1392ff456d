/** Who runs which hero, and what each seat is called. */
import type { CardId } from '../../core/contract.ts';
import { countBy } from '../../core/lists.ts';
import { NAME_LIMIT } from '../../core/shelf-item.ts';
import { type Content, cardsOf, MAX_HEROES, MIN_HEROES } from '../cards/cards.ts';

export function heroNameOf(content: Content, card: CardId): string {
  return content.cards.find(({ id }) => id === card)?.name ?? card;
}

/** A hero each, as far as the rules allow. */
export function partySizeFor(players = 3): number {
  return Math.min(MAX_HEROES, Math.max(MIN_HEROES, players));
}

/** A seat goes by its person's name, or by its hero's where it has nobody or its person runs several. */
export function seatNames(heroes: readonly string[], people: readonly string[]): string[] {
  return heroes.map((hero, seat) => {
    const person = people[seat];
    return person && countBy(people, (each) => each === person) === 1 ? person : hero.slice(0, NAME_LIMIT);
  });
}

/** For a set-up that lists no people: any name that is not a hero's is a person's. */
export function peopleAmong(content: Content, names: readonly string[]): string[] {
  const heroes = cardsOf(content, 'hero').map(({ name }) => name.slice(0, NAME_LIMIT));
  return names.map((name) => (heroes.includes(name) ? '' : name));
}
