/** Making boards and checking them. */
import { pick, shuffled } from '../../core/chance.ts';
import type { Rng } from '../../core/contract.ts';
import { range, repeat } from '../../core/lists.ts';
import { counted, listed } from '../../core/words.ts';
import { boxOf, TERRAIN, TERRAINS, type Terrain } from '../engine/content.ts';
import type { Options } from '../engine/state.ts';
import {
  type BoardCode,
  boardOf,
  distanceToAny,
  type Hex,
  isBeside,
  parseBoard,
  TERRAIN_LETTERS,
  type Tile,
} from './board.ts';
import { mapsFor } from './maps.ts';

export const MAX_TILES = 60;
export const MAX_CODE_LENGTH = 2000;
const AROUND = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
] as const;

function letterOf(terrain: Terrain): string {
  return TERRAIN_LETTERS.charAt(TERRAINS.indexOf(terrain));
}

export function makeBoard(tiles: readonly Tile[]): BoardCode {
  const left = Math.min(...tiles.map(({ q }) => q));
  const top = Math.min(...tiles.map(({ r }) => r));
  const columns: string[][] = [];
  for (const { q, r, terrain } of tiles) {
    const column = columns[q - left] ?? [];
    column[r - top] = letterOf(terrain);
    columns[q - left] = column;
  }
  return Array.from(columns, (column = []) => Array.from(column, (letter = '_') => letter).join('')).join('-');
}

export function isSameHex(left: Hex, right: Hex): boolean {
  return left.q === right.q && left.r === right.r;
}

/** The empty places that touch a shape. */
export function rimOf(shape: readonly Hex[]): Hex[] {
  const rim: Hex[] = [];
  for (const { q, r } of shape) {
    for (const [across, down] of AROUND) {
      const hex = { q: q + across, r: r + down };
      if (![...shape, ...rim].some((other) => isSameHex(hex, other))) rim.push(hex);
    }
  }
  return rim;
}

export function boxedTiles(expansion: boolean): Terrain[] {
  return TERRAINS.flatMap((terrain) => repeat(terrain, boxOf(expansion).tiles[terrain]));
}

/** Turns a face-down shape over. It needs one place for each tile in the box. */
export function flip(shape: readonly Hex[], expansion: boolean, rng: Rng): BoardCode {
  const terrains = shuffled(boxedTiles(expansion), rng);
  return makeBoard(shape.map(({ q, r }, index) => ({ q, r, terrain: terrains[index] ?? 'plain' })));
}

/** Grows a shape tile by tile. Taking the snugger of two places keeps it to a size that fits a table. */
export function dealBoard(expansion: boolean, rng: Rng): BoardCode {
  const shape: Hex[] = [{ q: 0, r: 0 }];
  const touching = (hex: Hex): number => shape.filter((other) => isBeside(hex, other)).length;
  for (const _ of range(boxedTiles(expansion).length - 1)) {
    const rim = rimOf(shape);
    const [first, second] = [pick(rim, rng), pick(rim, rng)];
    shape.push(touching(first) >= touching(second) ? first : second);
  }
  return flip(shape, expansion, rng);
}

/** Why some text is not a board that can be played, if it is not. */
export function faultOf(code: string, expansion: boolean): string | undefined {
  if (code.length > MAX_CODE_LENGTH) return 'The board is far too large.';
  const stray = [...code].find((letter) => !`${TERRAIN_LETTERS}_-`.includes(letter));
  if (stray) return `“${stray}” does not stand for any tile.`;
  const { length } = parseBoard(code);
  if (length === 0) return 'The board has no tiles.';
  if (length > MAX_TILES) return `The board has ${length} tiles, and the most is ${MAX_TILES}.`;

  const board = boardOf(code);
  const isConnected = board.tiles.every((_, tile) => Number.isFinite(board.distance(0, tile)));
  const miscounts = (sign: number): string[] =>
    TERRAINS.filter((terrain) => terrain !== 'plain').flatMap((terrain) => {
      const excess = sign * (board.sites[terrain].length - boxOf(expansion).tiles[terrain]);
      return excess > 0 ? [counted(excess, TERRAIN[terrain].name.toLowerCase())] : [];
    });
  const [missing, extra] = [miscounts(-1), miscounts(1)];
  const faults = [
    missing.length > 0 && `The board is missing ${listed(missing)}.`,
    extra.length > 0 && `It has ${listed(extra)} too many.`,
    !isConnected && 'Its tiles are not all connected.',
  ];
  return faults.filter(Boolean).join(' ') || undefined;
}

export function hasTemples(code: BoardCode): boolean {
  return code.includes(letterOf('temple'));
}

/** Where portals touch two villages, an Overseer destroys both in round 2 whatever the heroes do. */
export function isForcedLoss(code: BoardCode): boolean {
  const board = boardOf(code);
  return board.sites.village.filter((tile) => distanceToAny(board, tile, board.sites.portal) === 1).length >= 2;
}

/** Complete options from the few that were chosen. */
export function optionsWith(chosen: Partial<Options>): Options {
  const { expansion = false, overseer = false } = chosen;
  const usual = mapsFor(expansion).find(({ id }) => expansion || id === (overseer ? 'bottleneck' : 'basic'));
  const board = chosen.board ?? usual?.board ?? '';
  const heroesShieldVillages = overseer && isForcedLoss(board);
  return {
    mode: 'play',
    difficulty: 'normal',
    powerUpsNeedShards: false,
    names: [],
    heroesShieldVillages,
    ...chosen,
    expansion,
    overseer,
    board,
  };
}
