/** A card set as it is shelved, and changes to one card of it. */

import { type CardFormat, countCards, type Row } from '../rules/cards/card-format.ts';
import { MAX_CARDS, TOO_MANY } from '../rules/cards/columns.ts';
import { keyOf } from '../rules/cards/identity.ts';
import { playableOf } from '../rules/cards/playing.ts';
import { contentWith } from '../rules/cards/slots.ts';
import { type Album, albumFor } from '../rules/core/album.ts';
import type { Design, Designed } from '../rules/core/design.ts';
import { Refusal } from '../rules/core/refusal.ts';
import type { ShelfItem } from '../rules/core/shelf-item.ts';
import { albumOf } from '../rules/core/slots.ts';
import type { Lost } from './deletion.ts';

export function designOf(content: unknown): Design | undefined {
  return (content as Designed).design;
}

/** A set's design, with more photos. Each takes the place of any that has its name. */
export function designWith(content: unknown, photos: Album = []): Design {
  const album = [...albumOf(content).filter(({ name }) => photos.every((photo) => photo.name !== name)), ...photos];
  return { ...designOf(content), album };
}

/** @param design What holds for the whole set, and so outlasts any change of rows. */
export function setOf(
  cardFormat: CardFormat,
  rows: readonly Row[],
  design: Design | undefined,
): Pick<ShelfItem, 'data' | 'lacks' | 'leftOut'> {
  const data = contentWith(cardFormat, rows, design);
  const { lacks, leftOut } = playableOf(cardFormat, data);
  return { data, lacks: lacks.length > 0 ? lacks : undefined, leftOut: leftOut.length > 0 ? leftOut : undefined };
}

/**
 * Puts one card in place of another, or adds or removes one, and leaves the rest as they now are.
 * The loss is left out where two cards go, as then it is the whole set that must be set aside.
 * Throws a `Refusal` past the limit on cards, which another tab may have come near since this one looked.
 */
export function withCard(
  cardFormat: CardFormat,
  { data, ...set }: ShelfItem,
  old: Row | undefined,
  fresh: Row | undefined,
): { readonly rows: Row[]; readonly loss?: Lost | 'nothing' } {
  const before = cardFormat.rowsOf(data);
  const keys = [old, fresh].map((row) => row && keyOf(cardFormat, row));
  const isGoing = (row: Row): boolean => keys.includes(keyOf(cardFormat, row));
  const place = Math.max(0, before.findIndex(isGoing));
  const rows = before.filter((row) => !isGoing(row)).toSpliced(place, 0, ...(fresh ? [fresh] : []));
  if (countCards(cardFormat, rows) > Math.max(MAX_CARDS, countCards(cardFormat, before))) throw new Refusal(TOO_MANY);
  const [card, another] = before.filter(isGoing);
  if (another) return { rows };
  if (!card) return { rows, loss: 'nothing' };
  const album = albumFor([card], albumOf(data));
  return { rows, loss: { kind: 'card', set, card, successor: fresh, ...(album.length > 0 && { design: { album } }) } };
}
