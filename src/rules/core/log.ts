/** The entries of a match: what was put in, what came of it, and the way back to any point. */
import type { AnyMove, GameEvent, Input, Machine, Prompt, Seat } from './contract.ts';
import type { Logged } from './events.ts';
import { clone, isEqual } from './json.ts';
import { at } from './lists.ts';
import { advance, answers, isLegal, type Position } from './position.ts';
import type { Reseating } from './seating.ts';

/** The app answers seeded chance and takes suggestions. */
export type Author = 'person' | 'bot' | 'app';

/** Never used twice in a game. An entry keeps its id through a mend, and through Undo and Redo. */
export type EntryId = number;

export interface Entry<State = unknown, Move extends AnyMove = AnyMove> {
  readonly id: EntryId;
  /** Absent where only the seating changed, or only the words are left. */
  readonly input?: Input<Move>;
  readonly reseating?: Reseating;
  readonly by: Author;
  /** The seat that was asked, for a move that answered a choice. */
  readonly seat?: Seat;
  /** Empty for what the app did by itself, unless that must pass for a person's own choice. */
  readonly label: string;
  readonly events: readonly Logged[];
  /** What a die was rolled for. */
  readonly purpose?: string;
  /** Every answer to a choice that came with a suggestion, this one included. */
  readonly alternatives?: readonly Move[];
  /** The position just before this entry. */
  readonly checkpoint?: Position<State>;
}

export interface Log<State = unknown, Move extends AnyMove = AnyMove> {
  readonly entries: readonly Entry<State, Move>[];
  /** The position after the last entry, which is the authority. */
  readonly position: Position<State>;
}

/** The entries from one checkpoint up to the next. Only a log's first stretch can lack a checkpoint. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** Applies a legal input in place, and returns what an entry says of it. */
export function enact<State, Move extends AnyMove>(
  machine: Machine<unknown, State, Move>,
  position: Position<State>,
  input: Input<Move>,
  by: Author,
): Omit<Entry<State, Move>, 'id'> {
  const prompt = machine.next(position.state);
  const isNamed = by !== 'app' || (prompt.kind === 'choice' && prompt.isPrivate);
  const label = isNamed ? machine.label(position.state, input) : '';
  const asked = whatWasAsked(prompt, input);
  const events: GameEvent[] = [];
  advance(machine, position, clone(input), (event) => events.push(clone(event)));
  return { input, by, label, events, ...asked };
}

function whatWasAsked<Move extends AnyMove>(
  prompt: Prompt<Move>,
  input: Input<Move>,
): Pick<Entry<unknown, Move>, 'seat' | 'purpose' | 'alternatives'> {
  if (!answers(prompt, input)) return {};
  if (prompt.kind === 'roll') return { purpose: prompt.purpose };
  if (prompt.kind !== 'choice') return {};
  return prompt.suggested ? { seat: prompt.seat, alternatives: clone(prompt.moves) } : { seat: prompt.seat };
}

export function stretchesOf({ entries }: Pick<Log, 'entries'>): Stretch[] {
  const starts = entries.flatMap(({ checkpoint }, index) => (checkpoint || index === 0 ? index : []));
  return starts.map((from, order) => ({ from, to: starts[order + 1] ?? entries.length }));
}

/**
 * Runs a stretch's inputs again, and says whether they still lead to its end. After a rules fix they may not.
 *
 * @param step Applies one legal input to the running position.
 */
export function rerun<State, Move extends AnyMove>(
  machine: Machine<unknown, State, Move>,
  log: Log<State, Move>,
  { from, to }: Stretch,
  step = (running: Position<State>, input: Input<Move>, _index: number): void => advance(machine, running, input),
): boolean {
  const running = clone(at(log.entries, from).checkpoint);
  if (!running) return false;
  for (let index = from; index < to; index++) {
    const { input } = at(log.entries, index);
    if (input === undefined) continue;
    if (!isLegal(machine, running.state, input)) return false;
    step(running, input, index);
  }
  return isEqual(running, log.entries[to]?.checkpoint ?? log.position);
}

/** The position before the entry at an index. There is none inside a stretch that no longer reruns. */
export function positionAt<State, Move extends AnyMove>(
  machine: Machine<unknown, State, Move>,
  log: Log<State, Move>,
  index: number,
): Position<State> | undefined {
  if (index === log.entries.length) return log.position;
  const { checkpoint } = at(log.entries, index);
  if (checkpoint) return checkpoint;

  const stretch = stretchesOf(log).find(({ to }) => index < to) as Stretch;
  let found: Position<State> | undefined;
  const isSound = rerun(machine, log, stretch, (running, input, cursor) => {
    if (cursor >= index) found ??= clone(running);
    advance(machine, running, input);
  });
  return isSound ? (found ?? positionAt(machine, log, stretch.to)) : undefined;
}

/** Measures the state before every input and after the last. A stretch that no longer reruns gives its start alone. */
export function measureAll<State, Move extends AnyMove, Measure>(
  machine: Machine<unknown, State, Move>,
  log: Log<State, Move>,
  measure: (state: State) => Measure,
): Measure[] {
  const earlier = stretchesOf(log).flatMap((stretch) => {
    const measures: Measure[] = [];
    const isSound = rerun(machine, log, stretch, (running, input) => {
      measures.push(measure(running.state));
      advance(machine, running, input);
    });
    return isSound ? measures : measures.slice(0, 1);
  });
  return [...earlier, measure(log.position.state)];
}

/** Gives entries their events afresh from their inputs. A stretch that no longer reruns keeps what it has. */
export function retell<State, Move extends AnyMove>(
  machine: Machine<unknown, State, Move>,
  log: Log<State, Move>,
): Entry<State, Move>[] {
  return stretchesOf(log).flatMap((stretch) => {
    const stored = log.entries.slice(stretch.from, stretch.to);
    const retold = [...stored];
    const isSound = rerun(machine, log, stretch, (running, input, index) => {
      const entry = at(log.entries, index);
      retold[index - stretch.from] = { ...entry, ...enact(machine, running, input, entry.by) };
    });
    return isSound ? retold : stored;
  });
}
