/** Making boards: from tiles that were laid, or at random. */
import { pick, shuffled } from '../../core/chance.ts';
import type { Rng } from '../../core/contract.ts';
import { range } from '../../core/lists.ts';
import { type BoardCode, type Hex, isBeside, type Tile } from './board.ts';
import { boxedTiles, letterOf } from './layouts.ts';

const AROUND = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
] as const;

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
