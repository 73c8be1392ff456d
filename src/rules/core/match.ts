import { outcome } from './chance.ts';
import {
  type AnyMove,
  type Choice,
  type Input,
  isMove,
  type Machine,
  type Mode,
  type Prompt,
  type Seat,
} from './contract.ts';
import { clone } from './json.ts';
import { at } from './lists.ts';
import { type Author, type Entry, type EntryId, enact, type Log, positionAt } from './log.ts';
import { answers, isLegal, type Position } from './position.ts';
import { Refusal } from './refusal.ts';
import { type Controller, controllerOf, peopleOf, reseatingFrom, reseatingLabel, type Seating } from './seating.ts';

export interface MatchSetup<Options = unknown> extends Seating {
  readonly mode: Mode;
  readonly options: Options;
  readonly seed: string;
}

/** All there is to know about a match, as plain JSON. */
export interface MatchRecord<Options = unknown, State = unknown, Move extends AnyMove = AnyMove>
  extends MatchSetup<Options>,
    Log<State, Move> {
  /** A digital game in which something was taken back after it had been seen, or whose deal was given out. */
  readonly assisted: boolean;
  /** The highest id that any entry has had. */
  readonly lastId: EntryId;
}

/** What somebody did, from which an entry is made. */
export type Act<Move extends AnyMove = AnyMove> = Pick<Entry<unknown, Move>, 'input' | 'reseating' | 'by'> & {
  readonly id?: EntryId;
};

const CHECKPOINT_EVERY = 50;

/** Validates, applies, logs and undoes inputs, for every game and both modes. */
export class Match<Options = unknown, State = unknown, Move extends AnyMove = AnyMove> {
  readonly machine: Machine<Options, State, Move>;
  private setup: MatchSetup<Options>;
  private assisted: boolean;
  private lastId: EntryId;
  private position: Position<State>;
  private readonly log: Entry<State, Move>[];
  private undone: Entry<State, Move>[][] = [];
  /** Typed dice that a mend cut off, kept in case their roll comes up again. */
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

  /**
   * Plays exactly these acts from the set-up, working out again what the app did by itself.
   * Throws a `Refusal` at one that does not fit.
   */
  static rebuild<Options, State, Move extends AnyMove>(
    machine: Machine<Options, State, Move>,
    setup: MatchSetup<Options>,
    acts: readonly Act<Move>[],
  ): Match<Options, State, Move> {
    const position = { state: machine.setup(clone(setup.options)), drawn: {} };
    const seating = acts.find(({ reseating }) => reseating)?.reseating?.from;
    const match = new Match(machine, { ...setup, ...seating, assisted: false, lastId: 0, position, entries: [] });
    for (const act of acts) {
      const input = act.by === 'app' ? match.appAnswer(match.prompt) : act.input;
      const fits = input === undefined ? act.reseating : isLegal(machine, match.state, input);
      if (!fits) throw new Refusal('The moves do not fit.');
      match.commit({ ...act, input });
    }
    return match;
  }

  constructor(machine: Machine<Options, State, Move>, record: MatchRecord<Options, State, Move>) {
    const { mode, options, seed, controllers, byHand } = record;
    this.machine = machine;
    this.setup = { mode, options, seed, controllers, byHand };
    this.assisted = record.assisted;
    this.lastId = record.lastId;
    this.position = record.position;
    this.log = [...record.entries];
  }

  /** Its `entries` is the live list, so reading the record costs the same in a game of any length. */
  get record(): MatchRecord<Options, State, Move> {
    const { setup, mode, assisted, lastId, position, log } = this;
    return { ...setup, mode, assisted, lastId, position, entries: log };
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

  get seating(): Seating {
    const { controllers, byHand } = this.setup;
    return { controllers, byHand };
  }

  /** The seats that people play. */
  get people(): Seat[] {
    return peopleOf(this.setup, this.names.length);
  }

  /** The entry that Undo would take back, along with all that followed from it. */
  get undoable(): Entry<State, Move> | undefined {
    return this.log.findLast(isByPerson);
  }

  get redoable(): Entry<State, Move> | undefined {
    return this.undone.at(-1)?.[0];
  }

  private get names(): readonly string[] {
    return this.machine.standing(this.state).names;
  }

  chooserOf({ seat, sharedWith = [] }: Choice<Move>): Controller {
    const hasPerson = sharedWith.some((mate) => controllerOf(this.setup, mate) === 'person');
    return hasPerson ? 'person' : controllerOf(this.setup, seat);
  }

  play(input: Input<Move>, by: Author = 'person'): void {
    this.act({ input, by });
  }

  /** "Roll for me": answers a roll or draw that was waiting for a person. */
  leaveToChance(): void {
    const { prompt } = this;
    if (prompt.kind !== 'roll' && prompt.kind !== 'draw') throw new Refusal('There is nothing to roll or draw.');
    this.play(outcome(this.setup.seed, this.position.drawn, prompt));
  }

  /** @param input A move that goes with it, so that Undo takes back both. */
  reseat(change: Partial<Seating>, input?: Move): void {
    const reseating = { from: this.seating, to: { ...this.seating, ...change } };
    if (input || reseatingLabel(reseating, this.names)) this.act({ input, reseating, by: 'person' });
  }

  /** The deal of a game under way has been given out, so somebody may have looked ahead in it. */
  showDeal(): void {
    if (this.prompt.kind !== 'over') this.assisted = true;
  }

  /** Why an input that is not legal cannot be made. */
  refusalOf(input: Input<Move>): Refusal {
    const obstacle = isMove(input) ? this.machine.obstacle?.(this.state, input) : undefined;
    return new Refusal(obstacle?.text ?? 'That cannot be done now.', { rule: obstacle?.rule });
  }

  undo(): void {
    const index = this.log.findLastIndex(isByPerson);
    if (index < 0) throw new Refusal('There is nothing to undo.');
    const wereSecretsShown = this.prompt.kind === 'over' && this.machine.conceal !== undefined;
    const removed = this.rewindTo(index, this.positionBefore(index));
    this.undone.push(removed);
    this.spareDice = [];
    if (this.mode === 'play' && (wereSecretsShown || removed.some(isChanceOrBot))) this.assisted = true;
  }

  redo(): void {
    const entries = this.undone.pop();
    if (!entries) throw new Refusal('There is nothing to redo.');
    for (const entry of entries) this.commit(entry);
    this.settle();
  }

  /**
   * Changes an earlier input, or removes it given `null`, and keeps what came after where it still
   * fits. This is how a tie is changed, a die rerolled and an old number fixed.
   *
   * @returns The later entries that no longer fit.
   */
  mend(id: EntryId, input: Input<Move> | null): Entry<State, Move>[] {
    const index = this.log.findLastIndex((entry) => entry.id === id);
    if (index < 0) throw new Refusal('That entry is no longer in the log.');
    const before = this.positionBefore(index);
    if (input !== null && !isLegal(this.machine, before.state, input)) {
      throw new Refusal('That could not have been done at that point.');
    }
    const [mended, ...later] = this.rewindTo(index, before);
    if (this.mode === 'play' && !mended?.alternatives) this.assisted = true;
    if (input !== null) this.commit({ id, input, reseating: mended?.reseating, by: 'person' });
    const misfits = later.filter((entry) => entry.by !== 'app' && !this.replay(entry));
    this.undone = [];
    this.spareDice = misfits.filter(({ purpose }) => purpose !== undefined);
    this.settle();
    return misfits;
  }

  /** What `mend` would drop, without changing anything. */
  misfitsOf(id: EntryId, input: Input<Move> | null): Entry<State, Move>[] {
    return new Match(this.machine, this.record).mend(id, input);
  }

  private act(act: Act<Move>): void {
    if (act.input !== undefined && !isLegal(this.machine, this.state, act.input)) throw this.refusalOf(act.input);
    this.commit(act);
    this.undone = [];
    this.settle();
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
    const removed = this.log.splice(index);
    this.setup = { ...this.setup, ...removed.find(({ reseating }) => reseating)?.reseating?.from };
    return removed;
  }

  /** Applies an entry from before a mend, once the app has done its part, if it still fits. */
  private replay(entry: Entry<State, Move>): boolean {
    const { input, purpose, alternatives } = entry;
    const isAsked = (prompt: Prompt<Move>): boolean =>
      input !== undefined && answers(prompt, input) && (prompt.kind !== 'roll' || prompt.purpose === purpose);
    this.settle(isAsked);
    const isTyped = input !== undefined && isMove(input) && !alternatives;
    const fits = input === undefined || (isTyped ? isLegal(this.machine, this.state, input) : isAsked(this.prompt));
    if (fits) this.commit(entry);
    return fits;
  }

  /** Answers every prompt that needs nobody, stopping early at one that the caller wants. */
  private settle(isWanted?: (prompt: Prompt<Move>) => boolean): void {
    for (let { prompt } = this; !isWanted?.(prompt); prompt = this.prompt) {
      const act: Act<Move> | undefined = this.isForApp(prompt)
        ? { input: this.appAnswer(prompt), by: 'app' }
        : this.takeSpareDie(prompt);
      if (act?.input === undefined) return;
      this.commit(act);
    }
  }

  /** Other people would notice a private choice that was not asked, and so learn that it had one answer. */
  private isForApp(prompt: Prompt<Move>): boolean {
    if (prompt.kind !== 'choice') return !this.setup.byHand;
    return this.chooserOf(prompt) === 'person' && !(prompt.isPrivate && this.people.length > 1);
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
  private commit({ id, input, reseating: change, by }: Act<Move>): void {
    const reseating = change && reseatingFrom(this.seating, change);
    const position = clone(this.position);
    const told =
      input === undefined
        ? { by, label: reseating ? reseatingLabel(reseating, this.names) : '', events: [] }
        : enact(this.machine, position, input, by);

    const isCheckpoint = this.log.length >= this.checkpointDue;
    if (isCheckpoint) this.checkpointDue = this.log.length + CHECKPOINT_EVERY;
    this.log.push({
      id: id ?? ++this.lastId,
      ...told,
      ...(reseating && { reseating }),
      ...(isCheckpoint && { checkpoint: this.position }),
    });
    this.position = position;
    if (reseating) this.setup = { ...this.setup, ...reseating.to };
  }
}

function isByPerson({ by }: Entry): boolean {
  return by === 'person';
}

function isChanceOrBot({ by, input }: Entry): boolean {
  return by === 'bot' || (input !== undefined && !isMove(input));
}
