import { outcome } from './chance.ts';
import {
  type AnyMove,
  type Choice,
  type GameEvent,
  type Input,
  isMove,
  type Machine,
  type Mode,
  type Prompt,
  type Seat,
} from './contract.ts';
import { clone } from './json.ts';
import { at } from './lists.ts';
import { type Author, type Entry, positionAt } from './log.ts';
import { advance, answers, isLegal, type Position } from './position.ts';
import { Refusal } from './refusal.ts';
import { type Controller, controllerOf, type Seating } from './seating.ts';

export interface MatchSetup<Options = unknown> extends Seating {
  readonly mode: Mode;
  readonly options: Options;
  readonly seed: string;
}

/** All there is to know about a match, as plain JSON. */
export interface MatchRecord<Options = unknown, State = unknown, Move extends AnyMove = AnyMove>
  extends MatchSetup<Options> {
  /** A digital game in which something was taken back after it had been seen. */
  readonly assisted: boolean;
  readonly position: Position<State>;
  readonly entries: readonly Entry<State, Move>[];
}

/** An entry at its shortest. What the app did by itself is `null`, as it can be worked out again. */
export type Step<Move extends AnyMove = AnyMove> = readonly [Author, Input<Move>] | null;

const CHECKPOINT_EVERY = 50;

/** Validates, applies, logs and undoes inputs, for every game and both modes. */
export class Match<Options = unknown, State = unknown, Move extends AnyMove = AnyMove> {
  readonly machine: Machine<Options, State, Move>;
  private setup: MatchSetup<Options>;
  private assisted: boolean;
  private position: Position<State>;
  private readonly log: Entry<State, Move>[];
  private undone: Entry<State, Move>[][] = [];
  /** Typed dice that a revision cut off, kept in case their roll comes up again. */
  private spareDice: Entry<State, Move>[] = [];
  /** A resumed match starts on a checkpoint, so new moves can be undone even if older ones cannot. */
  private checkpointDue = 0;

  static start<Options, State, Move extends AnyMove>(
    machine: Machine<Options, State, Move>,
    setup: MatchSetup<Options>,
  ): Match<Options, State, Move> {
    const match = Match.rebuild(machine, setup, []);
    match.settle();
    return match;
  }

  /** Plays exactly these steps from the set-up, with their log. Throws a `Refusal` at one that does not fit. */
  static rebuild<Options, State, Move extends AnyMove>(
    machine: Machine<Options, State, Move>,
    setup: MatchSetup<Options>,
    steps: readonly Step<Move>[],
  ): Match<Options, State, Move> {
    const position = { state: machine.setup(clone(setup.options)), drawn: {} };
    const match = new Match(machine, { ...setup, assisted: false, position, entries: [] });
    for (const step of steps) {
      const [by, input] = step ?? ['app', match.appAnswer(match.prompt)];
      if (input === undefined || !isLegal(machine, match.state, input)) throw new Refusal('The moves do not fit.');
      match.commit(input, by);
    }
    return match;
  }

  constructor(machine: Machine<Options, State, Move>, record: MatchRecord<Options, State, Move>) {
    const { mode, options, seed, controllers, byHand } = record;
    this.machine = machine;
    this.setup = { mode, options, seed, controllers, byHand };
    this.assisted = record.assisted;
    this.position = record.position;
    this.log = [...record.entries];
  }

  /** Its `entries` is the live list, so reading the record costs the same in a game of any length. */
  get record(): MatchRecord<Options, State, Move> {
    const { setup, mode, assisted, position, log } = this;
    return { ...setup, mode, assisted, position, entries: log };
  }

  /** Replaced, never changed, by each input. */
  get state(): State {
    return this.position.state;
  }

  get prompt(): Prompt<Move> {
    return this.machine.next(this.state);
  }

  get mode(): Mode {
    return this.machine.mode?.(this.state) ?? this.setup.mode;
  }

  /** The entry that Undo would take back, along with all that followed from it. */
  get undoable(): Entry<State, Move> | undefined {
    return this.log.findLast(isByPerson);
  }

  get redoable(): Entry<State, Move> | undefined {
    return this.undone.at(-1)?.[0];
  }

  controllerOf(seat: Seat): Controller {
    return controllerOf(this.setup, seat);
  }

  chooserOf({ seat, wholeSide, sharedWith }: Choice<Move>): Controller {
    const side = wholeSide ? this.machine.sides(this.state).find(({ seats }) => seats.includes(seat)) : undefined;
    const hasPerson = (sharedWith ?? side?.seats)?.some((mate) => this.controllerOf(mate) === 'person');
    return hasPerson ? 'person' : this.controllerOf(seat);
  }

  play(input: Input<Move>, by: Author = 'person'): void {
    if (!isLegal(this.machine, this.state, input)) {
      const obstacle = isMove(input) ? this.machine.obstacle?.(this.state, input) : undefined;
      throw new Refusal(obstacle?.text ?? 'That cannot be done now.', obstacle);
    }
    this.commit(input, by);
    this.undone = [];
    this.settle();
  }

  /** "Roll for me": answers a roll or draw that was waiting for a person. */
  leaveToChance(): void {
    const { prompt } = this;
    if (prompt.kind !== 'roll' && prompt.kind !== 'draw') throw new Refusal('There is nothing to roll or draw.');
    this.play(outcome(this.setup.seed, this.position.drawn, prompt));
  }

  reseat(seating: Partial<Seating>): void {
    this.setup = { ...this.setup, ...seating };
    this.settle();
  }

  undo(): void {
    const index = this.log.findLastIndex(isByPerson);
    if (index < 0) throw new Refusal('There is nothing to undo.');
    const removed = this.rewindTo(index, this.positionBefore(index));
    this.undone.push(removed);
    this.spareDice = [];
    if (this.mode === 'play' && removed.some(revealsSomething)) this.assisted = true;
  }

  redo(): void {
    const entries = this.undone.pop();
    if (!entries) throw new Refusal('There is nothing to redo.');
    for (const { input, by } of entries) this.commit(input, by);
    this.settle();
  }

  /**
   * Changes an earlier input, or removes it given `null`, and keeps what came after where it still
   * fits. This is how a tie is changed, a die rerolled and an old number fixed.
   *
   * @returns The later entries that no longer fit.
   */
  revise(index: number, input: Input<Move> | null): Entry<State, Move>[] {
    const before = this.positionBefore(index);
    if (input !== null && !isLegal(this.machine, before.state, input)) {
      throw new Refusal('That could not have been done at that point.');
    }
    const [revised, ...later] = this.rewindTo(index, before);
    if (this.mode === 'play' && !revised?.alternatives) this.assisted = true;
    if (input !== null) this.commit(input, 'person');
    const misfits = later.filter((entry) => entry.by !== 'app' && !this.replay(entry));
    this.undone = [];
    this.spareDice = misfits.filter(({ purpose }) => purpose !== undefined);
    this.settle();
    return misfits;
  }

  /** What `revise` would drop, without changing anything. */
  misfitsOf(index: number, input: Input<Move> | null): Entry<State, Move>[] {
    return new Match(this.machine, this.record).revise(index, input);
  }

  private positionBefore(index: number): Position<State> {
    const position = positionAt(this.machine, this.record, index);
    if (!position) throw new Refusal('Earlier moves were made under older rules, so the game cannot go back further.');
    return position;
  }

  private rewindTo(index: number, position: Position<State>): Entry<State, Move>[] {
    if (at(this.log, index).checkpoint) this.checkpointDue = index;
    else
      this.checkpointDue =
        this.log.findLastIndex((entry, earlier) => earlier < index && entry.checkpoint) + CHECKPOINT_EVERY;
    this.position = position;
    return this.log.splice(index);
  }

  /** Applies an entry from before a revision, once the app has done its part, if it still fits. */
  private replay({ input, by, purpose, alternatives }: Entry<State, Move>): boolean {
    const isAsked = (prompt: Prompt<Move>): boolean =>
      answers(prompt, input) && (prompt.kind !== 'roll' || prompt.purpose === purpose);
    this.settle(isAsked);
    const isTyped = isMove(input) && !alternatives;
    const fits = isTyped ? isLegal(this.machine, this.state, input) : isAsked(this.prompt);
    if (fits) this.commit(input, by);
    return fits;
  }

  /** Answers every prompt that needs nobody, stopping early at one that the caller wants. */
  private settle(isWanted?: (prompt: Prompt<Move>) => boolean): void {
    for (let { prompt } = this; !isWanted?.(prompt); prompt = this.prompt) {
      const isForApp = prompt.kind === 'choice' ? this.chooserOf(prompt) === 'person' : !this.setup.byHand;
      const input = isForApp ? this.appAnswer(prompt) : this.takeSpareDie(prompt)?.input;
      if (input === undefined) return;
      this.commit(input, isForApp ? 'app' : 'person');
    }
  }

  private appAnswer(prompt: Prompt<Move>): Input<Move> | undefined {
    if (prompt.kind === 'over') return undefined;
    return prompt.kind === 'choice' ? prompt.suggested : outcome(this.setup.seed, this.position.drawn, prompt);
  }

  private takeSpareDie(prompt: Prompt<Move>): Entry<State, Move> | undefined {
    const index = this.spareDice.findIndex(({ purpose }) => prompt.kind === 'roll' && purpose === prompt.purpose);
    return index < 0 ? undefined : this.spareDice.splice(index, 1)[0];
  }

  /** Works on a copy, so a rule that throws leaves the match as it was. */
  private commit(input: Input<Move>, by: Author): void {
    const events: GameEvent[] = [];
    const position = clone(this.position);
    advance(this.machine, position, clone(input), (event) => events.push(clone(event)));

    const isCheckpoint = this.log.length >= this.checkpointDue;
    if (isCheckpoint) this.checkpointDue = this.log.length + CHECKPOINT_EVERY;
    this.log.push({
      input,
      by,
      label: by === 'app' ? '' : this.machine.label(this.state, input),
      events,
      ...whatWasAsked(this.prompt, input),
      ...(isCheckpoint && { checkpoint: this.position }),
    });
    this.position = position;
  }
}

function isByPerson({ by }: Entry): boolean {
  return by === 'person';
}

function revealsSomething({ by, input }: Entry): boolean {
  return by === 'bot' || !isMove(input);
}

function whatWasAsked<Move extends AnyMove>(
  prompt: Prompt<Move>,
  input: Input<Move>,
): Pick<Entry<unknown, Move>, 'seat' | 'purpose' | 'alternatives'> {
  if (!answers(prompt, input)) return {};
  if (prompt.kind === 'roll') return { purpose: prompt.purpose };
  if (prompt.kind !== 'choice') return {};
  return prompt.suggested ? { seat: prompt.seat, alternatives: prompt.moves } : { seat: prompt.seat };
}
