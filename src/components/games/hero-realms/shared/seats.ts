/** How a seat is told from the others. */

import { coloursOf } from '../../../../platform/people.ts';
import { createRng } from '../../../../rules/core/chance.ts';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { type Options, teamOf } from '../../../../rules/hero-realms/engine/formats.ts';

/** A CSS colour for a seat: its person's, or in a team its first player's. */
export function colourOf({ format, names }: Options, seat: Seat): string {
  return at(coloursOf(names), at(teamOf(format, seat), 0));
}

export function firstPlayer(seed: string, players: number): Seat {
  return createRng(`${seed}/first`).below(players);
}
