/** Building blocks for each game's schemas. */

import * as v from 'valibot';
import { type Album, MOST_ZOOM, PHOTO_LIMITS } from './album.ts';
import { DESIGN_LIMITS, idOf, type Named } from './design.ts';
import { sumBy } from './lists.ts';
import { OWN_LIMITS, type OwnColumns } from './own-columns.ts';
import type { Pile } from './piles.ts';
import { NAME_LIMIT } from './shelf-item.ts';

export { NAME_LIMIT };

export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function text(maxLength: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(maxLength));
}

export function list<Item>(
  item: v.GenericSchema<unknown, Item>,
  min: number,
  max: number,
): v.GenericSchema<unknown, Item[]> {
  return v.pipe(v.array(item), v.minLength(min), v.maxLength(max));
}

export const name = text(NAME_LIMIT);
export const cardId = text(120);
export const cardIds = list(cardId, 0, 4000);
const ownColumns: v.GenericSchema<unknown, OwnColumns> = v.object({
  headings: list(text(OWN_LIMITS.heading), 1, OWN_LIMITS.columns),
  rows: list(v.object({ id: cardId, cells: list(text(OWN_LIMITS.cell), 1, OWN_LIMITS.columns) }), 0, 4000),
});

const line = v.optional(text(DESIGN_LIMITS.line));
const wording = v.optional(text(DESIGN_LIMITS.wording));
const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

const view = v.object({ x: between(0, 1), y: between(0, 1), zoom: between(1, MOST_ZOOM) });
export const pictured = v.object({
  picture: v.optional(text(PHOTO_LIMITS.name)),
  framing: v.optional(v.union([v.literal('whole'), view])),
});
const side = whole(1, PHOTO_LIMITS.longSide);
const photo = v.object({ name: text(PHOTO_LIMITS.name), hash: text(64), width: side, height: side });
export const album: v.GenericSchema<unknown, Album> = list(photo, 0, PHOTO_LIMITS.inAlbum);

/** The fields that any game's card may have. */
export const look = {
  id: v.optional(v.pipe(cardId, v.minLength(1))),
  set: line,
  subtype: line,
  colour: v.optional(v.pipe(text(7), v.regex(/^(?:[a-z]+|#[\da-f]{6})$/))),
  text: wording,
  wording,
  flavour: wording,
  artist: line,
  ...pictured.entries,
};

const byColumn = v.record(text(20), text(DESIGN_LIMITS.wording));
const looseCard = v.object({
  ...look,
  name: cardId,
  type: cardId,
  copies: whole(1, 2000),
  icon: text(80),
  typed: byColumn,
  words: byColumn,
  reasons: list(v.object({ column: text(20), why: text(200) }), 1, 30),
  place: whole(0, 4000),
});

/** The fields that any card game's content may have. */
export const designed = {
  design: v.optional(v.object({ designer: line, back: v.optional(pictured), album: v.optional(album) })),
  loose: v.optional(
    v.pipe(
      list(looseCard, 1, 2000),
      v.check((cards) => sumBy(cards, ({ copies }) => copies) <= 2000, 'There are too many cards.'),
    ),
  ),
  own: v.optional(ownColumns),
};

export function haveOwnIds(cards: readonly Named[]): boolean {
  return new Set(cards.map(idOf)).size === cards.length;
}

export const pile: v.GenericSchema<unknown, Pile> = v.object({ shuffled: cardIds, top: cardIds });

export const entryId = whole(0, 1e9);

export const episodes = v.object({ open: v.nullable(entryId), ended: list(entryId, 0, 100_000) });
