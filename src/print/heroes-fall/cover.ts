import { frameOf, medallion, sunburst } from '../core/card.ts';
import type { Drawing } from '../core/drawing.ts';
import type { Style } from '../core/kit.ts';
import { COLOURS } from '../core/palette.ts';
import { inset, polygon, rectangle, splitDown } from '../core/shapes.ts';
import { label, text } from '../core/text.ts';
import { EMBLEM } from './colours.ts';

/** Lies over a hero's higher levels. Its arrow points at the line that counts. */
export function coverFace(style: Style): Drawing {
  const { inner, scale, padding, radius, palette } = frameOf(style, COLOURS.brown);
  const [point, rest] = splitDown(inner, 8 * scale);
  const [heading, lower] = splitDown(rest, 9 * scale);
  const [art, words] = splitDown(lower, -25 * scale);
  const middle = point.x + point.width / 2;
  const [top, base] = [point.y + 1.5 * scale, point.y + point.height];
  const arrow = [
    { x: middle, y: top },
    { x: middle + 6 * scale, y: base },
    { x: middle - 6 * scale, y: base },
  ];
  const shapes = [
    rectangle(inner, palette.paper, radius),
    polygon(arrow, { fill: palette.accent }),
    label('The line above counts', inset(heading, padding, 0), { font: 'title', points: 13 * scale }),
    ...sunburst(art, palette),
    ...medallion(EMBLEM, inset(art, 3 * scale), palette),
    text(
      'Cover all but a hero’s first line. For each level, slide this card down one line.',
      inset(words, padding, scale),
      {
        points: 10.5 * scale,
        align: 'centre',
      },
    ),
  ];
  return { ...style.card, ground: palette.ground, shapes };
}
