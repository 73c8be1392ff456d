import type { Box, Drawing, Photo, Shape } from './drawing.ts';
import { bledBox, outlineOf } from './outline.ts';
import { polygon } from './shapes.ts';

/** A reflection starts this far under its photo, so that no hairline shows between them. */
const OVERLAP = 0.15;

/** All that a piece prints, in its own coordinates, with its ground and any photo that covers it carried into the bleed. */
export function bledShapes(drawing: Drawing, bleed: number): Shape[] {
  const edge = polygon(outlineOf(drawing, bleed), { fill: drawing.ground });
  const continued = (shape: Shape): Shape[] =>
    shape.kind === 'photo' ? [...reflections(shape, bledBox(drawing, bleed)), shape] : [shape];
  const shapes = drawing.shapes.map((shape) =>
    shape.kind === 'group' && shape.bleeds
      ? { ...shape, clip: edge.d, shapes: shape.shapes.flatMap(continued) }
      : shape,
  );
  return drawing.ground ? [edge, ...shapes] : shapes;
}

/** Where a photo stops short of a box, it is mirrored in its own edges. */
function reflections(photo: Photo, box: Box): Photo[] {
  const spans = (start: number, length: number, from: number, reach: number): (readonly [number, number])[] => [
    [start, length],
    ...(start > from + OVERLAP / 10 ? [[start + OVERLAP, -length] as const] : []),
    ...(start + length < from + reach - OVERLAP / 10 ? [[start + 2 * length - OVERLAP, -length] as const] : []),
  ];
  return spans(photo.x, photo.width, box.x, box.width)
    .flatMap(([x, width]) =>
      spans(photo.y, photo.height, box.y, box.height).map(([y, height]) => ({
        ...photo,
        x,
        y,
        width,
        height,
        standIn: [],
      })),
    )
    .slice(1);
}
