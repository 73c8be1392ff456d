/** A card game's set from a zip, for the app and the command line. */
import * as v from 'valibot';
import { type FileSheet, MAX_FILE_BYTES, sheetsIn } from '../rules/cards/sheets.ts';
import type { Design } from '../rules/core/design.ts';
import { Refusal } from '../rules/core/refusal.ts';
import { designed } from '../rules/core/schemas.ts';
import type { GameId } from '../rules/games.ts';
import type { PictureFile } from './matching.ts';
import { readSetZip } from './set-zip.ts';

export interface CardZip {
  /** The set's own, if it was exported. */
  readonly name?: string;
  readonly sheets: readonly FileSheet[];
  readonly design?: Design;
  readonly pictures: readonly PictureFile[];
}

/** Rejects with a `Refusal`. */
export async function readCardZip(zip: Uint8Array, game: GameId): Promise<CardZip> {
  const { notes, cardFile, pictures } = readSetZip(zip, game, MAX_FILE_BYTES);
  if (!cardFile) throw new Refusal('There is no CSV file or workbook in it.');
  const design = v.safeParse(designed.design, notes?.design);
  if (!design.success) throw new Refusal('Its set.json is damaged.');
  return {
    ...(notes && { name: notes.name }),
    sheets: await sheetsIn(cardFile.bytes),
    design: design.output,
    pictures,
  };
}
