import type { CardId } from '../../core/contract.ts';
import { idOf } from '../../core/design.ts';
import { range, repeat } from '../../core/lists.ts';
import { createPile } from '../../core/piles.ts';
import { type Content, cardsOfDeck, HAND_SIZE, PARTY_SIZE } from '../cards/cards.ts';
import type { Options, State, Step } from './state.ts';
import { startingLevels } from './verdict.ts';

/** Every card of a deck, copies included. */
export function deckList(content: Content, deck: string): CardId[] {
  return cardsOfDeck(content, deck).flatMap((card) => repeat(idOf(card), card.copies));
}

export function setUp(content: Content, { names, deck, heroes, first }: Options): State {
  const seats = range(names.length);
  const picks =
    heroes === 'chosen' ? seats.flatMap((seat) => repeat(seat, PARTY_SIZE)) : repeat(seats, PARTY_SIZE).flat();
  const levels = startingLevels(seats.length, content.heroes[0]?.levels.length ?? 2);
  const steps: Step[] = [
    ...picks.map((seat): Step => ({ step: heroes === 'dealt' ? 'deal-hero' : 'recruit', seat })),
    ...seats.flatMap((seat) => range(levels).map((): Step => ({ step: 'starting-level', seat }))),
    ...seats.map((seat): Step => ({ step: 'draw', seat, count: HAND_SIZE })),
    ...(seats.length > 1 && first === undefined ? [{ step: 'first-player' } as const] : []),
    { step: 'begin' },
  ];
  return {
    table: {
      names: [...names],
      deckName: deck,
      round: 0,
      first: first ?? 0,
      board: {
        active: first ?? 0,
        encounter: [],
        parties: seats.map(() => ({ members: [], allies: [], stance: 'undecided' })),
      },
      bench: content.heroes.map(idOf),
      discards: [],
      steps: steps.reverse(),
      outcome: null,
      victory: null,
    },
    hands: seats.map(() => []),
    deck: createPile(deckList(content, deck)),
  };
}
