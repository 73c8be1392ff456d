import { cardBack } from '../../../../print/core/back.ts';
import { withOwnBack } from '../../../../print/core/designed.ts';
import { deckColourOf } from '../../../../print/heroes-fall/colours.ts';
import { faceOf } from '../../../../print/heroes-fall/faces.ts';
import type { Part } from '../../../../print/heroes-fall/gist.ts';
import { backOf } from '../../../../print/heroes-fall/trim.ts';
import type { CardId } from '../../../../rules/core/contract.ts';
import type { Content } from '../../../../rules/heroes-fall/cards/cards.ts';
import { createCatalogue } from '../../../../rules/heroes-fall/cards/catalogue.ts';
import { type Face, facesOf, lastingFor } from '../../../tabletop/faces.ts';

export interface Faces {
  /** @param level Whose line a hero shows. */
  of(card: CardId, level?: number, part?: Part): Face;
  readonly back: Face;
}

export const facesFor = lastingFor((content: Content, deck: string): Faces => {
  const cards = createCatalogue(content);
  const faces = facesOf(
    'heroes-fall',
    (card: CardId, level: number, part: Part | '') => (style) =>
      faceOf(cards(card).card, style, level, part || undefined),
  );
  const hasParts = (card: CardId): boolean => ['monster', 'boss'].includes(cards(card).kind);
  return {
    of: (card, level = 1, part = undefined) => faces(card, level, (hasParts(card) && part) || ''),
    back: { game: 'heroes-fall', draw: (style) => cardBack(withOwnBack(content, backOf(deckColourOf(deck))), style) },
  };
});
