/** A piece drawn small, as part of a picture. */
import { bledShapes } from './bleed.ts';
import { type Drawing, MM_PER_POINT, type Point, type Shape, type Size } from './drawing.ts';
import { outlineOf } from './outline.ts';
import { WHITE } from './palette.ts';
import { boxOf, clipped, group, polygon, rectangle } from './shapes.ts';
import { SMALLEST_POINTS } from './text.ts';

export interface Miniature extends Size {
  at(centre: Point, turn?: number): Shape;
}

const EDGE = { stroke: '#7d756b', weight: 0.12 };
/** As a share of a card's shorter side. */
const ROUNDING = 0.045;

/** As large as some room allows. */
export function miniatureIn(drawing: Drawing, room: Size): Miniature {
  return miniature(drawing, Math.min(room.width / drawing.width, room.height / drawing.height));
}

export function miniature(drawing: Drawing, scale: number): Miniature {
  const { width, height, outline } = drawing;
  const blank = outline
    ? polygon(outlineOf(drawing), { fill: WHITE })
    : rectangle(boxOf(drawing), { fill: WHITE }, ROUNDING * Math.min(width, height));
  const face = clipped(greeked(bledShapes(drawing, 0), scale), blank.d);
  const edge = { ...blank, fill: undefined, ...EDGE, weight: EDGE.weight / scale };
  const corner = { x: (-scale * width) / 2, y: (-scale * height) / 2 };
  const whole = { ...group([blank, face, edge], corner), scale, isRepeated: true };
  return { width: scale * width, height: scale * height, at: (centre, turn) => group([whole], centre, turn) };
}

/** Words too small to read become strokes, as a printer would only smudge them. */
function greeked(shapes: readonly Shape[], scale: number): Shape[] {
  return shapes.flatMap((shape): Shape[] => {
    if (shape.kind === 'group') return [{ ...shape, shapes: greeked(shape.shapes, scale * (shape.scale ?? 1)) }];
    if (shape.kind === 'photo') return [{ ...shape, standIn: greeked(shape.standIn, scale) }];
    if (shape.kind !== 'text' || shape.points * scale >= SMALLEST_POINTS) return [shape];
    const { x, y, width, fill, points, font } = shape;
    const em = points * MM_PER_POINT;
    const height = Math.min(width, (font === 'body' ? 0.14 : 0.26) * em);
    return shape.text.trim()
      ? [rectangle({ x, y: y - 0.3 * em - height / 2, width, height }, { fill }, height / 2)]
      : [];
  });
}
