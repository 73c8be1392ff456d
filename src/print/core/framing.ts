/** Where a user's picture lies in a window, or over a whole piece. */
import { type AlbumPhoto, type Framed, type Framing, MOST_ZOOM } from '../../rules/core/album.ts';

import { type Box, type Drawing, leavesOf, MM_PER_INCH, type Photo, type Shape, type Size } from './drawing.ts';
import { outlineOf } from './outline.ts';
import { boxAround, boxOf, centreOf, clipped, inset, polygon } from './shapes.ts';

export type View = Exclude<Framing, 'whole'>;

const CENTRED: View = { x: 0.5, y: 0.5, zoom: 1 };
/** Until a picture is framed. It is above the middle, as faces are. */
export const FIRST_VIEW: View = { ...CENTRED, y: 0.4 };
/** Below this a picture prints blurred. */
export const LEAST_DPI = 200;

/** A poker card with the eighth of an inch of bleed that print services ask for: its shape, and the bleed's share of the card. */
const BLED = { shape: 11 / 15, within: 0.005, across: 1 / 20, down: 1 / 28 };
/** How far a finished card's shape may be from the printed one and still be trimmed to fit. */
const CLOSE_SHAPE = 0.06;

/** At a zoom of 1, a photo just covers its window. */
export function sizeIn(window: Size, photo: Size, zoom: number): Size {
  const scale = zoom * Math.max(window.width / photo.width, window.height / photo.height);
  return { width: scale * photo.width, height: scale * photo.height };
}

/** The nearest view that leaves none of the window empty. */
export function within(window: Size, photo: Size, view: View): View {
  const between = (least: number, value: number, most: number): number => Math.max(least, Math.min(most, value));
  const zoom = between(1, view.zoom, MOST_ZOOM);
  const { width, height } = sizeIn(window, photo, zoom);
  const [across, down] = [window.width / width / 2, window.height / height / 2];
  return { x: between(across, view.x, 1 - across), y: between(down, view.y, 1 - down), zoom };
}

/** It runs over the edges of its window, so it is drawn inside a clip. */
export function photoIn(
  window: Box,
  photo: AlbumPhoto,
  view: View = FIRST_VIEW,
  standIn: readonly Shape[] = [],
): Photo {
  const { x, y, zoom } = within(window, photo, view);
  const { width, height } = sizeIn(window, photo, zoom);
  const centre = centreOf(window);
  const box = { x: centre.x - x * width, y: centre.y - y * height, width, height };
  const dpi = Math.max(1, Math.round((photo.width * MM_PER_INCH) / width));
  return { kind: 'photo', hash: photo.hash, ...box, window, dpi, standIn };
}

/**
 * A piece with a photo in place of all its shapes, which stand in if the bytes are missing.
 * A finished card that comes with bleed has that outside the cut, and one of another shape is shown whole.
 *
 * @param over What is drawn over the photo, unless that is the whole piece.
 */
export function covered(piece: Drawing, { photo, framing }: Framed, over: readonly Shape[] = []): Drawing {
  const shape = photo.width / photo.height;
  const isCard = piece.outline === undefined;
  const hasBleed = isCard && Math.abs(shape - BLED.shape) < BLED.within;
  const cutShape = hasBleed ? (shape * (1 + 2 * BLED.down)) / (1 + 2 * BLED.across) : shape;
  const isAlike = Math.abs(Math.log((cutShape * piece.height) / piece.width)) < CLOSE_SHAPE;
  const fills = framing !== 'whole' || !isCard || isAlike;

  const width = Math.min(piece.width, piece.height * cutShape);
  const cut = fills ? boxOf(piece) : boxAround(centreOf(boxOf(piece)), width, width / cutShape);
  const window = hasBleed ? inset(cut, -BLED.across * cut.width, -BLED.down * cut.height) : cut;
  const view = framing === 'whole' ? CENTRED : framing;
  const placed = photoIn(window, photo, view, piece.shapes);
  const cover = { ...clipped([placed], polygon(outlineOf(piece), {}).d), bleeds: fills };
  return { ...piece, shapes: [cover, ...(framing === 'whole' ? [] : over)], continuations: [] };
}

/** A drawing's own picture, if it has one. */
export function photoOn({ shapes }: Drawing): Photo | undefined {
  return leavesOf(shapes).find((leaf) => leaf.kind === 'photo');
}

/** The resolution of a drawing's own picture, if that is too low to print well. */
export function lowDpiOf(drawing: Drawing): number | undefined {
  const dpi = photoOn(drawing)?.dpi;
  return dpi !== undefined && dpi < LEAST_DPI ? dpi : undefined;
}
