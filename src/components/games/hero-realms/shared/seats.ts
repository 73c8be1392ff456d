/** How a seat is told from the others. */
import { createRng } from '../../../../rules/core/chance.ts';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';

const COLOURS = ['gold', 'blue', 'coral', 'teal', 'violet', 'green'];

/** A CSS colour for a seat or a side. */
export function colourOf(index: number): string {
  return `var(--${at(COLOURS, index)})`;
}

export function firstPlayer(seed: string, players: number): Seat {
  return createRng(`${seed}/first`).below(players);
}
