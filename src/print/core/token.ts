import type { Colour, Drawing } from './drawing.ts';
import { type Ink, paletteOf } from './palette.ts';
import { boxAround, boxOf, centreOf, circle, picture } from './shapes.ts';
import { label } from './text.ts';

export interface Token {
  readonly colour: Colour;
  readonly icon: string;
  /** A word or number under the picture. */
  readonly caption?: string;
}

/** A disc on a square, so that it can be cut with straight lines or punched out. Tokens of one size share a sheet. */
export function token({ colour, icon, caption }: Token, ink: Ink, size = 20): Drawing {
  const palette = paletteOf(colour, ink);
  const square = { width: size, height: size };
  const centre = centreOf(boxOf(square));
  const below = (share: number): typeof centre => ({ x: centre.x, y: centre.y + share * size });
  const marks = caption
    ? [
        picture(icon, below(-0.11), 0.46 * size, palette.onField),
        label(caption, boxAround(below(0.23), 0.7 * size, 0.2 * size), { points: size / 2.2, colour: palette.onField }),
      ]
    : [picture(icon, centre, 0.6 * size, palette.onField)];
  return { ...square, ground: palette.ground, shapes: [circle(centre, 0.9 * size, palette.field), ...marks] };
}
