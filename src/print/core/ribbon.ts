import type { Box, Shape } from './drawing.ts';
import { BLACK, PARCHMENT } from './palette.ts';
import { boxAround, centreOf, group, inset, rectangle } from './shapes.ts';
import { label, lengthOf } from './text.ts';

/** Words that must be read over any photo, on a dark band no longer than they need. */
export function ribbon(words: string, room: Box, points: number): Shape {
  const type = { font: 'title', points, colour: PARCHMENT } as const;
  const band = boxAround(centreOf(room), Math.min(room.width, lengthOf(words, type) + room.height), room.height);
  return group([
    rectangle(band, { fill: BLACK, stroke: PARCHMENT, weight: 0.3 }, room.height / 2),
    label(words, inset(band, room.height / 3, 0.3), type),
  ]);
}
