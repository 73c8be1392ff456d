import type { Framed } from '../../rules/core/album.ts';
import { frameOf } from './card.ts';
import type { Box, Colour, Drawing, Shape } from './drawing.ts';
import { covered } from './framing.ts';
import type { Style } from './kit.ts';
import { mix, type Palette, WHITE } from './palette.ts';
import { ribbon } from './ribbon.ts';
import { boxAround, centreOf, circle, clipped, inset, picture, rectangle } from './shapes.ts';
import { label } from './text.ts';
import { PLAIN_TRIM, type Trim } from './trim.ts';

export interface Back {
  readonly title: string;
  readonly colour: Colour;
  readonly icon: string;
  readonly trim?: Trim;
  /** Tells piles apart: "Level II". */
  readonly pile?: string;
  /** The user's own picture, which covers it in full colour. */
  readonly own?: Framed;
}

/** A small back has no words. */
export function cardBack({ title, colour, icon, pile, own, trim = PLAIN_TRIM }: Back, style: Style): Drawing {
  const { inner, scale, palette } = frameOf(style, colour);
  const field = inset(inner, 1.2 * scale);
  const centre = centreOf(field);
  const metal = palette.ground ? trim.metal : palette.accent;
  const band = (offset: number): Box =>
    boxAround({ x: centre.x, y: centre.y + offset * scale }, 47 * scale, 13 * scale);
  const type = { font: 'title', colour: palette.onField } as const;
  const words = [
    label(title, band(-28), { ...type, points: 17 * scale }),
    ...(pile ? [label(pile, band(28), { ...type, points: 15 * scale })] : []),
  ];
  const diameter = (style.detail ? 44 : 37) * scale;
  const weight = style.detail ? 1.4 : 0.6;
  const shapes = [
    ...(palette.ground ? patterned(field, palette, trim) : []),
    rectangle(field, { stroke: metal, weight }, 2 * scale),
    circle(centre, diameter, { ...palette.disc, stroke: metal, weight }),
    picture(icon, centre, 0.7 * diameter, metal),
    ...(style.detail ? [] : words),
  ];
  const back = { ...style.card, ground: palette.ground, shapes };
  if (!own || style.ink !== 'full') return back;
  return covered(back, own, pile && !style.detail ? [ribbon(pile, inset(band(31), 0, 2.5 * scale), 12 * scale)] : []);
}

function patterned(box: Box, { accent, deep }: Palette, trim: Trim): Shape[] {
  const glow = { ...centreOf(box), radius: 0.62 * box.height, to: mix(accent, deep, 0.85) };
  const field = rectangle(box, { fill: mix(accent, WHITE, 0.08) }, 2);
  return [{ ...field, glow }, clipped([trim.pattern(box, mix(accent, deep, 0.45))], field.d)];
}
