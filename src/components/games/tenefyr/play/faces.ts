import { cardBack } from '../../../../print/core/back.ts';
import { withOwnBack } from '../../../../print/core/designed.ts';
import { enemyFace, heldFace } from '../../../../print/tenefyr/faces.ts';
import { LEVEL_COLOURS } from '../../../../print/tenefyr/scenes.ts';
import { BACK } from '../../../../print/tenefyr/trim.ts';
import type { CardId } from '../../../../rules/core/contract.ts';
import type { Content, DungeonCard, StageCard } from '../../../../rules/tenefyr/cards/cards.ts';
import { catalogueOf } from '../../../../rules/tenefyr/cards/catalogue.ts';
import { type Face, facesOf, lastingFor } from '../../../tabletop/faces.ts';

export interface Faces {
  /** @param adds What it adds to this turn, where that is not its printed power. */
  held(card: CardId, ...adds: number[]): Face;
  enemy(card: CardId): Face;
  /** Of a hero's deck or, given a level, of a dungeon. */
  back(...level: number[]): Face;
}

export const facesFor = lastingFor((content: Content, heroes: number): Faces => {
  const cards = catalogueOf(content);
  return {
    held: facesOf(
      'tenefyr',
      (card: CardId, ...[adds]: number[]) =>
        (style) =>
          heldFace(cards.card(card), style, adds),
    ),
    enemy: facesOf(
      'tenefyr',
      (card: CardId) => (style) => enemyFace(cards.card(card) as DungeonCard | StageCard, style, heroes),
    ),
    back: facesOf(
      'tenefyr',
      (...[level = 0]: number[]) =>
        (style) =>
          cardBack(withOwnBack(content, { ...BACK, colour: LEVEL_COLOURS[level - 1] ?? BACK.colour }), style),
    ),
  };
});
