/** What a zip of pictures is made from. Nothing is painted until the zip is written. */
import { folded } from '../../rules/core/folding.ts';
import { at } from '../../rules/core/lists.ts';
import { bledShapes } from '../core/bleed.ts';
import { type Drawing, MM_PER_INCH, type Shape, type Size } from '../core/drawing.ts';
import type { Piece } from '../core/kit.ts';
import { bledBox } from '../core/outline.ts';
import { WHITE } from '../core/palette.ts';
import { group } from '../core/shapes.ts';
import type { Page } from '../core/sheets.ts';

/** One picture file: drawings of one size, in rows. */
export interface Plate {
  /** For the preview. */
  readonly name: string;
  /** Its path in the zip, less the extension. */
  readonly stem: string;
  readonly cells: readonly Drawing[];
  readonly columns: number;
  /** Of each cell. */
  readonly pixels: Size;
}

export interface Bundle {
  readonly plates: readonly Plate[];
  readonly type: 'png' | 'jpeg';
  /** Each picture's name changes with its bytes, for a program that keeps its own copy of every name that it has seen. */
  readonly isStamped?: boolean;
  /** Paragraphs on what the files are, and what to do with them. */
  about(base: string): string[];
  /** The other files, by name. The base is where the pictures will be. */
  texts(fileOf: (plate: Plate) => string, base: string): Record<string, string>;
}

const MARGIN = 8;

export function pixelsOf({ width, height }: Size, dpi: number): Size {
  return { width: Math.round((width * dpi) / MM_PER_INCH), height: Math.round((height * dpi) / MM_PER_INCH) };
}

export function rowsIn({ cells, columns }: Pick<Plate, 'cells' | 'columns'>): number {
  return Math.ceil(cells.length / columns);
}

/** A piece by itself, on white, in a drawing that is larger by the bleed. */
export function alone(piece: Drawing, bleed: number): Drawing {
  const { x, y, width, height } = bledBox(piece, bleed);
  const shapes = bledShapes({ ...piece, ground: piece.ground ?? WHITE }, bleed);
  return { width, height, outline: 'page', shapes: [{ ...group(shapes, { x: -x, y: -y }), isRepeated: true }] };
}

/** A page to read takes its margins from the sheet that it is printed on, and without one needs its own. */
export function withMargins(piece: Piece): Piece {
  const { width, height, outline, shapes } = piece.front;
  if (outline !== 'page') return piece;
  const size = { width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  return { ...piece, front: { ...size, outline, shapes: [group(shapes, { x: MARGIN, y: MARGIN })] } };
}

/** For a piece that has no back of its own. */
export function plainBack({ width, height, outline, ground }: Drawing): Drawing {
  return { width, height, outline, ground, shapes: [] };
}

/** A place in a list and a name, as a file name that any system or address can hold: "007-dire-wolf". */
export function stemOf(index: number, count: number, name: string): string {
  const words = name.split(/\s+/).flatMap((word) => folded(word).match(/[a-z0-9]+/g) ?? []);
  return [String(index + 1).padStart(String(count).length, '0'), ...words].join('-').slice(0, 60);
}

export function previewOf(plate: Plate): Page {
  const { name, cells, columns } = plate;
  const { width, height } = at(cells, 0);
  const size = { width: columns * width, height: rowsIn(plate) * height };
  const place = ({ shapes }: Drawing, index: number): Shape =>
    group(shapes, { x: (index % columns) * width, y: Math.floor(index / columns) * height });
  return { name, holds: [name], size, draw: () => ({ ...size, outline: 'page', shapes: cells.map(place) }) };
}
