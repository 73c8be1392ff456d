import { range } from '../../rules/core/lists.ts';
import type { Box, Colour, Group, Paint, Path, Picture, Point, Shape, Size } from './drawing.ts';

export function boxOf({ width, height }: Size): Box {
  return { x: 0, y: 0, width, height };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxAround({ x, y }: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** A negative amount grows the box. */
export function inset({ x, y, width, height }: Box, across: number, down = across): Box {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

/** The top and the rest. A negative height is measured from the bottom. */
export function splitDown(box: Box, height: number): [top: Box, bottom: Box] {
  const top = height < 0 ? box.height + height : height;
  return [
    { ...box, height: top },
    { ...box, y: box.y + top, height: box.height - top },
  ];
}

/** The left and the rest. A negative width is measured from the right. */
export function splitAcross(box: Box, width: number): [left: Box, right: Box] {
  const left = width < 0 ? box.width + width : width;
  return [
    { ...box, width: left },
    { ...box, x: box.x + left, width: box.width - left },
  ];
}

export function rowsOf(box: Box, count: number): Box[] {
  const height = box.height / count;
  return range(count).map((row) => ({ ...box, y: box.y + row * height, height }));
}

export function columnsOf(box: Box, count: number): Box[] {
  const width = box.width / count;
  return range(count).map((column) => ({ ...box, x: box.x + column * width, width }));
}

export function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** Flat at the top and bottom, touching each side of the box. */
export function hexagonIn({ x, y, width, height }: Box): Point[] {
  return [
    { x: x + width / 4, y },
    { x: x + (3 * width) / 4, y },
    { x: x + width, y: y + height / 2 },
    { x: x + (3 * width) / 4, y: y + height },
    { x: x + width / 4, y: y + height },
    { x, y: y + height / 2 },
  ];
}

/** A regular hexagon's width from point to point, for each millimetre across its flats. */
export const HEXAGON_WIDTH = 2 / Math.sqrt(3);

/** Any SVG path. */
export function path(d: string, paint: Paint): Path {
  return { kind: 'path', d, ...paint };
}

/** Several open runs of straight lines as one path. */
export function lines(runs: readonly (readonly Point[])[], paint: Paint): Path {
  return path(runs.map(through).join(''), paint);
}

export function line(from: Point, to: Point, paint: Paint): Path {
  return lines([[from, to]], paint);
}

export function lineAbove({ x, y, width }: Box, paint: Paint): Path {
  return line({ x, y }, { x: x + width, y }, paint);
}

export function polygon(corners: readonly Point[], paint: Paint): Path {
  return path(`${through(corners)}Z`, paint);
}

/** The radius may differ for the top and bottom corners. */
export function rectangle(box: Box, paint: Paint, top = 0, bottom = top): Path {
  if (top === 0 && bottom === 0) return polygon(cornersOf(box), paint);
  const { x, y } = box;
  const [right, foot] = [x + box.width, y + box.height];
  const arc = (radius: number, toX: number, toY: number): string => `A${pair(radius, radius)} 0 0 1 ${pair(toX, toY)}`;
  return path(
    `M${pair(x + top, y)}L${pair(right - top, y)}${arc(top, right, y + top)}` +
      `L${pair(right, foot - bottom)}${arc(bottom, right - bottom, foot)}` +
      `L${pair(x + bottom, foot)}${arc(bottom, x, foot - bottom)}L${pair(x, y + top)}${arc(top, x + top, y)}Z`,
    paint,
  );
}

export function circle(centre: Point, diameter: number, paint: Paint): Path {
  return rectangle(boxAround(centre, diameter), paint, diameter / 2);
}

export function picture(name: string, centre: Point, size: number, fill?: Colour): Picture {
  return { kind: 'picture', name, x: centre.x - size / 2, y: centre.y - size / 2, size, fill };
}

export function group(shapes: readonly Shape[], { x, y }: Point = { x: 0, y: 0 }, turn = 0): Group {
  return { kind: 'group', x, y, turn, shapes };
}

export function clipped(shapes: readonly Shape[], clip: string): Group {
  return { ...group(shapes), clip };
}

/** The shapes turned clockwise about a point: by 180 for the part of a card that is read upside down. */
export function turned(shapes: readonly Shape[], about: Point, degrees: number): Group {
  return group([group(shapes, { x: -about.x, y: -about.y })], about, degrees);
}

/** A sunburst from the middle of a box to its edges. */
export function rays(box: Box, fill: Colour, count = 12): Path {
  const centre = centreOf(box);
  const step = Math.PI / count;
  const corner = Math.atan2(box.height, box.width);
  const corners = [corner, Math.PI - corner, Math.PI + corner, 2 * Math.PI - corner];
  const onEdge = (angle: number): Point => {
    const [across, down] = [Math.cos(angle), Math.sin(angle)];
    const reach = Math.min(box.width / Math.abs(across), box.height / Math.abs(down)) / 2;
    return { x: centre.x + reach * across, y: centre.y + reach * down };
  };
  const wedges = range(count).map((index) => {
    const [from, to] = [(2 * index - 0.5) * step, (2 * index + 0.5) * step];
    const angles = [from, ...corners.filter((angle) => angle > from && angle < to), to];
    return `${through([centre, ...angles.map(onEdge)])}Z`;
  });
  return path(wedges.join(''), { fill });
}

function through(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => pair(x, y)).join('L')}`;
}

function pair(x: number, y: number): string {
  return `${rounded(x)} ${rounded(y)}`;
}

/** To a thousandth, which is far finer than any printer. */
export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

export function boundsOf(points: readonly Point[]): Box {
  const [across, down] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...across), Math.min(...down)];
  return { x, y, width: Math.max(...across) - x, height: Math.max(...down) - y };
}

export function overlaps(one: Box, other: Box): boolean {
  const both = boundsOf([...cornersOf(one), ...cornersOf(other)]);
  return both.width < one.width + other.width && both.height < one.height + other.height;
}
