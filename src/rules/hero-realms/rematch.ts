import type { Lineup, Rematch } from '../core/rematch.ts';
import { FORMATS, hasTeams, type Options, startingHealth } from './engine/formats.ts';

/** What each would start on after a game. Starting health goes with a player, or in a team with a place. */
export function usualHealth({ format, names: earlier, startsOn }: Options, names: readonly string[]): number[] {
  return names.map(
    (name, seat) => startsOn?.[hasTeams(format) ? seat : earlier.indexOf(name)] ?? startingHealth(format, seat),
  );
}

/** The next player clockwise starts, or the other team. */
export function rematchOf<Chosen extends Options>(options: Chosen, { names }: Lineup): Rematch<Chosen> {
  const first = (options.first + FORMATS[options.format].teamSize) % names.length;
  return { options: { ...options, names, first, ...(options.startsOn && { startsOn: usualHealth(options, names) }) } };
}
