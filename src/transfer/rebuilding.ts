import type { Machine } from '../rules/core/contract.ts';
import { isEqual } from '../rules/core/json.ts';
import type { Act, Log } from '../rules/core/log.ts';
import { Match, type MatchSetup } from '../rules/core/match.ts';
import type { Position } from '../rules/core/position.ts';

/**
 * The log that some acts make, if they still lead to the position.
 *
 * @param unknown The fields that the position has only guessed at.
 */
export function rebuiltTo(
  machine: Machine,
  game: MatchSetup & { readonly position: Position },
  acts: readonly Act[],
  unknown: readonly string[],
): Log | undefined {
  const known = (position: Position): unknown =>
    JSON.parse(JSON.stringify(position, (field, value) => (unknown.includes(field) ? undefined : value)));
  try {
    const { position, entries } = Match.rebuild(machine, game, acts).record;
    return isEqual(known(position), known(game.position)) ? { position, entries } : undefined;
  } catch {
    return undefined;
  }
}
