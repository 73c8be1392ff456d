/** `--pictures DIR`, and the pictures in a set's zip. */

import { readdir, readFile, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { Command } from 'commander';
import { illustrate, unmatchedNote, waitingIn, waitingNote } from '../photos/illustrate.ts';
import type { Keeper } from '../photos/intake.ts';
import { isPictureFile, type PictureFile, stemOf } from '../photos/matching.ts';
import type { PhotoSource } from '../print/core/photos.ts';
import { loadCardFormat } from '../rules/cards/card-format.ts';
import { cardSlots } from '../rules/cards/slots.ts';
import type { Slots } from '../rules/core/slots.ts';
import { GAMES, type GameId } from '../rules/games.ts';
import tileSlots from '../rules/hexfall/slots.ts';
import type { Arrival } from './content.ts';
import { withPreparers } from './preparers.ts';
import { createProgress } from './progress.ts';
import { createSpool } from './spool.ts';

/** The flags that `withPictureOptions` adds. */
export interface PictureSettings {
  pictures?: string;
  whole?: boolean;
}

export function withPictureOptions(command: Command): Command {
  return command
    .option('--pictures <folder>', 'your own PNG, JPEG or WebP pictures, matched to the pieces by name')
    .option('--whole', 'each picture is a finished piece, with its own frame and words');
}

interface Illustrated {
  readonly content: unknown;
  readonly photos: PhotoSource;
}

const UNREADABLE: Record<string, string> = {
  ENOENT: 'there is no such folder',
  ENOTDIR: 'it is not a folder',
  EACCES: 'permission was refused',
};

/** Those in its subfolders too. */
async function picturesIn(folder: string): Promise<PictureFile[]> {
  const paths = await readdir(folder, { recursive: true }).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Cannot read ${folder}: ${UNREADABLE[error.code ?? ''] ?? error.message}.`);
  });
  const files: PictureFile[] = [];
  for (const path of paths.sort()) {
    const name = path.replaceAll(sep, '/');
    const found = isPictureFile(name) ? await stat(join(folder, path)).catch(() => undefined) : undefined;
    if (found?.isFile()) files.push({ name, size: found.size, read: () => readFile(join(folder, path)) });
  }
  return files;
}

/** Gives a set its pictures, with notes on what did not match. Files that cannot be used throw an error that holds each. */
export async function withPictures(
  game: GameId,
  { content: bare, pictures: zipped }: Arrival,
  { pictures: folder, whole: areWhole }: PictureSettings,
): Promise<Illustrated> {
  const given = folder === undefined ? [] : await picturesIn(folder);
  // A folder's picture takes the place of the zip's.
  const stems = new Set(given.map(({ name }) => stemOf(name)));
  const files = [...given, ...zipped.filter(({ name }) => !stems.has(stemOf(name)))];
  if (folder !== undefined && given.length === 0) throw new Error(`There are no pictures in ${folder}.`);
  if (areWhole && files.length === 0) throw new Error('--whole is for pictures, and none were given.');
  const slots: Slots = GAMES[game].hasCards ? cardSlots(await loadCardFormat(game)) : tileSlots;
  const spool = createSpool();
  const options = { areWhole, onProgress: createProgress('pictures') };
  const { changes, photos, unmatched, refusals } = await withPreparers((prepare) => {
    const keep: Keeper = async (...file) => {
      const { bytes, ...photo } = await prepare(...file);
      spool.write(photo.hash, bytes);
      return photo;
    };
    return illustrate(slots, bare, files, keep, options);
  });
  if (refusals.length > 0) throw new AggregateError(refusals, refusals.join(' '));
  const content = changes.size > 0 ? slots.fill(bare, changes, photos) : bare;
  const waiting = waitingIn(slots, content);
  if (unmatched.length > 0) console.error(`note: ${unmatchedNote(slots, unmatched)}`);
  if (waiting.length > 0)
    console.error(
      `note: ${waitingNote(slots, waiting)}${files.length > 0 ? '' : ' Name their folder with --pictures.'}`,
    );
  return { content, photos: spool.read };
}
