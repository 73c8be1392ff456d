import { unique } from '../../../../rules/core/lists.ts';
import type { Monster } from '../../../../rules/hexfall/engine/state.ts';

/** Monsters in groups that only their numbers tell apart. */
export function alike(monsters: readonly Monster[]): Monster[][] {
  const lookOf = ({ kind, tile, health }: Monster): string => `${kind} ${tile} ${health}`;
  return unique(monsters.map(lookOf)).map((look) => monsters.filter((monster) => lookOf(monster) === look));
}
