import type { Box, Drawing, Point, Size } from './drawing.ts';
import { boxOf, cornersOf, HEXAGON_WIDTH, hexagonIn, inset } from './shapes.ts';

export type Outlined = Size & Pick<Drawing, 'outline'>;

/** The box around a piece once every edge has moved out by the bleed. */
export function bledBox(piece: Outlined, bleed: number): Box {
  if (piece.outline === 'page') return boxOf(piece);
  return inset(boxOf(piece), -bleed * (piece.outline === 'hexagon' ? HEXAGON_WIDTH : 1), -bleed);
}

export function outlineOf(piece: Outlined, bleed = 0): Point[] {
  return (piece.outline === 'hexagon' ? hexagonIn : cornersOf)(bledBox(piece, bleed));
}
