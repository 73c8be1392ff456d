import type { Dealer } from '../../rules/core/chance.ts';
import type { AnyMove, Choice, Machine, Over } from '../../rules/core/contract.ts';

/** Chooses on a full state: a simulation's own, or one that search has determinised. */
export type Policy<State, Move extends AnyMove> = (state: State, choice: Choice<Move>) => Move;

export interface Playout {
  /** Absent where play was stopped first. */
  readonly over?: Over;
  readonly inputs: number;
}

/** Plays a state on, in place, until the game ends or `shouldStop` says so at a choice. */
export function playOut<State, Move extends AnyMove>(
  machine: Machine<unknown, State, Move>,
  state: State,
  policy: Policy<State, Move>,
  deal: Dealer,
  shouldStop: (state: State, inputs: number) => boolean,
): Playout {
  for (let inputs = 0; ; inputs++) {
    const prompt = machine.next(state);
    if (prompt.kind === 'over') return { over: prompt, inputs };
    if (prompt.kind !== 'choice') machine.apply(state, deal(prompt));
    else if (shouldStop(state, inputs)) return { inputs };
    else machine.apply(state, policy(state, prompt));
  }
}
