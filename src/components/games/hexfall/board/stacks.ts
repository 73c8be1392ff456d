/** How the figures on a tile stand: side by side while they stay large, and otherwise in stacks. */
import type { TileId } from '../../../../rules/hexfall/board/board.ts';
import { type HeroId, MONSTER_KINDS } from '../../../../rules/hexfall/engine/content.ts';
import { heroesOn, monstersOn, villageOn } from '../../../../rules/hexfall/engine/figures.ts';
import type { Hero, Monster, MonsterId, State } from '../../../../rules/hexfall/engine/state.ts';
import type { Layout, Point } from './geometry.ts';

export type FigureId = HeroId | MonsterId;
export type Piece = Hero | Monster;

export interface Stack extends Point {
  readonly tile: TileId;
  /** The top one is last. */
  readonly pieces: readonly Piece[];
  readonly size: number;
}

/** By the number of stacks on a tile: each one's offset from its centre, and its size. */
// biome-ignore format: a row for each number
const STANDS = [
  [[0, 0, 1]],
  [[-20, 0, 0.88], [20, 0, 0.88]],
  [[-25, -10, 0.74], [-13, 12, 0.74], [21, 0, 0.88]],
] as const;

/** Figures stand smaller and lower, in front of the houses. */
const IN_A_VILLAGE = { drop: 13, scale: 0.8 };

/** Where the director finds a figure. */
export function placeOf(id: FigureId): string {
  return `figure ${id}`;
}

/** The active figure is on top, or else the strongest monster, or a hero who has yet to play. */
export function stacksOn(state: State, tile: TileId, active?: FigureId): Piece[][] {
  const rank = (piece: Piece): number =>
    piece.id === active ? 9 : 'kind' in piece ? MONSTER_KINDS.indexOf(piece.kind) : Number(!piece.hasPlayed);
  const piled = (pieces: Piece[]): Piece[] => pieces.toReversed().sort((left, right) => rank(left) - rank(right));
  const heroes = heroesOn(state, tile);
  const heroStacks = heroes.length > 2 ? [piled(heroes)] : heroes.map((hero) => [hero]);
  return [...heroStacks, piled(monstersOn(state, tile))].filter(({ length }) => length > 0);
}

export function stacksOf(state: State, layout: Layout, active?: FigureId): Stack[] {
  return layout.centres.flatMap((centre, tile) => {
    const stacks = stacksOn(state, tile, active);
    const { drop, scale } = villageOn(state, tile) ? IN_A_VILLAGE : { drop: 2, scale: 1 };
    return (STANDS[stacks.length - 1] ?? []).map(([x, y, size], index) => ({
      x: centre.x + scale * x,
      y: centre.y + scale * y + drop,
      size: scale * size,
      tile,
      pieces: stacks[index] ?? [],
    }));
  });
}
