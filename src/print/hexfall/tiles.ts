import { type Framed, framedBy } from '../../rules/core/album.ts';
import { at, range } from '../../rules/core/lists.ts';
import about from '../../rules/hexfall/about.ts';
import { type Content, TERRAIN, type Terrain } from '../../rules/hexfall/engine/content.ts';
import type { Box, Colour, Drawing, Point, Shape } from '../core/drawing.ts';
import { covered } from '../core/framing.ts';
import { outlineOf } from '../core/outline.ts';
import { type Ink, mix, PARCHMENT, type Palette, paletteOf } from '../core/palette.ts';
import { ribbon } from '../core/ribbon.ts';
import { boxAround, circle, HEXAGON_WIDTH, picture, polygon } from '../core/shapes.ts';
import { label } from '../core/text.ts';
import { TERRAIN_COLOURS } from './colours.ts';

const BACK_COLOUR = '#3a3150';
const EMBLEM = 'castle';

/** Tufts of grass, as shares of the tile's size: across, down and how large. */
const TUFTS = [
  [-0.2, -0.22, 0.17],
  [0.17, -0.27, 0.12],
  [0.3, 0.02, 0.16],
  [-0.33, 0.05, 0.11],
  [-0.12, 0.13, 0.18],
  [0.14, 0.17, 0.1],
] as const;

/** Positions on a tile, as shares of its size from the centre. */
interface Tile {
  readonly palette: Palette;
  point(across: number, down: number): Point;
  band(down: number): Box;
}

/**
 * @param size Across the flats.
 * @param letter What the helper tells it from the others of its terrain by.
 */
export function tileFace(terrain: Terrain, size: number, ink: Ink, design?: Content['design'], letter = ''): Drawing {
  const name = `${TERRAIN[terrain].name} ${letter}`.trim();
  const tile = drawTerrain(terrain, name, size, ink);
  if (tile.ground) {
    return withPhoto(tile, framedBy(design?.album, design?.tiles[terrain]), terrain === 'plain' ? letter : name);
  }
  // With no ground to show the edge, the frame inside it would be taken for the line to cut.
  return { ...tile, shapes: [polygon(outlineOf(tile), paletteOf(BACK_COLOUR, ink).rule), ...tile.shapes] };
}

function drawTerrain(terrain: Terrain, name: string, size: number, ink: Ink): Drawing {
  const colour = TERRAIN_COLOURS[terrain];
  const { icon } = TERRAIN[terrain];
  // Plain ground is quiet, so that figures and the special tiles stand out.
  if (terrain === 'plain') {
    return drawTile(colour, size, ink, false, ({ palette, point, band }) => [
      ...TUFTS.map(([across, down, share]) =>
        picture(icon, point(across, down), share * size, mix(colour, PARCHMENT, 0.3)),
      ),
      label(name, band(0.33), { font: 'title', points: 0.24 * size, colour: palette.onField }),
    ]);
  }
  return drawTile(colour, size, ink, true, ({ palette, point, band }) => [
    picture(icon, point(0, -0.08), (ink === 'full' ? 0.5 : 0.42) * size, palette.figure),
    label(name, band(0.3), { font: 'title', points: 0.32 * size, colour: palette.onField }),
  ]);
}

/** The name stays, on a ribbon, unless the picture is the whole tile. */
function withPhoto(tile: Drawing, framed: Framed | undefined, name?: string): Drawing {
  if (!framed) return tile;
  const { width, height } = tile;
  const band = boxAround({ x: width / 2, y: 0.8 * height }, 0.62 * height, 0.15 * height);
  return covered(tile, framed, name ? [ribbon(name, band, 0.3 * height)] : []);
}

export function tileBack(size: number, ink: Ink, design?: Content['design']): Drawing {
  const back = drawTile(BACK_COLOUR, size, ink, true, ({ palette, point, band }) => [
    circle(point(0, -0.07), 0.52 * size, palette.disc),
    picture(EMBLEM, point(0, -0.07), 0.44 * size, palette.onField),
    label(about.title, band(0.3), { font: 'title', points: 0.19 * size, colour: palette.onField }),
  ]);
  return back.ground ? withPhoto(back, framedBy(design?.album, design?.tiles.back)) : back;
}

function drawTile(
  colour: Colour,
  size: number,
  ink: Ink,
  hasRays: boolean,
  decorate: (tile: Tile) => Shape[],
): Drawing {
  const palette = paletteOf(colour, ink);
  const hexagon = { width: size * HEXAGON_WIDTH, height: size, outline: 'hexagon' } as const;
  const point = (across: number, down: number): Point => ({
    x: hexagon.width / 2 + across * size,
    y: (0.5 + down) * size,
  });
  const band = (down: number): Box => boxAround(point(0, down), 0.62 * size, 0.14 * size);
  const corners = outlineOf(hexagon, -0.04 * size);
  const rays = hasRays && palette.ray ? raysTo(corners, point(0, 0), palette.ray) : [];
  const shapes = [polygon(corners, palette.field), ...rays, ...decorate({ palette, point, band })];
  return { ...hexagon, ground: palette.ground, shapes };
}

/** Two rays to each edge. */
function raysTo(corners: readonly Point[], centre: Point, fill: Colour): Shape[] {
  return corners.flatMap((to, index) => {
    const from = at(corners, index - 1);
    const along = (eighths: number): Point => ({
      x: from.x + ((to.x - from.x) * eighths) / 8,
      y: from.y + ((to.y - from.y) * eighths) / 8,
    });
    return range(2).map((ray) => polygon([centre, along(4 * ray + 1), along(4 * ray + 3)], { fill }));
  });
}
