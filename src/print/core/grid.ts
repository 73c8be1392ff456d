/** Where pieces go on a sheet. Every page is upright and the pieces turn instead, so one flip edge suits a whole kit. */
import { maxBy, range } from '../../rules/core/lists.ts';
import { type Box, type Point, type Size, TOLERANCE } from './drawing.ts';
import { bledBox, type Outlined } from './outline.ts';
import type { Flip } from './settings.ts';
import { boxAround, boxOf, centreOf, inset } from './shapes.ts';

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
}

export const PRINTER_MARGIN = 5;
export const CAPTION_HEIGHT = 3;
/** Half a cut mark's cross, which reaches past the outermost pieces. */
export const CROSS_ARM = 1.2;
/** Between a gutter fold and the pieces on each side. */
const GUTTER = 3;
const NO_OFFSET: Point = { x: 0, y: 0 };

/** Inside the printer's margin and clear of the captions. */
export function markableArea(paper: Size, captions: Captions): Box {
  const clearance = CAPTION_HEIGHT + 0.5;
  const printable = inset(boxOf(paper), PRINTER_MARGIN);
  return captions === 'ends' ? inset(printable, 0, clearance) : inset(printable, clearance, 0);
}

/**
 * The arrangement that holds the most. It has no slots if the piece is too large for the sheet.
 *
 * @param offset How far the backs are moved. They too must stay inside the printer's margin.
 */
export function gridFor(piece: Outlined, paper: Size, bleed: number, isFolded = false, offset = NO_OFFSET): Grid {
  const forBacks = inset(boxOf(paper), PRINTER_MARGIN + Math.abs(offset.x), PRINTER_MARGIN + Math.abs(offset.y));
  const cell = bledBox(piece, bleed);
  const folds = isFolded ? (['long', 'short'] as const) : [undefined];
  const grids = [0, 90].flatMap((turn) =>
    (['ends', 'sides'] as const).flatMap((captions) =>
      folds.map((fold) => {
        const { width, height } = inset(markableArea(paper, captions), CROSS_ARM);
        const area = boxAround(centreOf(forBacks), Math.min(width, forBacks.width), Math.min(height, forBacks.height));
        const footprint = turn === 0 ? cell : { width: cell.height, height: cell.width };
        const slots = fill(area, footprint, fold, piece.outline === 'page' ? 1 : Number.POSITIVE_INFINITY);
        return { captions, fold, slots: slots.map((point) => ({ ...point, turn })) };
      }),
    ),
  );
  return maxBy(grids, (grid) => grid.slots.length);
}

/** Centred in the area, or up against the gutter in its first half. */
function fill(area: Box, cell: Size, fold: Flip | undefined, most: number): Point[] {
  const along = (middle: number, room: number, pitch: number, isHalved: boolean): number[] => {
    const count = Math.min(most, Math.floor((isHalved ? room / 2 - GUTTER : room) / pitch + TOLERANCE));
    const start = isHalved ? middle - GUTTER - count * pitch : middle - (count * pitch) / 2;
    return range(count).map((index) => start + (index + 0.5) * pitch);
  };
  const centre = centreOf(area);
  const columns = along(centre.x, area.width, cell.width, fold === 'long');
  return along(centre.y, area.height, cell.height, fold === 'short').flatMap((y) => columns.map((x) => ({ x, y })));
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
