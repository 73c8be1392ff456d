/** Who plays each seat. */
import type { Seat } from './contract.ts';

export const LEVELS = ['random', 'novice', 'veteran', 'master'] as const;
export type Level = (typeof LEVELS)[number];
export type Controller = 'person' | Level;

/** How a match is run. Either may change in the middle of a game. */
export interface Seating {
  /** One for each seat. A seat with none is a person's. */
  readonly controllers: readonly Controller[];
  /** Rolls and draws wait for a person with real dice or cards. */
  readonly byHand: boolean;
}

export function controllerOf({ controllers }: Pick<Seating, 'controllers'>, seat: Seat): Controller {
  return controllers[seat] ?? 'person';
}
