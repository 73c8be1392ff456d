import { range } from '../../rules/core/lists.ts';
import about from '../../rules/tenefyr/about.ts';
import type { Back } from '../core/back.ts';
import { COLOURS } from '../core/palette.ts';
import { lines, polygon } from '../core/shapes.ts';
import type { Trim } from '../core/trim.ts';

export const EMBLEM = 'dragon-spiral';
const MESH = 8;

/** A cut gem, and a lattice. */
export const TRIM: Trim = {
  metal: '#a9e4d6',
  window({ x, y, width, height }) {
    const cut = Math.min(6, height / 3);
    const [right, foot] = [x + width, y + height];
    const corners = [
      [x, y + cut],
      [x + cut, y],
      [right - cut, y],
      [right, y + cut],
      [right, foot],
      [x, foot],
    ] as const;
    return polygon(
      corners.map(([across, down]) => ({ x: across, y: down })),
      {},
    ).d;
  },
  pattern({ x, y, width, height }, stroke) {
    const reach = Math.ceil((width + height) / MESH);
    const strands = range(2 * reach).flatMap((index) =>
      [-0.6, 0.6].map((slant) => {
        const top = x + width / 2 + (index - reach) * MESH;
        return [
          { x: top, y },
          { x: top + slant * height, y: y + height },
        ];
      }),
    );
    return lines(strands, { stroke, weight: 0.6 });
  },
};

/** Every card that can reach a deck has this back, so that nobody sees their loot coming. */
export const BACK: Back = { title: about.title, colour: COLOURS.teal, icon: EMBLEM, trim: TRIM };
