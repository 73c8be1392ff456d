/** What makes one game's cards its own: the shape of the picture's window, its metal, and the pattern on the back. */
import type { Box, Colour, Shape } from './drawing.ts';
import { type Ink, paletteOf } from './palette.ts';
import { type Scene, sceneIn } from './scene.ts';
import { centreOf, clipped, path, picture, rays, rectangle } from './shapes.ts';

export interface Trim {
  readonly metal: Colour;
  /** The outline of the picture, as a path. */
  window(box: Box): string;
  pattern(box: Box, colour: Colour): Shape;
}

export const PLAIN_TRIM: Trim = {
  metal: '#d9b45b',
  window: (box) => rectangle(box, {}, Math.min(1.6, box.height / 2), 0).d,
  pattern: rays,
};

/** A scene in its window. Low ink has the figure alone. */
export function windowOn(scene: Scene, box: Box, trim: Trim, ink: Ink): Shape[] {
  const window = trim.window(box);
  if (ink === 'full') return [clipped(sceneIn(box, scene), window), path(window, { stroke: trim.metal, weight: 0.45 })];
  const { field, onField } = paletteOf(scene.colour, ink);
  return [path(window, field), picture(scene.icon, centreOf(box), 0.7 * Math.min(box.width, box.height), onField)];
}
