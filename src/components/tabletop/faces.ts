import { useMemo } from 'preact/hooks';
import { memoised } from '../../print/core/memoised.ts';
import { type Scene, sceneIn } from '../../print/core/scene.ts';
import { boxOf } from '../../print/core/shapes.ts';
import type { GameId } from '../../rules/games.ts';
import type { Face } from './pictures.ts';

export type { Face };

/** One lasting `Face` for each name, for as long as the content stays the same. */
export function useFaces(
  game: GameId,
  content: unknown,
  drawOf: (name: string) => Face['draw'],
): (name: string) => Face {
  return useMemo(() => memoised((name: string): Face => ({ game, draw: drawOf(name) })), [content]);
}

/** A scene that fills whatever box it is shown in: a portrait, or a backdrop. */
export function backdropOf(scene: Scene): Face['draw'] {
  return (_, shape) => {
    const size = { width: 100 * shape, height: 100 };
    return { ...size, shapes: sceneIn(boxOf(size), scene) };
  };
}
