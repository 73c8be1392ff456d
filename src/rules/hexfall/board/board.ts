/** The shape of a board, and distances on it. */
import { at } from '../../core/lists.ts';
import { TERRAINS, type Terrain } from '../engine/content.ts';

/**
 * A board as text, for states and links: columns of flat-topped hexes joined by "-", one letter a
 * tile and "_" for a gap. A letter's column is its axial q, and its place in the column is its r.
 */
export type BoardCode = string;

/** A tile's place in its board's `tiles`. */
export type TileId = number;

export interface Hex {
  readonly q: number;
  readonly r: number;
}

export interface Tile extends Hex {
  readonly terrain: Terrain;
}

export interface Board {
  readonly tiles: readonly Tile[];
  readonly neighbours: readonly (readonly TileId[])[];
  readonly sites: Readonly<Record<Terrain, readonly TileId[]>>;
  /** The shortest walk, never across a gap. Infinite between tiles that are not connected. */
  distance(from: TileId, to: TileId): number;
}

/** One for each of `TERRAINS`. */
export const TERRAIN_LETTERS = 'oPVRT';

export function parseBoard(code: BoardCode): Tile[] {
  return code.split('-').flatMap((column, q) =>
    [...column].flatMap((letter, r) => {
      const terrain = TERRAINS[TERRAIN_LETTERS.indexOf(letter)];
      return terrain ? [{ q, r, terrain }] : [];
    }),
  );
}

export function isBeside(left: Hex, right: Hex): boolean {
  const [q, r] = [left.q - right.q, left.r - right.r];
  return Math.abs(q) + Math.abs(r) + Math.abs(q + r) === 2;
}

function survey(code: BoardCode): Board {
  const tiles = parseBoard(code);
  const tilesWhere = (matches: (tile: Tile) => boolean): TileId[] =>
    tiles.flatMap((tile, id) => (matches(tile) ? [id] : []));
  const neighbours = tiles.map((tile) => tilesWhere((other) => isBeside(tile, other)));
  const sitesOf = (terrain: Terrain): TileId[] => tilesWhere((tile) => tile.terrain === terrain);

  const walks = tiles.map((_, from) => {
    const steps: number[] = [];
    steps[from] = 0;
    const queue = [from];
    for (const tile of queue) {
      for (const next of at(neighbours, tile)) {
        if (steps[next] !== undefined) continue;
        steps[next] = at(steps, tile) + 1;
        queue.push(next);
      }
    }
    return Array.from(tiles, (_, to) => steps[to]);
  });

  return {
    tiles,
    neighbours,
    sites: {
      plain: sitesOf('plain'),
      portal: sitesOf('portal'),
      village: sitesOf('village'),
      ruin: sitesOf('ruin'),
      temple: sitesOf('temple'),
    },
    distance: (from, to) => walks[from]?.[to] ?? Number.POSITIVE_INFINITY,
  };
}

const MOST_REMEMBERED = 64;
const surveyed = new Map<BoardCode, Board>();
let latest: { readonly code: BoardCode; readonly board: Board } | undefined;

/** Every input asks, nearly always for the same board as the one before. */
export function boardOf(code: BoardCode): Board {
  if (latest?.code === code) return latest.board;
  if (surveyed.size >= MOST_REMEMBERED) surveyed.clear();
  latest = { code, board: surveyed.get(code) ?? survey(code) };
  surveyed.set(code, latest.board);
  return latest.board;
}

/** The tiles that share the shortest walk from one tile. */
export function nearestTo(board: Board, from: TileId, tiles: readonly TileId[]): TileId[] {
  const least = distanceToAny(board, from, tiles);
  return tiles.filter((tile) => board.distance(from, tile) === least);
}

export function distanceToAny(board: Board, from: TileId, tiles: readonly TileId[]): number {
  let least = Number.POSITIVE_INFINITY;
  for (const tile of tiles) least = Math.min(least, board.distance(from, tile));
  return least;
}

/** One shortest walk, with both its ends. */
export function pathBetween(board: Board, from: TileId, to: TileId): TileId[] {
  if (from === to) return [to];
  return [from, ...pathBetween(board, at(nearestTo(board, to, at(board.neighbours, from)), 0), to)];
}
