/** The map sheet: the named maps and the user's own boards, lettered as the helper letters them. */
import { at, range } from '../../rules/core/lists.ts';
import { counted } from '../../rules/core/words.ts';
import about from '../../rules/hexfall/about.ts';
import { type BoardCode, boardOf } from '../../rules/hexfall/board/board.ts';
import { hasTemples } from '../../rules/hexfall/board/layouts.ts';
import { MAPS } from '../../rules/hexfall/board/maps.ts';
import { TERRAIN, TERRAINS } from '../../rules/hexfall/engine/content.ts';
import { tileLetter } from '../../rules/hexfall/text/names.ts';
import type { Box, Point, Shape } from '../core/drawing.ts';
import type { Component, OwnBoard } from '../core/kit.ts';
import { BODY, booklet, heading, pageWith } from '../core/page.ts';
import { type Ink, mix, PARCHMENT, paletteOf } from '../core/palette.ts';
import {
  boundsOf,
  boxAround,
  centreOf,
  columnsOf,
  HEXAGON_WIDTH,
  hexagonIn,
  inset,
  picture,
  polygon,
  rowsOf,
  splitDown,
} from '../core/shapes.ts';
import { label, type Run, text } from '../core/text.ts';
import { GAME_COLOUR, TERRAIN_COLOURS } from './colours.ts';

/** Where a board's tiles lie in a box. */
export interface Plot {
  /** Across a tile's flats. */
  readonly size: number;
  readonly centres: readonly Point[];
}

interface Entry extends OwnBoard {
  readonly source: string;
}

const [FIELD, KEY] = splitDown(BODY, -13);
const TITLE = 6.5;
const ON_A_PAGE = { columns: 2, rows: 3 };
const CELLS = rowsOf(inset(FIELD, -3, 0), ON_A_PAGE.rows).flatMap((row) =>
  columnsOf(row, ON_A_PAGE.columns).map((cell) => inset(cell, 3, 0)),
);
/** A board whose tiles would be smaller than this has a page to itself. */
const LEAST_TILE = 6.5;

export function plotOf(board: BoardCode, box: Box, most: number): Plot {
  const places = boardOf(board).tiles.map(({ q, r }) => ({ x: 0.75 * HEXAGON_WIDTH * q, y: r + q / 2 }));
  const span = boundsOf(places);
  const size = Math.min(most, box.width / (span.width + HEXAGON_WIDTH), box.height / (span.height + 1));
  const [from, to] = [centreOf(span), centreOf(box)];
  return {
    size,
    centres: places.map(({ x, y }) => ({ x: to.x + (x - from.x) * size, y: to.y + (y - from.y) * size })),
  };
}

/** Each tile with its letter. `isBare` leaves the middle of a tile for what stands on it. */
export function drawBoard(code: BoardCode, { size, centres }: Plot, ink: Ink, isBare = false): Shape[] {
  const board = boardOf(code);
  return board.tiles.flatMap(({ terrain }, tile) => {
    const { x, y } = at(centres, tile);
    const colour = TERRAIN_COLOURS[terrain];
    const { field, onField, deep } = paletteOf(colour, ink);
    const outline = hexagonIn(boxAround({ x, y }, 0.95 * size * HEXAGON_WIDTH, 0.95 * size));
    const letter = (down: number, fill: string): Shape =>
      label(tileLetter(board, tile), boxAround({ x, y: y + down * size }, 0.8 * size, 0.8 * size), {
        points: Math.min(11, 0.85 * size),
        colour: fill,
      });
    if (terrain === 'plain') {
      const paint = ink === 'full' ? { fill: mix(colour, PARCHMENT, 0.55) } : paletteOf(colour, ink).rule;
      return [polygon(outline, paint), letter(0, deep)];
    }
    const icon = picture(TERRAIN[terrain].icon, { x, y: y - 0.15 * size }, 0.5 * size, onField);
    return [polygon(outline, field), ...(isBare ? [] : [icon]), letter(isBare ? 0.34 : 0.28, onField)];
  });
}

export function mapSheet(expansion: boolean, own: readonly OwnBoard[], ink: Ink): Component {
  const named = MAPS.filter((map) => expansion || !map.expansion);
  const entries = [
    ...named.map((map) => ({ ...map, source: map.expansion ? 'Our map' : 'Published map' })),
    ...own.map((board) => ({ ...board, source: 'Your board' })),
  ];
  const isLarge = ({ board }: Entry): boolean => plotOf(board, roomIn(at(CELLS, 0)), LEAST_TILE).size < LEAST_TILE;
  const small = entries.filter((entry) => !isLarge(entry));
  const bodies = [
    ...range(Math.ceil(small.length / CELLS.length)).map((page) =>
      small
        .slice(page * CELLS.length, (page + 1) * CELLS.length)
        .flatMap((entry, index) => drawEntry(entry, at(CELLS, index), ink)),
    ),
    ...entries.filter(isLarge).map((entry) => drawEntry(entry, FIELD, ink)),
  ];
  const masthead = {
    title: about.title,
    subtitle: 'Maps. Lay the tiles face up as one shows, matching their letters.',
    colour: GAME_COLOUR,
    icon: TERRAIN.portal.icon,
  };
  const key = drawKey(entries.some(({ board }) => hasTemples(board)));
  return booklet(
    'maps',
    'Map sheet',
    bodies.map((body) => pageWith(masthead, ink, [...body, key])),
  );
}

function roomIn(cell: Box): Box {
  return inset(splitDown(cell, TITLE + 4)[1], 0, 1.5);
}

function drawEntry({ name, board, source }: Entry, cell: Box, ink: Ink): Shape[] {
  const palette = paletteOf(GAME_COLOUR, ink);
  const [title, below] = splitDown(cell, TITLE);
  const note = [source, counted(boardOf(board).tiles.length, 'tile'), hasTemples(board) && 'for the expansion'];
  return [
    ...heading(name, title, 14, palette),
    text(note.filter(Boolean).join(' · '), splitDown(below, 4.6)[0], { points: 8.5, colour: palette.muted }),
    ...drawBoard(board, plotOf(board, roomIn(cell), 16), ink),
  ];
}

function drawKey(hasTemple: boolean): Shape {
  const key = TERRAINS.filter((terrain) => terrain !== 'plain' && (hasTemple || terrain !== 'temple')).flatMap(
    (terrain): Run[] => [
      { icon: TERRAIN[terrain].icon, colour: TERRAIN_COLOURS[terrain] },
      { bold: `\u00a0${TERRAIN[terrain].name}\u00a0\u00a0 ` },
    ],
  );
  const words =
    'A letter alone is a plain.\nThe letters are the app’s. Each kind of tile is lettered from the leftmost column to the rightmost, and down each column.';
  return text([...key, words], KEY, { points: 9.5, align: 'centre' });
}
