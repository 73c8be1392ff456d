/** A drawing names the user's own pictures by hash. This is how a back end comes by their bytes. */
import canvas from '#canvas';
import { unique } from '../../rules/core/lists.ts';
import { leavesOf, type Shape } from './drawing.ts';

/** A stored photo's file, or nothing if it is not to be had. */
export type PhotoSource = (hash: string) => Promise<Uint8Array | undefined>;

/** A stored photo is a JPEG, unless part of it is transparent. */
export function typeOfPhoto(bytes: Uint8Array): 'image/png' | 'image/jpeg' {
  return bytes[0] === 0x89 ? 'image/png' : 'image/jpeg';
}

/** Their hashes, each once. */
export function photosIn(shapes: readonly Shape[]): string[] {
  return unique(leavesOf(shapes).flatMap((leaf) => (leaf.kind === 'photo' ? [leaf.hash] : [])));
}

/** Decodes the photos among some shapes for `paint`, and frees them afterwards, as each takes megabytes. */
export async function withPhotos<Result>(
  shapes: readonly Shape[],
  source: PhotoSource | undefined,
  use: (photos: ReadonlyMap<string, ImageBitmap>) => Result,
): Promise<Awaited<Result>> {
  const photos = new Map<string, ImageBitmap>();
  try {
    for (const hash of photosIn(shapes)) {
      const bytes = await source?.(hash);
      if (bytes) photos.set(hash, await canvas.decode(bytes));
    }
    return await use(photos);
  } finally {
    for (const photo of photos.values()) photo.close();
  }
}
