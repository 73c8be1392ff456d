import { sunburst } from '../core/card.ts';
import type { Colour, Drawing, Shape } from '../core/drawing.ts';
import { BLACK, type Ink, PARCHMENT, paletteOf, WHITE } from '../core/palette.ts';
import {
  boxAround,
  boxOf,
  centreOf,
  circle,
  group,
  inset,
  lineAbove,
  picture,
  splitDown,
  turned,
} from '../core/shapes.ts';
import { label } from '../core/text.ts';

/** Thirty-two fit on a sheet of A4 or Letter. */
export const STANDEE = { width: 24, height: 65 };
export const FOOT = 7;
const SIDE = { width: STANDEE.width, height: STANDEE.height / 2 - FOOT };
const BADGE = 8;

export interface Figure {
  readonly name: string;
  readonly icon: string;
  readonly colour: Colour;
  /** Its number or letter. An empty one leaves a disc to write on. */
  readonly mark?: string;
}

/** One side, as it stands. */
export function standeeSide({ name, icon, colour, mark }: Figure, ink: Ink): Drawing {
  const palette = paletteOf(colour, ink);
  const [art, caption] = splitDown(inset(boxOf(SIDE), 1.3), -4.6);
  const corner = { x: art.x + art.width - BADGE / 2 + 0.4, y: art.y + BADGE / 2 - 0.4 };
  const badge = (words: string): Shape[] => [
    circle(corner, BADGE, { fill: ink === 'full' ? PARCHMENT : WHITE, stroke: palette.deep, weight: 0.3 }),
    label(words, boxAround(corner, BADGE - 0.8), { points: 17, colour: BLACK }),
  ];
  const { x, y } = centreOf(art);
  const share = (ink === 'full' ? 0.84 : 0.76) * (mark === undefined ? 1 : 0.92);
  const shapes = [
    ...sunburst(art, palette),
    picture(icon, mark === undefined ? { x, y } : { x: x - 2.2, y: y + 0.8 }, share * art.height, palette.figure),
    ...(mark === undefined ? [] : badge(mark)),
    label(name, { ...caption, y: caption.y + 0.5 }, { font: 'title', points: 10.5, colour: palette.onField }),
  ];
  return { ...SIDE, ground: palette.ground, shapes };
}

/** Folded at the middle it shows the figure upright on both sides, and its feet fold under. */
export function standee(figure: Figure, ink: Ink): Drawing {
  const { ground, onField } = paletteOf(figure.colour, ink);
  const whole = boxOf(STANDEE);
  const [, lower] = splitDown(whole, whole.height / 2);
  const [, foot] = splitDown(lower, -FOOT);
  const crease = { stroke: onField, weight: 0.15, dash: 1 };
  const side = [
    group(standeeSide(figure, ink).shapes, lower),
    lineAbove(foot, crease),
    label('fold under, glue', foot, { font: 'body', points: 7, colour: onField }),
  ];
  return { ...STANDEE, ground, shapes: [...side, turned(side, centreOf(whole), 180), lineAbove(lower, crease)] };
}
