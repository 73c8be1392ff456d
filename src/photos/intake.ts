/** Takes in many picture files, a few at a time, so that memory does not grow with their number. */
import type { AlbumPhoto } from '../rules/core/album.ts';
import { range } from '../rules/core/lists.ts';
import { Refusal } from '../rules/core/refusal.ts';
import { checkLength } from './header.ts';
import type { PictureFile } from './matching.ts';

export type Kept = Omit<AlbumPhoto, 'name'>;

/** Prepares a file and keeps its bytes. Rejects with a `Refusal` for one that cannot be used. */
export type Keeper = (file: Uint8Array, hash: string | undefined, lane: number) => Promise<Kept>;

export interface Pacing {
  onProgress?(done: number, total: number): void;
  readonly signal?: AbortSignal;
}

/** A 12-megapixel photo takes 48 MB while it is open. */
export const LANES = 2;

/** One bad file does not spoil the rest: it gets the reason in place of a photo. */
export async function takeIn(
  files: readonly PictureFile[],
  keep: Keeper,
  { onProgress, signal }: Pacing = {},
): Promise<Map<PictureFile, Kept | Refusal>> {
  const taken = new Map<PictureFile, Kept | Refusal>();
  async function take(file: PictureFile, lane: number): Promise<Kept> {
    checkLength(file.size);
    const bytes = await file.read().catch(() => Promise.reject(new Refusal('It could not be read.')));
    return keep(bytes, file.hash, lane);
  }
  const waiting = files.values();
  await Promise.all(
    range(LANES).map(async (lane) => {
      for (const file of waiting) {
        signal?.throwIfAborted();
        taken.set(
          file,
          await take(file, lane).catch((error) => (error instanceof Refusal ? error : Promise.reject(error))),
        );
        onProgress?.(taken.size, files.length);
      }
    }),
  );
  return taken;
}
