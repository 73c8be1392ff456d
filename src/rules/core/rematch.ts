/** How one game leads to the next. Each game has its own rule, in its `rematch.ts`. */
import type { Controller } from './seating.ts';

/** Who is to sit in each of the last game's seats. */
export interface Lineup {
  /** A person's name, or what the seat is called without one. */
  readonly names: readonly string[];
  /** A person's name, or empty. */
  readonly people: readonly string[];
  readonly controllers: readonly Controller[];
}

/** The next game's set-up. Its controllers are the line-up's, unless the seats move. */
export interface Rematch<Options> {
  readonly options: Options;
  readonly controllers?: readonly Controller[];
}

/** The same order round the table, begun from the second seat. */
export function fromNextSeat<Item>(seats: readonly Item[]): Item[] {
  return [...seats.slice(1), ...seats.slice(0, 1)];
}
