import { cardBack } from '../../../../print/core/back.ts';
import { withOwnBack } from '../../../../print/core/designed.ts';
import { memoised } from '../../../../print/core/memoised.ts';
import { faceOf } from '../../../../print/hero-realms/faces.ts';
import { BACK } from '../../../../print/hero-realms/trim.ts';
import type { Card } from '../../../../rules/hero-realms/cards/cards.ts';
import type { Catalogue } from '../../../../rules/hero-realms/cards/catalogue.ts';
import type { Face } from '../../../tabletop/faces.ts';

export const faceFor = memoised((card: Card): Face => ({ game: 'hero-realms', draw: (style) => faceOf(card, style) }));

export const ownedFaceFor = memoised(
  (card: Card): Face => ({ game: 'hero-realms', draw: (style) => faceOf(card, style, true) }),
);

export const backFor = memoised(
  (cards: Catalogue): Face => ({ game: 'hero-realms', draw: (style) => cardBack(withOwnBack(cards, BACK), style) }),
);
