import { sunburst } from '../core/card.ts';
import type { Colour, Drawing } from '../core/drawing.ts';
import { type Ink, paletteOf } from '../core/palette.ts';
import { boxAround, boxOf, centreOf, inset, lineAbove, picture, splitDown, turned } from '../core/shapes.ts';
import { label } from '../core/text.ts';

/** Thirty-two fit on a sheet of A4 or Letter. */
const STANDEE = { width: 24, height: 65 };
const FOOT = 7;

export interface Figure {
  readonly name: string;
  readonly icon: string;
  readonly colour: Colour;
}

/** Folded at the middle it shows the figure upright on both sides, and its feet fold under or out. */
export function standee({ name, icon, colour }: Figure, ink: Ink): Drawing {
  const palette = paletteOf(colour, ink);
  const whole = boxOf(STANDEE);
  const [, lower] = splitDown(whole, whole.height / 2);
  const [face, foot] = splitDown(lower, -FOOT);
  const [art, caption] = splitDown(inset(face, 1.3), -4.6);
  const crease = { stroke: palette.onField, weight: 0.15, dash: 1 };
  const side = [
    ...sunburst(art, palette),
    picture(icon, centreOf(art), (ink === 'full' ? 0.88 : 0.76) * art.height, palette.onField),
    label(name, boxAround({ ...centreOf(caption), y: centreOf(caption).y + 0.5 }, caption.width, 4.6), {
      font: 'title',
      points: 10.5,
      colour: palette.onField,
    }),
    lineAbove(foot, crease),
  ];
  const shapes = [...side, turned(side, centreOf(whole), 180), lineAbove(lower, crease)];
  return { ...STANDEE, ground: palette.ground, shapes };
}
