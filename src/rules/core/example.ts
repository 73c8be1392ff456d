import type { AnyMove, GameEvent, Input, Machine } from './contract.ts';
import { type Line, linesOf } from './events.ts';
import { isLegal, viewOf } from './position.ts';

/** Plays a worked example on an arranged state, and returns its log. Throws at an input that breaks the rules. */
export function workThrough<State, Move extends AnyMove>(
  machine: Machine<unknown, State, Move>,
  state: State,
  inputs: Iterable<Input<Move>>,
): Line[] {
  const events: GameEvent[] = [];
  for (const input of inputs) {
    if (!isLegal(machine, state, input)) throw new Error(`An example breaks the rules with ${JSON.stringify(input)}`);
    machine.apply(state, input, (event) => events.push(structuredClone(event)));
  }
  return linesOf(machine, events, viewOf(machine, state, undefined));
}
