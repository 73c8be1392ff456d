import { at, unique } from '../../rules/core/lists.ts';
import type { Box, Point, Shape } from './drawing.ts';
import { CROSS_ARM } from './grid.ts';
import { BLACK, WHITE } from './palette.ts';
import type { Settings } from './settings.ts';
import { lines, rounded } from './shapes.ts';

type Segment = readonly [Point, Point];

const HAIRLINE = { stroke: BLACK, weight: 0.12 };
/** Under a mark, so that it shows on a dark border too. */
const HALO = { stroke: WHITE, weight: 0.36 };
const TICK = { gap: 0.4, reach: 4.5 };

/**
 * Ticks in the margin for the first cuts, and a cross on every corner for the cuts after the margin has gone.
 *
 * @param used The box around the pieces and their bleed.
 * @param area The box that marks must stay in.
 */
export function cutMarks(outlines: readonly Point[][], used: Box, area: Box, marks: Settings['marks']): Shape[] {
  const edges = outlines.flatMap((corners) =>
    corners.map((corner, index): Segment => [at(corners, index - 1), corner]),
  );
  const isLevel = (axis: 'x' | 'y', [from, to]: Segment): boolean => Math.abs(from[axis] - to[axis]) < 1e-6;
  const cutsAt = (axis: 'x' | 'y'): number[] =>
    unique(edges.filter((edge) => isLevel(axis, edge)).map(([from]) => rounded(from[axis])));

  const spans = (start: number, length: number, least: number, room: number): [number, number][] => {
    const [first, last] = [Math.max(least, start - TICK.reach), Math.min(least + room, start + length + TICK.reach)];
    if (marks === 'lines') return [[first, last]];
    return [
      [first, start - TICK.gap],
      [start + length + TICK.gap, last],
    ];
  };
  const downward = spans(used.y, used.height, area.y, area.height);
  const sideways = spans(used.x, used.width, area.x, area.width);
  const straight = [
    ...cutsAt('x').flatMap((x) => downward.map((span) => span.map((y) => ({ x, y })))),
    ...cutsAt('y').flatMap((y) => sideways.map((span) => span.map((x) => ({ x, y })))),
  ];
  const slanting = edges.filter((edge) => !isLevel('x', edge) && !isLevel('y', edge));
  const runs = [...straight, ...(marks === 'lines' ? slanting : edges.flatMap(armsOf))];
  return [lines(runs, HALO), lines(runs, HAIRLINE)];
}

/** For pieces that no straight cut parts: a line along every edge. */
export function outlineMarks(outlines: readonly Point[][]): Shape[] {
  const runs = outlines.map((corners) => [...corners, at(corners, 0)]);
  return [lines(runs, HALO), lines(runs, HAIRLINE)];
}

/** A short stroke along an edge, through each of its ends. */
function armsOf([from, to]: Segment): Segment[] {
  const share = CROSS_ARM / Math.hypot(to.x - from.x, to.y - from.y);
  const [across, down] = [(to.x - from.x) * share, (to.y - from.y) * share];
  return [from, to].map(({ x, y }) => [
    { x: x - across, y: y - down },
    { x: x + across, y: y + down },
  ]);
}
