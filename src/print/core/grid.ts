/** Where pieces go on a sheet. Every page is upright and the pieces turn instead, so one flip edge suits a whole kit. */
import { maxBy, range, sumBy } from '../../rules/core/lists.ts';
import { type Box, type Point, type Size, TOLERANCE } from './drawing.ts';
import { bledBox, type Outlined } from './outline.ts';
import type { Flip } from './settings.ts';
import { boundsOf, boxAround, boxOf, centreOf, inset } from './shapes.ts';

/** A piece's centre, and how far it is turned clockwise. */
export interface Slot extends Point {
  readonly turn: number;
}

/** Which pair of the sheet's edges carries its label, ruler and credit. */
export type Captions = 'ends' | 'sides';

export interface Grid {
  readonly slots: readonly Slot[];
  readonly captions: Captions;
  /** The edge that a gutter fold runs along. */
  readonly fold: Flip | undefined;
  /** Its hexagons interlock, so no straight cut parts them. */
  readonly isHoneycomb?: boolean;
}

/** How the backs are printed, if there are any. */
export interface Sides {
  readonly isFolded?: boolean;
  /** How far the backs are moved. They too must stay inside the printer's margin. */
  readonly offset?: Point;
}

/** One way to use a sheet, and the area that it leaves for fronts. */
interface Room extends Pick<Grid, 'captions' | 'fold'> {
  readonly area: Box;
}

export const PRINTER_MARGIN = 5;
export const CAPTION_HEIGHT = 3;
/** Half a cut mark's cross, which reaches past the outermost pieces. */
export const CROSS_ARM = 1.2;
/** Between a gutter fold and the pieces on each side. */
const GUTTER = 3;
/** Between pieces of two sizes, so that the cut marks of each stay clear of the other's. */
const BAND_GAP = 10;
const TURNS = [0, 90];
const NO_OFFSET: Point = { x: 0, y: 0 };

/** Inside the printer's margin and clear of the captions. */
export function markableArea(paper: Size, captions: Captions): Box {
  const clearance = CAPTION_HEIGHT + 0.5;
  const printable = inset(boxOf(paper), PRINTER_MARGIN);
  return captions === 'ends' ? inset(printable, 0, clearance) : inset(printable, clearance, 0);
}

function roomsOn(paper: Size, { isFolded, offset = NO_OFFSET }: Sides): Room[] {
  const forBacks = inset(boxOf(paper), PRINTER_MARGIN + Math.abs(offset.x), PRINTER_MARGIN + Math.abs(offset.y));
  return (['ends', 'sides'] as const).flatMap((captions): Room[] => {
    const { width, height } = inset(markableArea(paper, captions), CROSS_ARM);
    const area = boxAround(centreOf(forBacks), Math.min(width, forBacks.width), Math.min(height, forBacks.height));
    if (!isFolded) return [{ captions, fold: undefined, area }];
    return [
      { captions, fold: 'long', area: { ...area, width: area.width / 2 - GUTTER } },
      { captions, fold: 'short', area: { ...area, height: area.height / 2 - GUTTER } },
    ];
  });
}

function cellOf(piece: Outlined, bleed: number, turn: number): Size {
  const { width, height } = bledBox(piece, bleed);
  return turn === 0 ? { width, height } : { width: height, height: width };
}

function fitting(room: number, pitch: number): number {
  return Math.max(0, Math.floor(room / pitch + TOLERANCE));
}

/** A block of some size, centred in a room or up against its gutter. */
function blockIn({ area, fold }: Room, width: number, height: number): Box {
  const x = area.x + (area.width - width) / (fold === 'long' ? 1 : 2);
  return { x, y: area.y + (area.height - height) / (fold === 'short' ? 1 : 2), width, height };
}

function cellsIn(block: Point, cell: Size, columns: number, rows: number): Point[] {
  return range(rows).flatMap((row) =>
    range(columns).map((column) => ({
      x: block.x + (column + 0.5) * cell.width,
      y: block.y + (row + 0.5) * cell.height,
    })),
  );
}

function fullest(paper: Size, sides: Sides, fill: (room: Room, turn: number) => Point[]): Grid {
  const grids = TURNS.flatMap((turn) =>
    roomsOn(paper, sides).map((room) => ({ ...room, slots: fill(room, turn).map((point) => ({ ...point, turn })) })),
  );
  return maxBy(grids, (grid) => grid.slots.length);
}

/** The rows and columns that hold the most. It has no slots if the piece is too large for the sheet. */
export function gridFor(piece: Outlined, paper: Size, bleed: number, sides: Sides = {}): Grid {
  const most = piece.outline === 'page' ? 1 : Number.POSITIVE_INFINITY;
  return fullest(paper, sides, (room, turn) => {
    const cell = cellOf(piece, bleed, turn);
    const columns = Math.min(most, fitting(room.area.width, cell.width));
    const rows = Math.min(most, fitting(room.area.height, cell.height));
    return cellsIn(blockIn(room, columns * cell.width, rows * cell.height), cell, columns, rows);
  });
}

export function honeycombFor(hexagon: Outlined, paper: Size, bleed: number, sides: Sides): Grid {
  const { width, height } = bledBox(hexagon, bleed);
  const grid = fullest(paper, sides, (room, turn) => {
    const [across, down] = turn === 0 ? [room.area.width, room.area.height] : [room.area.height, room.area.width];
    const centres = range(fitting(across - width / 4, 0.75 * width)).flatMap((column) => {
      const drop = ((column % 2) * height) / 2;
      return range(fitting(down - drop, height)).map((row) => {
        const [x, y] = [(0.5 + 0.75 * column) * width, drop + (row + 0.5) * height];
        return turn === 0 ? { x, y } : { x: y, y: x };
      });
    });
    const [cell, span] = [cellOf(hexagon, bleed, turn), boundsOf(centres)];
    const block = blockIn(room, span.width + cell.width, span.height + cell.height);
    return centres.map(({ x, y }) => ({ x: block.x + x, y: block.y + y }));
  });
  return { ...grid, isHoneycomb: true };
}

/** A grid for each lot, one under another, if a sheet holds them all. */
export function bandsFor(
  lots: readonly { readonly piece: Outlined; readonly count: number }[],
  paper: Size,
  bleed: number,
  sides: Sides,
): Grid[] | undefined {
  for (const room of roomsOn(paper, sides)) {
    const bands = lots.map(({ piece, count }) => {
      const ways = TURNS.map((turn) => {
        const cell = cellOf(piece, bleed, turn);
        const columns = fitting(room.area.width, cell.width);
        const rows = Math.ceil(count / columns);
        return { turn, cell, columns, rows, height: rows * cell.height };
      });
      return maxBy(ways, ({ height }) => -height);
    });
    const total = sumBy(bands, ({ height }) => height + BAND_GAP) - BAND_GAP;
    if (total > room.area.height + TOLERANCE) continue;
    let { y } = blockIn(room, 0, total);
    return bands.map(({ turn, cell, columns, rows, height }) => {
      const corner = { x: blockIn(room, columns * cell.width, height).x, y };
      y += height + BAND_GAP;
      return { ...room, slots: cellsIn(corner, cell, columns, rows).map((point) => ({ ...point, turn })) };
    });
  }
  return undefined;
}

/** Where a back must be printed to lie upright behind a slot, once the sheet is turned or folded on this edge. */
export function behind({ x, y, turn }: Slot, paper: Size, edge: Flip): Slot {
  return edge === 'long' ? { x: paper.width - x, y, turn: -turn } : { x, y: paper.height - y, turn: 180 - turn };
}

/** A point of a piece, on the sheet. */
export function onSheet(point: Point, piece: Size, slot: Slot): Point {
  const [x, y] = [point.x - piece.width / 2, point.y - piece.height / 2];
  const radians = (slot.turn * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { x: slot.x + x * cos - y * sin, y: slot.y + x * sin + y * cos };
}
