/** Drawings become pixels in a worker, so that no tap or frame waits for a new card. */
import { type Remote, wrap } from 'comlink';
import { type Drawing, leavesOf, type Shape } from '../print/core/drawing.ts';
import { photosIn } from '../print/core/photos.ts';
import type { GameId } from '../rules/games.ts';
import { pathsOf } from './art.ts';
import type { Painter } from './painter.worker.ts';
import { readPhoto } from './photos.ts';

let painter: Remote<Painter> | undefined;

/** It has fonts to load, so a screen with cards calls this as early as it can. */
export function startPainter(): Remote<Painter> {
  painter ??= wrap(new Worker(new URL('./painter.worker.ts', import.meta.url), { type: 'module' }));
  return painter;
}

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
  return startPainter()({ drawing, width, paths, photos });
}
