import type { Dealer } from '../../rules/core/chance.ts';
import type { AnyMove, CardId, Choice, Machine, Over } from '../../rules/core/contract.ts';

/** Chooses on a full state: a simulation's own, or one that search has determinised. */
export type Policy<State, Move extends AnyMove> = (state: State, choice: Choice<Move>) => Move;

export interface Playout {
  /** Absent where play was stopped first. */
  readonly over?: Over;
  readonly inputs: number;
  /** The cards that had to be stopped from going round again. */
  readonly loops: readonly CardId[];
}

/** Plays a state on, in place, until the game ends or `shouldStop` says so at a choice. Every turn of it ends. */
export function playOut<State, Move extends AnyMove>(
  machine: Machine<unknown, State, Move>,
  state: State,
  policy: Policy<State, Move>,
  deal: Dealer,
  shouldStop: (state: State, inputs: number) => boolean,
): Playout {
  const made: Move[] = [];
  const loops: CardId[] = [];

  for (let inputs = 0; ; inputs++) {
    const prompt = machine.next(state);
    if (prompt.kind === 'over') return { over: prompt, inputs, loops };
    if (prompt.kind !== 'choice') machine.apply(state, deal(prompt));
    else if (shouldStop(state, inputs)) return { inputs, loops };
    else {
      const looping = machine.loopsAmong?.(prompt.moves, state, made);
      const move = policy(state, looping?.length ? withoutLoops(prompt, looping, loops) : prompt);
      made.push(move);
      machine.apply(state, move);
    }
  }
}

/** @param noted Gains each card that is stopped for the first time. */
function withoutLoops<Move extends AnyMove>(
  choice: Choice<Move>,
  looping: readonly (Move & { card: CardId })[],
  noted: CardId[],
): Choice<Move> {
  for (const { card } of looping) if (!noted.includes(card)) noted.push(card);
  return { ...choice, moves: without(choice.moves, looping) };
}

/** The moves that a bot is offered after these have been made, for a game that is not run by `playOut`. */
export function movesForBot<State, Move extends AnyMove>(
  machine: Machine<unknown, State, Move>,
  state: State,
  { moves }: Choice<Move>,
  made: readonly Move[],
): readonly Move[] {
  return without(moves, machine.loopsAmong?.(moves, state, made) ?? []);
}

function without<Move>(moves: readonly Move[], unwanted: readonly Move[]): Move[] {
  return moves.filter((move) => !unwanted.includes(move));
}
