import { countOutcome, type Drawn } from './chance.ts';
import {
  type AnyMove,
  type Emit,
  type EntryId,
  type Input,
  isMove,
  type Machine,
  type Prompt,
  type Seat,
} from './contract.ts';
import { isEqual } from './json.ts';

/** A state, and how far its dice and decks have run. */
export interface Position<State = unknown> {
  readonly state: State;
  readonly drawn: Drawn;
}

/** Whether the input is one of the answers that the prompt asks for. */
export function answers<Move extends AnyMove>(prompt: Prompt<Move>, input: Input<Move>): boolean {
  switch (prompt.kind) {
    case 'choice':
      return isMove(input) && prompt.moves.some((move) => isEqual(move, { ...input, about: move.about }));
    case 'roll':
      return typeof input === 'number' && Number.isInteger(input) && input >= 1 && input <= prompt.sides;
    case 'draw':
      return typeof input === 'string' && prompt.from.includes(input);
    case 'over':
      return false;
  }
}

export function isLegal<State, Move extends AnyMove>(
  machine: Machine<unknown, State, Move>,
  state: State,
  input: Input<Move>,
): boolean {
  if (answers(machine.next(state), input)) return true;
  if (typeof input === 'string') return machine.acceptsCard?.(state, input) ?? false;
  return isMove(input) && (machine.accepts?.(state, input) ?? false);
}

/** A legal input with its subject named. */
export function addressed<State, Move extends AnyMove>(
  { subjects }: Machine<unknown, State, Move>,
  state: State,
  input: Input<Move>,
  entry: EntryId,
): Input<Move> {
  if (!isMove(input) || input.about) return input;
  const about = subjects?.of(state, input, entry);
  return about ? { ...input, about } : input;
}

/** An input as it can be made now, which is only ever of the subject that it names. */
export function fitted<State, Move extends AnyMove>(
  machine: Machine<unknown, State, Move>,
  state: State,
  input: Input<Move>,
): { readonly input?: Input<Move>; readonly isAhead?: boolean } {
  if (!isMove(input) || !input.about) return isLegal(machine, state, input) ? { input } : {};
  const found = machine.subjects?.find(state, input, input.about) ?? input;
  if (typeof found === 'string') return { isAhead: found === 'ahead' };
  return isLegal(machine, state, found) ? { input: found } : {};
}

export function purposeOf(prompt: Prompt<AnyMove>): string | undefined {
  return 'purpose' in prompt ? prompt.purpose : undefined;
}

export function viewOf<State, View>(
  machine: Pick<Machine<unknown, State, AnyMove, View>, 'view'>,
  state: State,
  viewer: Seat | undefined,
): View {
  return machine.view ? machine.view(state, viewer) : (state as unknown as View);
}

/** Applies a legal input in place. */
export function advance<State, Move extends AnyMove>(
  machine: Machine<unknown, State, Move>,
  { state, drawn }: Position<State>,
  input: Input<Move>,
  emit?: Emit,
): void {
  if (!isMove(input)) {
    const prompt = machine.next(state);
    if (prompt.kind === 'roll' || prompt.kind === 'draw') countOutcome(drawn, prompt);
  }
  machine.apply(state, input, emit);
}
