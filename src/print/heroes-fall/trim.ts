import { range } from '../../rules/core/lists.ts';
import about from '../../rules/heroes-fall/about.ts';
import type { Back } from '../core/back.ts';
import type { Colour, Point } from '../core/drawing.ts';
import { lines } from '../core/shapes.ts';
import type { Trim } from '../core/trim.ts';
import { EMBLEM, GAME_COLOUR } from './colours.ts';

const BRICK = { width: 12, height: 6 };

/** A dungeon's gate, and its masonry. */
export const TRIM: Trim = {
  metal: '#d8cdb8',
  window({ x, y, width, height }) {
    const spring = y + Math.min(0.3 * width, 0.45 * height);
    const [middle, right] = [x + width / 2, x + width];
    return `M${x} ${y + height}V${spring}Q${x} ${y} ${middle} ${y}Q${right} ${y} ${right} ${spring}V${y + height}Z`;
  },
  pattern({ x, y, width, height }, stroke) {
    const joints = range(Math.ceil(height / BRICK.height)).flatMap((course): Point[][] => {
      const top = y + course * BRICK.height;
      const lefts = range(Math.ceil(width / BRICK.width) + 1).map(
        (brick) => x + (brick - (course % 2) / 2) * BRICK.width,
      );
      const bed = [x, x + width].map((end) => ({ x: end, y: top }));
      return [bed, ...lefts.map((left) => [top, top + BRICK.height].map((end) => ({ x: left, y: end })))];
    });
    return lines(joints, { stroke, weight: 0.6 });
  },
};

export function backOf(colour: Colour): Back {
  return { title: about.title, colour, icon: EMBLEM, trim: TRIM };
}

export const BACK = backOf(GAME_COLOUR);
