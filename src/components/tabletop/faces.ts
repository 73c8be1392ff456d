import { memoised } from '../../print/core/memoised.ts';
import { type Scene, sceneIn } from '../../print/core/scene.ts';
import { boxOf } from '../../print/core/shapes.ts';
import type { GameId } from '../../rules/games.ts';
import type { Face } from './pictures.ts';

export type { Face };

/** One lasting `Face` for each list of particulars, such as a card and its level. Keep the function, with `lastingFor`. */
export function facesOf<Particulars extends (string | number)[]>(
  game: GameId,
  drawOf: (...particulars: Particulars) => Face['draw'],
): (...particulars: Particulars) => Face {
  const faces = memoised((key: string): Face => ({ game, draw: drawOf(...(JSON.parse(key) as Particulars)) }));
  return (...particulars) => faces(JSON.stringify(particulars));
}

const thumbnails = new WeakMap<Face, Face>();

/** For a card that need only be recognised, such as the top of a pile. */
export function thumbnailOf(face: Face): Face {
  const thumbnail = thumbnails.get(face) ?? {
    game: face.game,
    draw: (style, shape) => face.draw({ ...style, detail: 'picture' }, shape),
  };
  thumbnails.set(face, thumbnail);
  return thumbnail;
}

/** A scene that fills whatever box it is shown in: a portrait, or a backdrop. */
export function backdropOf(scene: Scene): Face['draw'] {
  return (_, shape) => {
    const size = { width: 100 * shape, height: 100 };
    return { ...size, shapes: sceneIn(boxOf(size), scene) };
  };
}

/** Keeps a game's faces for as long as its cards last, so that a rematch paints none of them again. */
export function lastingFor<Content extends object, Variant, Faces>(
  make: (content: Content, variant: Variant) => Faces,
): (content: Content, variant: Variant) => Faces {
  const sets = new WeakMap<Content, (variant: Variant) => Faces>();
  return (content, variant) => {
    const variants = sets.get(content) ?? memoised((each: Variant) => make(content, each));
    sets.set(content, variants);
    return variants(variant);
  };
}
