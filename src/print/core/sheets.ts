/** Draws each side of a sheet. */
import { at } from '../../rules/core/lists.ts';
import { bledShapes } from './bleed.ts';
import { drawCaptions } from './captions.ts';
import type { Box, Drawing, Point, Shape, Size } from './drawing.ts';
import { behind, markableArea, onSheet, type Slot } from './grid.ts';
import { cutMarks, outlineMarks } from './marks.ts';
import { outlineOf } from './outline.ts';
import { type Band, copiesOn, hasBacks, type PaperSheet, titlesOn } from './packing.ts';
import { BLACK } from './palette.ts';
import { PAPERS, type Settings } from './settings.ts';
import { boundsOf, centreOf, group, line, splitAcross, splitDown } from './shapes.ts';

/** One side of a sheet. It is drawn only when asked for. */
export interface Page {
  /** "Sheet 2 of 9, back". */
  readonly name: string;
  readonly holds: readonly string[];
  readonly size: Size;
  /** Where a page that is one piece is cut. The rest of it is bleed. */
  readonly trim?: Box;
  draw(): Drawing;
}

interface Placed {
  readonly drawing: Drawing;
  readonly slot: Slot;
}

/** In duplex every sheet has two pages, even with a blank back, so that the fronts after it stay fronts. */
export function pagesOf(sheets: readonly PaperSheet[], title: string, settings: Settings): Page[] {
  const isDuplex = settings.layout === 'duplex' && sheets.map(copiesOn).some(hasBacks);
  const { width, height } = PAPERS[settings.paper];
  const place = createPlacer(settings.bleed);
  return sheets.flatMap((sheet, index) => {
    const page = (side: string, { placed, marks }: Side): Page => {
      const name = `Sheet ${index + 1} of ${sheets.length}${side}`;
      const draw = (): Drawing => {
        const used = placed.length > 0 ? usedBy(placed, settings.bleed) : undefined;
        const captions = drawCaptions(`${title} · ${name}`, { width, height }, at(sheet, 0).grid.captions, used);
        return { width, height, outline: 'page', shapes: [...placed.map(place), ...marks(), ...captions] };
      };
      return { name, holds: titlesOn(sheet), size: { width, height }, draw };
    };
    if (!isDuplex) return [page('', frontOf(sheet, settings))];
    return [
      page(', front', frontOf(sheet, settings)),
      page(hasBacks(copiesOn(sheet)) ? ', back' : ', blank', backOf(sheet, settings)),
    ];
  });
}

interface Side {
  readonly placed: readonly Placed[];
  marks(): Shape[];
}

function frontOf(sheet: PaperSheet, settings: Settings): Side {
  const { fold, captions } = at(sheet, 0).grid;
  const paper = PAPERS[settings.paper];
  const marks = (): Shape[] => {
    if (at(copiesOn(sheet), 0).piece.front.outline === 'page') return [];
    const whole = markableArea(paper, captions);
    const [area] =
      fold === 'long' ? splitAcross(whole, whole.width / 2) : splitDown(whole, whole.height / (fold ? 2 : 1));
    const cuts = sheet.flatMap((band) => {
      const fronts = frontsOf(band);
      const outlines = fronts.map((placed) => cornersOnSheet(placed, 0));
      if (band.grid.isHoneycomb) return outlineMarks(outlines);
      return cutMarks(outlines, usedBy(fronts, settings.bleed), area, settings.marks);
    });
    return fold ? [...cuts, foldLine(whole, fold === 'long')] : cuts;
  };
  const backs = fold ? backsOf(sheet, (slot) => behind(slot, paper, fold)) : [];
  return { placed: [...sheet.flatMap(frontsOf), ...backs], marks };
}

function frontsOf({ grid, copies }: Band): Placed[] {
  return copies.map(({ piece }, index) => ({ drawing: piece.front, slot: at(grid.slots, index) }));
}

/** A back has no cut marks: the printer's drift would leave them on the finished piece. */
function backOf(sheet: PaperSheet, { paper, flip, offset }: Settings): Side {
  const shifted = ({ x, y, turn }: Slot): Slot => ({ x: x + offset.x, y: y + offset.y, turn });
  return { placed: backsOf(sheet, (slot) => behind(shifted(slot), PAPERS[paper], flip)), marks: () => [] };
}

function backsOf(sheet: PaperSheet, move: (slot: Slot) => Slot): Placed[] {
  return sheet.flatMap(({ grid, copies }) =>
    copies.flatMap(({ piece: { back } }, index) =>
      back ? [{ drawing: back, slot: move(at(grid.slots, index)) }] : [],
    ),
  );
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
