import type { Lineup, Rematch } from '../core/rematch.ts';
import { FORMATS, type Options } from './engine/formats.ts';

/** The next player clockwise starts, or the other team. */
export function rematchOf<Chosen extends Options>(options: Chosen, { names }: Lineup): Rematch<Chosen> {
  return { options: { ...options, names, first: (options.first + FORMATS[options.format].teamSize) % names.length } };
}
