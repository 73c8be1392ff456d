/** Skylines for a scene's ground. Each runs from left to right, in shares of the width and of its own height. */
import type { Rng } from '../../rules/core/contract.ts';
import { range } from '../../rules/core/lists.ts';
import type { Point } from './drawing.ts';

type Skyline = (rng: Rng) => Point[];

export function between(rng: Rng, least: number, most: number): number {
  return least + ((most - least) * rng.below(1000)) / 999;
}

/** One feature after another, each given its left edge and its width. */
function repeated(least: number, most: number, feature: (rng: Rng) => (readonly [number, number])[]): Skyline {
  return (rng) => {
    const points: Point[] = [];
    for (let left = -between(rng, 0, least); left < 1; ) {
      const width = between(rng, least, most);
      for (const [across, y] of feature(rng)) points.push({ x: left + across * width, y });
      left += width;
    }
    return points;
  };
}

function waves(count: number, height: (phase: number) => number): Skyline {
  return (rng) => {
    const [start, length] = [between(rng, 0, 6), between(rng, 0.8, 1.3)];
    return range(25).map((step) => ({ x: step / 24, y: height(start + (count * length * step) / 24) }));
  };
}

const spike = (rng: Rng, lowest: number): [number, number][] => [
  [0, between(rng, 0, 0.2)],
  [between(rng, 0.4, 0.6), between(rng, lowest, 1)],
];

export const TERRAINS = {
  hills: waves(6, (phase) => 0.4 + 0.28 * Math.sin(phase)),
  sea: waves(13, (phase) => 0.55 - 0.4 * Math.abs(Math.sin(phase))),
  peaks: repeated(0.22, 0.42, (rng) => spike(rng, 0.6)),
  cave: repeated(0.07, 0.15, (rng) => spike(rng, 0.35)),
  pines: repeated(0.11, 0.17, (rng) => {
    const top = between(rng, 0.6, 1.05);
    const side = [
      [0, 0.1],
      [0.27, 0.55 * top],
      [0.17, 0.55 * top],
    ] as const;
    return [...side, [0.5, top], ...side.toReversed().map(([x, y]) => [1 - x, y] as const)];
  }),
  walls: repeated(0.16, 0.26, (rng) => {
    const top = between(rng, 0.25, 0.85);
    return range(5).flatMap((part): [number, number][] => {
      const y = part % 2 === 0 ? top : top - 0.14;
      return [
        [part / 5, y],
        [(part + 1) / 5, y],
      ];
    });
  }),
  roofs: repeated(0.13, 0.22, (rng) => {
    const eaves = between(rng, 0.2, 0.6);
    return [
      [0, eaves],
      [0.5, eaves + between(rng, 0.2, 0.45)],
      [1, eaves],
    ];
  }),
  graves: repeated(0.16, 0.28, (rng) => {
    const top = between(rng, 0.45, 0.8);
    return [
      [0, 0.15],
      [0.3, 0.18],
      [0.3, top - 0.14],
      [0.4, top],
      [0.56, top],
      [0.66, top - 0.14],
      [0.66, 0.18],
    ];
  }),
} satisfies Record<string, Skyline>;

export type Terrain = keyof typeof TERRAINS;
