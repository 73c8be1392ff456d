/** Only a user's own set needs this: its photos, and pictures from other games' art. */
import { loadAllArt } from '../../platform/art.ts';
import { readPhoto } from '../../platform/photos.ts';
import type { Drawing } from '../../print/core/drawing.ts';
import { paint } from '../../print/core/painter.ts';
import { withPhotos } from '../../print/core/photos.ts';

/** One at a time, as a whole market's photos would take a hundred megabytes if they were decoded together. */
let queue: Promise<unknown> = Promise.resolve();

export function repaint(context: CanvasRenderingContext2D, drawing: Drawing): Promise<void> {
  const painted = queue.then(() => paintWhole(context, drawing));
  queue = painted.catch(() => {});
  return painted;
}

async function paintWhole(context: CanvasRenderingContext2D, drawing: Drawing): Promise<void> {
  const art = await loadAllArt();
  // Where storage cannot be read, cards keep their scenes.
  const bytesOf = (hash: string): Promise<Uint8Array | undefined> => readPhoto(hash).catch(() => undefined);
  await withPhotos(drawing.shapes, bytesOf, (photos) => {
    context.resetTransform();
    paint(context, drawing, (name) => new Path2D(art[name]), photos);
  });
}
