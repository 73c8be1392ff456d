/** Building blocks for each game's schemas. */
import * as v from 'valibot';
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
export const ownColumns: v.GenericSchema<unknown, OwnColumns> = v.object({
  headings: list(text(OWN_LIMITS.heading), 1, OWN_LIMITS.columns),
  rows: list(v.object({ id: cardId, cells: list(text(OWN_LIMITS.cell), 1, OWN_LIMITS.columns) }), 0, 4000),
});
export const pile: v.GenericSchema<unknown, Pile> = v.object({ shuffled: cardIds, top: cardIds });

export const entryId = whole(0, 1e9);

export const episodes = v.object({ open: v.nullable(entryId), ended: list(entryId, 0, 100_000) });
