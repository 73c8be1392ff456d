/** Where a set of cards can take a picture: on each card, and on their back. */
import { albumFor, PHOTO_LIMITS } from '../core/album.ts';
import type { Design, Designed } from '../core/design.ts';
import { Refusal } from '../core/refusal.ts';
import { albumOf, BACK, type Slot, type Slots, tidied } from '../core/slots.ts';
import { type CardFormat, isCard, type Row } from './card-format.ts';

/**
 * A set as it is kept. Its album holds only the photos that it names, and a set with no design has no such field.
 * Throws a `Refusal` past the limit on pictures.
 */
export function contentWith(cardFormat: CardFormat, rows: readonly Row[], design: Design = {}): Designed {
  const { designer, back, album: photos = [] } = design;
  const album = albumFor([...rows, back], photos);
  if (album.length > PHOTO_LIMITS.inAlbum)
    throw new Refusal(`A set holds at most ${PHOTO_LIMITS.inAlbum.toLocaleString('en')} pictures.`);
  const kept = { ...(designer && { designer }), ...(back?.picture && { back }), ...(album.length > 0 && { album }) };
  return { ...(cardFormat.contentOf(rows) as Designed), ...(Object.keys(kept).length > 0 && { design: kept }) };
}

export function cardSlots(cardFormat: CardFormat): Slots<Designed> {
  // A card may be called "back".
  const idOf = (row: Row): string => `card ${cardFormat.idOf(row)}`;
  const slotOf = (row: Row): Slot => {
    const { name, set, id, picture, framing } = row;
    const inSet = set ? [`${name} ${set}`, `${set} ${name}`] : [];
    return { id: idOf(row), title: name, names: [...inSet, name, ...(id ? [id] : [])], picture, framing };
  };
  return {
    noun: 'card',
    of: (content) => [
      ...cardFormat.rowsOf(content).flatMap((row) => (isCard(cardFormat, row) ? slotOf(row) : [])),
      { id: BACK, title: 'Back', names: ['Card back', 'Back', 'Backs'], ...content.design?.back },
    ],
    fill(content, changes, photos) {
      const rows = cardFormat.rowsOf(content).map((row) => {
        const { picture: _, framing: __, ...bare } = row;
        const change = changes.get(idOf(row));
        return change ? { ...bare, ...tidied(change) } : row;
      });
      const back = tidied(changes.get(BACK) ?? content.design?.back ?? {});
      return contentWith(cardFormat, rows, { ...content.design, back, album: [...albumOf(content), ...photos] });
    },
  };
}
