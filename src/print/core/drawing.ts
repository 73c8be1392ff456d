/** A picture as plain data, in millimetres from the top left. It is drawn as SVG, painted on a canvas, or written to a PDF. */

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point, Size {}

/** `#rrggbb`. */
export type Colour = string;

export type FontId = 'title' | 'body' | 'bold' | 'italic';

export interface Paint {
  readonly fill?: Colour;
  readonly stroke?: Colour;
  /** The stroke's width. */
  readonly weight?: number;
  /** The length of each dash and gap. */
  readonly dash?: number;
}

export interface Path extends Paint {
  readonly kind: 'path';
  readonly d: string;
  /** The fill is at its centre, and fades to another colour at its radius. */
  readonly glow?: Point & { readonly radius: number; readonly to: Colour };
}

export type Direction = 'ltr' | 'rtl';

/** One line in one font, from the left end of its baseline. */
export interface Text extends Point {
  readonly kind: 'text';
  readonly text: string;
  readonly font: FontId;
  /** Which way it reads, if the device letters it because the embedded fonts cannot. */
  readonly lettered?: Direction;
  readonly points: number;
  readonly width: number;
  readonly fill: Colour;
}

/** A square picture from the game's set in `src/art/`. */
export interface Picture extends Point {
  readonly kind: 'picture';
  readonly name: string;
  readonly size: number;
  /** Left out, it is drawn in relief. */
  readonly fill?: Colour;
}

/** One of the user's own pictures, stretched over its box. A negative width or height mirrors it. */
export interface Photo extends Box {
  readonly kind: 'photo';
  /** What its bytes are stored under. */
  readonly hash: string;
  /** What it was placed to cover. */
  readonly window: Box;
  readonly dpi: number;
  /** Drawn instead where the bytes are not to be had, as in a game that came by link. */
  readonly standIn: readonly Shape[];
}

/** Shapes turned clockwise about their own origin, which is then moved to this point. */
export interface Group extends Point {
  readonly kind: 'group';
  readonly turn: number;
  /** About the same origin. */
  readonly scale?: number;
  readonly shapes: readonly Shape[];
  /** A path, outside which nothing of them shows. */
  readonly clip?: string;
  /** A PDF stores these shapes once, however often they are placed. */
  readonly isRepeated?: boolean;
  /** It is clipped to the whole piece, and its photo goes on into the bleed. */
  readonly bleeds?: boolean;
}

export type Shape = Path | Text | Picture | Photo | Group;

export interface Drawing extends Size {
  readonly shapes: readonly Shape[];
  /** Fills the outline behind the shapes. The sheet carries it into the bleed, so no face needs to. */
  readonly ground?: Colour;
  /** A rectangle unless given. A `page` has a sheet to itself, with no bleed or cut marks. */
  readonly outline?: 'hexagon' | 'page';
  /** Further cards, with the rules that this one has no room for. */
  readonly continuations?: readonly Drawing[];
}

export const MM_PER_INCH = 25.4;
export const MM_PER_POINT = MM_PER_INCH / 72;
/** What rounding may add to a length that fits exactly. */
export const TOLERANCE = 1e-6;
/** The side of the square in which every picture's path is given. */
export const PICTURE_UNITS = 512;

/** Every path, text, picture and photo, each still in its own group's coordinates. */
export function leavesOf(shapes: readonly Shape[]): Exclude<Shape, Group>[] {
  return shapes.flatMap((shape) => (shape.kind === 'group' ? leavesOf(shape.shapes) : [shape]));
}
