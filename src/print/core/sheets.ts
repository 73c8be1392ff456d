/** Deals pieces onto sheets, and draws each side of a sheet. */
import { at, range, repeat, unique } from '../../rules/core/lists.ts';
import { bledShapes } from './bleed.ts';
import { drawCaptions } from './captions.ts';
import type { Box, Drawing, Point, Shape } from './drawing.ts';
import { behind, type Grid, gridFor, markableArea, onSheet, type Slot } from './grid.ts';
import type { Component, Piece } from './kit.ts';
import { cutMarks } from './marks.ts';
import { outlineOf } from './outline.ts';
import { BLACK } from './palette.ts';
import { PAPERS, type Settings } from './settings.ts';
import { boundsOf, centreOf, group, line, splitAcross, splitDown } from './shapes.ts';

export interface PaperSheet {
  /** The titles of the components on it. */
  readonly holds: readonly string[];
  readonly grid: Grid;
  /** In the order of the grid's slots. */
  readonly pieces: readonly Piece[];
}

/** One side of a sheet. It is drawn only when asked for. */
export interface Page {
  /** "Sheet 2 of 9, back". */
  readonly name: string;
  readonly holds: readonly string[];
  draw(): Drawing;
}

interface Placed {
  readonly drawing: Drawing;
  readonly slot: Slot;
}

/** Pieces of one size share sheets. None is shrunk: one that the paper cannot hold is refused. */
export function sheetsOf(components: readonly Component[], settings: Settings): PaperSheet[] {
  const runs = new Map<string, { piece: Piece; title: string }[]>();
  for (const { title, pieces } of components) {
    for (const piece of pieces.filter(({ count }) => count > 0)) {
      const { width, height, outline } = piece.front;
      const key = [width, height, outline, settings.layout === 'fold' && piece.back !== undefined].join();
      const copies = runs.get(key) ?? [];
      copies.push(...repeat({ piece, title }, piece.count));
      runs.set(key, copies);
    }
  }
  return [...runs.values()].flatMap((copies) => {
    const grid = gridOf(
      copies.map(({ piece }) => piece),
      settings,
    );
    const each = grid.slots.length;
    return range(Math.ceil(copies.length / each)).map((index) => {
      const held = copies.slice(index * each, (index + 1) * each);
      return { grid, holds: unique(held.map(({ title }) => title)), pieces: held.map(({ piece }) => piece) };
    });
  });
}

function gridOf(pieces: readonly Piece[], { paper, bleed, layout, offset }: Settings): Grid {
  const { name, front } = at(pieces, 0);
  const sides = hasBacks({ pieces }) ? layout : 'fronts';
  const grid = gridFor(front, PAPERS[paper], bleed, sides === 'fold', sides === 'duplex' ? offset : undefined);
  if (grid.slots.length > 0) return grid;
  const size = `${Math.round(front.width)} × ${Math.round(front.height)} mm`;
  const room = `${sides === 'fold' ? 'half ' : ''}a sheet of ${PAPERS[paper].name}`;
  throw new RangeError(`${name} is ${size}, which is more than ${room} can hold. Choose larger paper.`);
}

/** In duplex every sheet has two pages, even with a blank back, so that the fronts after it stay fronts. */
export function pagesOf(sheets: readonly PaperSheet[], title: string, settings: Settings): Page[] {
  const isDuplex = settings.layout === 'duplex' && sheets.some(hasBacks);
  const { width, height } = PAPERS[settings.paper];
  const place = createPlacer(settings.bleed);
  return sheets.flatMap((sheet, index) => {
    const page = (side: string, { placed, marks }: Side): Page => {
      const name = `Sheet ${index + 1} of ${sheets.length}${side}`;
      const draw = (): Drawing => {
        const used = placed.length > 0 ? usedBy(placed, settings.bleed) : undefined;
        const captions = drawCaptions(`${title} · ${name}`, { width, height }, sheet.grid.captions, used);
        return { width, height, outline: 'page', shapes: [...placed.map(place), ...marks(), ...captions] };
      };
      return { name, holds: sheet.holds, draw };
    };
    if (!isDuplex) return [page('', frontOf(sheet, settings))];
    return [
      page(', front', frontOf(sheet, settings)),
      page(hasBacks(sheet) ? ', back' : ', blank', backOf(sheet, settings)),
    ];
  });
}

function hasBacks({ pieces }: Pick<PaperSheet, 'pieces'>): boolean {
  return pieces.some(({ back }) => back);
}

interface Side {
  readonly placed: readonly Placed[];
  marks(): Shape[];
}

function frontOf(sheet: PaperSheet, settings: Settings): Side {
  const { grid, pieces } = sheet;
  const { fold } = grid;
  const paper = PAPERS[settings.paper];
  const fronts = pieces.map(({ front }, index) => ({ drawing: front, slot: at(grid.slots, index) }));
  const marks = (): Shape[] => {
    if (at(pieces, 0).front.outline === 'page') return [];
    const whole = markableArea(paper, grid.captions);
    const [area] =
      fold === 'long' ? splitAcross(whole, whole.width / 2) : splitDown(whole, whole.height / (fold ? 2 : 1));
    const outlines = fronts.map((placed) => cornersOnSheet(placed, 0));
    const cuts = cutMarks(outlines, usedBy(fronts, settings.bleed), area, settings.marks);
    return fold ? [...cuts, foldLine(whole, fold === 'long')] : cuts;
  };
  return { placed: [...fronts, ...(fold ? backsOf(sheet, (slot) => behind(slot, paper, fold)) : [])], marks };
}

/** A back has no cut marks: the printer's drift would leave them on the finished piece. */
function backOf(sheet: PaperSheet, { paper, flip, offset }: Settings): Side {
  const shifted = ({ x, y, turn }: Slot): Slot => ({ x: x + offset.x, y: y + offset.y, turn });
  return { placed: backsOf(sheet, (slot) => behind(shifted(slot), PAPERS[paper], flip)), marks: () => [] };
}

function backsOf({ grid, pieces }: PaperSheet, move: (slot: Slot) => Slot): Placed[] {
  return pieces.flatMap(({ back }, index) => (back ? [{ drawing: back, slot: move(at(grid.slots, index)) }] : []));
}

function foldLine(area: Box, isUpright: boolean): Shape {
  const { x, y } = centreOf(area);
  const paint = { stroke: BLACK, weight: 0.2, dash: 2 };
  if (isUpright) return line({ x, y: area.y }, { x, y: area.y + area.height }, paint);
  return line({ x: area.x, y }, { x: area.x + area.width, y }, paint);
}

function cornersOnSheet({ drawing, slot }: Placed, bleed: number): Point[] {
  return outlineOf(drawing, bleed).map((corner) => onSheet(corner, drawing, slot));
}

function usedBy(placed: readonly Placed[], bleed: number): Box {
  return boundsOf(placed.flatMap((one) => cornersOnSheet(one, bleed)));
}

/** Every copy of a drawing shares one list of shapes, which is how a PDF knows to store it once. */
function createPlacer(bleed: number): (placed: Placed) => Shape {
  const bled = new Map<Drawing, Shape>();
  const withBleed = (drawing: Drawing): Shape => {
    const corner = { x: -drawing.width / 2, y: -drawing.height / 2 };
    return { ...group(bledShapes(drawing, bleed), corner), isRepeated: true };
  };
  return ({ drawing, slot }) => {
    const shape = bled.get(drawing) ?? withBleed(drawing);
    bled.set(drawing, shape);
    return group([shape], slot, slot.turn);
  };
}
