/** What a seat knows, and the states that would look the same to it. */
import { shuffled } from '../../core/chance.ts';
import type { CardId, Rng, Seat } from '../../core/contract.ts';
import { clone } from '../../core/json.ts';
import { at, remove } from '../../core/lists.ts';
import { createPile, pileSize } from '../../core/piles.ts';
import type { Board, State, Table, View } from './state.ts';

export function viewOf({ table, hands, deck }: State, seat: Seat | undefined): View {
  return {
    table,
    seat: seat ?? 0,
    isPublic: seat === undefined,
    hand: seat === undefined ? [] : at(hands, seat),
    handSizes: hands.map((hand) => hand.length),
    deckSize: pileSize(deck),
  };
}

/** The dungeon cards that everyone can see. */
export function faceUpCards({ board, discards }: Table): CardId[] {
  return [...discards, ...cardsInPlay(board)];
}

export function cardsInPlay(board: Board): CardId[] {
  const found = board.encounter.map(({ card }) => card);
  for (const { allies, members } of board.parties) {
    found.push(...allies);
    for (const { relic } of members) if (relic !== null) found.push(relic);
  }
  return found;
}

export function determinise(deck: readonly CardId[], view: View, rng: Rng): State {
  const { table, seat, isPublic, hand, handSizes } = view;
  const unseen = [...deck];
  for (const card of [...faceUpCards(table), ...hand]) remove(unseen, card);
  const dealt = shuffled(unseen, rng);
  const hands = handSizes.map((size, other) => (other === seat && !isPublic ? [...hand] : dealt.splice(0, size)));
  return { table: clone(table), hands, deck: createPile(dealt) };
}
