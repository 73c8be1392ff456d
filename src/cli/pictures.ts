/** `--pictures DIR`, and the pictures in a set's zip. */
import { readdir, readFile, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { illustrate, unmatchedNote, waitingIn, waitingNote } from '../photos/illustrate.ts';
import type { Keeper } from '../photos/intake.ts';
import { isPictureFile, type PictureFile } from '../photos/matching.ts';
import { prepare } from '../photos/prepare.ts';
import type { PhotoSource } from '../print/core/photos.ts';
import type { Slots } from '../rules/core/slots.ts';
import { createProgress } from './progress.ts';

export interface Illustrated {
  readonly content: unknown;
  readonly photos: PhotoSource;
}

const UNREADABLE: Record<string, string> = {
  ENOENT: 'there is no such folder',
  ENOTDIR: 'it is not a folder',
  EACCES: 'permission was refused',
};

/** Those in its subfolders too. */
export async function picturesIn(folder: string): Promise<PictureFile[]> {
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
  slots: Slots,
  bare: unknown,
  files: readonly PictureFile[],
  areWhole = false,
): Promise<Illustrated> {
  const stored = new Map<string, Uint8Array>();
  const keep: Keeper = async (file, hash) => {
    const photo = await prepare(file, hash);
    stored.set(photo.hash, photo.bytes);
    return photo;
  };
  const options = { areWhole, onProgress: createProgress('pictures') };
  const { changes, photos, unmatched, refusals } = await illustrate(slots, bare, files, keep, options);
  if (refusals.length > 0) throw new AggregateError(refusals, refusals.join(' '));
  const content = changes.size > 0 ? slots.fill(bare, changes, photos) : bare;
  const waiting = waitingIn(slots, content);
  if (unmatched.length > 0) console.error(`note: ${unmatchedNote(slots, unmatched)}`);
  if (waiting.length > 0)
    console.error(
      `note: ${waitingNote(slots, waiting)}${files.length > 0 ? '' : ' Name their folder with --pictures.'}`,
    );
  return { content, photos: async (hash) => stored.get(hash) };
}
