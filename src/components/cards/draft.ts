/** The card being edited, which outlives the page. */

import type { Signal } from '@preact/signals';
import * as v from 'valibot';
import { setting } from '../../platform/settings.ts';
import type { Cells, Row } from '../../rules/cards/card-format.ts';
import { keyOf } from '../../rules/cards/identity.ts';
import type { Album } from '../../rules/core/album.ts';
import { album } from '../../rules/core/schemas.ts';
import type { Workshop } from './workshop.ts';

/** With no original, it is a new card. */
export interface Draft {
  readonly original?: Row;
  readonly cells?: Cells;
  /** The picture chosen for it, which the set does not have yet. */
  readonly photos?: Album;
}

const STORED = v.object({
  original: v.optional(v.string()),
  cells: v.optional(v.record(v.string(), v.string())),
  photos: v.optional(album),
});

function stored({ game, set }: Workshop): Signal<v.InferOutput<typeof STORED>> {
  return setting(`${game}.${set.peek()?.id ?? 'built-in'}.draft`, {}, (value) => v.is(STORED, value));
}

/** Given no cells, it forgets the draft. */
export function rememberDraft(workshop: Workshop, { original, cells, photos }: Draft): void {
  stored(workshop).value = { original: original && keyOf(workshop.cardFormat, original), cells, photos };
}

export function unfinishedDraft(workshop: Workshop): Draft | undefined {
  const { original, cells, photos } = stored(workshop).peek();
  return (
    cells && {
      original: workshop.rows.peek().find((row) => keyOf(workshop.cardFormat, row) === original),
      cells,
      photos,
    }
  );
}
