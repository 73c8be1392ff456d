/** Drawings become pixels in a worker, so that no tap or frame waits for a new card. */
import { type Drawing, leavesOf, type Shape } from '../print/core/drawing.ts';
import { photosIn } from '../print/core/photos.ts';
import type { GameId } from '../rules/games.ts';
import { pathsOf } from './art.ts';
import type { Painter } from './painter.worker.ts';
import { readPhoto } from './photos.ts';
import { StandingWorker } from './workers.ts';

/** It has fonts to load, so a digital card game's page starts it before any card is drawn. */
export const painter = new StandingWorker<Painter>(
  () => new Worker(new URL('./painter.worker.ts', import.meta.url), { type: 'module' }),
  'The cards’ painter',
);

/** About what one game shows. */
const PICTURES_A_WORKER = 150;
let painted = 0;

function picturesIn(shapes: readonly Shape[]): string[] {
  return leavesOf(shapes).flatMap((leaf) =>
    leaf.kind === 'picture' ? leaf.name : leaf.kind === 'photo' ? picturesIn(leaf.standIn) : [],
  );
}

/** @param width In pixels. */
export async function paintInWorker(game: GameId, drawing: Drawing, width: number): Promise<Blob> {
  const paths = await pathsOf(game, picturesIn(drawing.shapes));
  const photos = new Map<string, Uint8Array | undefined>();
  // Where storage cannot be read, cards keep their scenes.
  for (const hash of photosIn(drawing.shapes)) photos.set(hash, await readPhoto(hash).catch(() => undefined));
  if (++painted % PICTURES_A_WORKER === 0) painter.renew();
  return painter.ask((paint) => paint({ drawing, width, paths, photos }));
}
