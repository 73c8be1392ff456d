/** The entries of a match: what was put in, what came of it, and the way back to any point. */
import type { AnyMove, Input, Machine, Seat } from './contract.ts';
import type { Logged } from './events.ts';
import { clone, isEqual } from './json.ts';
import { at } from './lists.ts';
import { advance, isLegal, type Position } from './position.ts';

/** The app answers seeded chance and takes suggestions. */
export type Author = 'person' | 'bot' | 'app';

export interface Entry<State = unknown, Move extends AnyMove = AnyMove> {
  readonly input: Input<Move>;
  readonly by: Author;
  /** Empty for what the app did by itself. */
  readonly label: string;
  readonly events: readonly Logged[];
  /** The seat that was asked, for a move that answered a choice. */
  readonly seat?: Seat;
  /** What a die was rolled for. */
  readonly purpose?: string;
  /** Every answer to a choice that came with a suggestion, this one included. */
  readonly alternatives?: readonly Move[];
  /** The position just before this input. The first entry always has one. */
  readonly checkpoint?: Position<State>;
}

export interface Log<State, Move extends AnyMove> {
  readonly entries: readonly Entry<State, Move>[];
  /** The position after the last entry, which is the authority. */
  readonly position: Position<State>;
}

/**
 * The position before the entry at an index. There is none where the inputs around it no longer
 * lead from one checkpoint to the next, as after a rules fix.
 */
export function positionAt<State, Move extends AnyMove>(
  machine: Machine<unknown, State, Move>,
  log: Log<State, Move>,
  index: number,
): Position<State> | undefined {
  if (index === log.entries.length) return log.position;
  const { checkpoint } = at(log.entries, index);
  if (checkpoint) return checkpoint;

  let cursor = log.entries.findLastIndex((entry, earlier) => earlier < index && entry.checkpoint);
  const running = clone(log.entries[cursor]?.checkpoint);
  if (!running) return undefined;
  let found: Position<State> | undefined;
  do {
    if (cursor === index) found = clone(running);
    const { input } = at(log.entries, cursor++);
    if (!isLegal(machine, running.state, input)) return undefined;
    advance(machine, running, input);
  } while (cursor < log.entries.length && !at(log.entries, cursor).checkpoint);
  return isEqual(running, log.entries[cursor]?.checkpoint ?? log.position) ? found : undefined;
}

/** Measures the state before every entry and after the last, skipping stretches that no longer replay. */
export function measureAll<State, Move extends AnyMove, Measure>(
  machine: Machine<unknown, State, Move>,
  log: Log<State, Move>,
  measure: (state: State) => Measure,
): Measure[] {
  const measures: Measure[] = [];
  let running: Position<State> | undefined;
  for (const { checkpoint, input } of log.entries) {
    running = clone(checkpoint) ?? running;
    if (!running) continue;
    measures.push(measure(running.state));
    if (isLegal(machine, running.state, input)) advance(machine, running, input);
    else running = undefined;
  }
  return [...measures, measure(log.position.state)];
}
