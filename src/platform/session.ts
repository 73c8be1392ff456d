import { batch, computed, signal } from '@preact/signals';
import type { AnyMove, Choice, GameEvent, Input, Machine, Prompt, Seat } from '../rules/core/contract.ts';
import { type Line, type Logged, linesOf, seenBy } from '../rules/core/events.ts';
import { range } from '../rules/core/lists.ts';
import type { Author, Entry } from '../rules/core/log.ts';
import type { Match, MatchRecord } from '../rules/core/match.ts';
import { viewOf } from '../rules/core/position.ts';
import { Refusal } from '../rules/core/refusal.ts';
import { FORMAT_VERSION, type Save, summarise } from '../rules/core/save.ts';
import type { Controller, Level, Seating } from '../rules/core/seating.ts';
import type { GameId } from '../rules/games.ts';
import { isConflict, type SaveWriter } from './saves.ts';

/** What a save holds beside its match. */
export interface Identity<Content = unknown> {
  readonly id: string;
  readonly game: GameId;
  readonly name: string;
  readonly startedAt: number;
  readonly content: Content;
}

/** `elsewhere`: another tab has the game. `replay`: it is only being looked at. Both are read-only. */
export type Saving = 'saved' | 'saving' | 'failing' | 'elsewhere' | 'replay';

/**
 * An open game, as screens see it: a match that publishes one signal and is saved after every input.
 * A component that reads any getter is drawn again when the game moves on.
 */
export class Session<
  State = unknown,
  Move extends AnyMove = AnyMove,
  View = unknown,
  Content = unknown,
  Options = unknown,
  // biome-ignore lint/suspicious/noExplicitAny: goes with Sentence
  Event extends GameEvent = any,
> {
  readonly id: string;
  readonly game: GameId;
  readonly content: Content;
  readonly machine: Machine<Options, State, Move, View, Event>;

  readonly saving = signal<Saving>('saved');
  /** A passing message, such as why a tap did nothing. */
  readonly remark = signal<{ readonly text: string; readonly rule?: string } | undefined>(undefined);
  /** An error in the rules or a bot. */
  readonly fault = signal<unknown>(undefined);

  private readonly revision = signal(0);
  private readonly holder = signal<Seat | undefined>(undefined);
  private readonly readOnly = computed(() => this.saving.value === 'elsewhere' || this.saving.value === 'replay');
  private readonly currentPrompt = computed(() => this.live.prompt);
  private readonly currentView = computed(() => viewOf(this.machine, this.state, this.viewer ?? 0));

  /** @param writer Left out for a replay. */
  constructor(
    private readonly identity: Identity<Content>,
    private readonly match: Match<Options, State, Move>,
    private readonly writer?: SaveWriter,
  ) {
    ({ id: this.id, game: this.game, content: this.content } = identity);
    this.machine = match.machine as typeof this.machine;
    if (!writer) this.saving.value = 'replay';
  }

  private get live(): Match<Options, State, Move> {
    void this.revision.value;
    return this.match;
  }

  get record(): MatchRecord<Options, State, Move> {
    return this.live.record;
  }

  /** For a helper, or a game without secrets. Other screens draw the `view`. */
  get state(): State {
    return this.live.state;
  }

  /** What the `viewer` may know. Only a digital game has one. */
  get view(): View {
    return this.currentView.value;
  }

  get prompt(): Prompt<Move> {
    return this.currentPrompt.value;
  }

  /** The typed moves and corrections that the screen may show as buttons. */
  get offers(): readonly Move[] {
    return this.machine.offers?.(this.state) ?? [];
  }

  get isReadOnly(): boolean {
    return this.readOnly.value;
  }

  /** The choice that a person is being asked to make, if there is one. */
  get choice(): Choice<Move> | undefined {
    const { prompt } = this;
    return prompt.kind === 'choice' && this.match.chooserOf(prompt) === 'person' ? prompt : undefined;
  }

  get botTurn(): { readonly choice: Choice<Move>; readonly level: Level } | undefined {
    const { prompt } = this;
    if (prompt.kind !== 'choice' || this.isReadOnly || this.fault.value !== undefined) return undefined;
    const level = this.match.chooserOf(prompt);
    return level === 'person' ? undefined : { choice: prompt, level };
  }

  /** The seats that people play. */
  get people(): Seat[] {
    return range(this.machine.standing(this.state).names.length).filter((seat) => this.controllerOf(seat) === 'person');
  }

  /** Whose secrets may be shown: the only person, or whoever last took the phone. */
  get viewer(): Seat | undefined {
    const { people } = this;
    if (this.saving.peek() === 'replay' && this.choice) return this.choice.seat;
    return people.length === 1 ? people[0] : this.holder.value;
  }

  /** Every event since a person last did something, that deed's own included. */
  get latest(): Logged<Event>[] {
    const { entries } = this.record;
    const from = entries.findLastIndex(({ by }) => by === 'person');
    return entries
      .slice(Math.max(from, 0))
      .flatMap(({ events }) => events as Logged<Event>[])
      .map((event) => seenBy(this.machine, event, this.viewer));
  }

  linesOf(events: readonly Logged[]): Line[] {
    return linesOf(
      this.machine,
      events.map((event) => seenBy(this.machine, event as Logged<Event>, this.viewer)),
      this.view,
    );
  }

  get undoable(): Entry<State, Move> | undefined {
    return this.isReadOnly ? undefined : this.live.undoable;
  }

  get redoable(): Entry<State, Move> | undefined {
    return this.isReadOnly ? undefined : this.live.redoable;
  }

  get save(): Save<Content, Options, State, Move> {
    const summary = summarise(this.machine, this.state);
    return { version: FORMAT_VERSION, ...this.identity, updatedAt: Date.now(), summary, ...this.record };
  }

  controllerOf(seat: Seat): Controller {
    return this.live.controllerOf(seat);
  }

  play(input: Input<Move>, by: Author = 'person'): void {
    this.change(() => this.match.play(input, by));
  }

  leaveToChance(): void {
    this.change(() => this.match.leaveToChance());
  }

  undo(): void {
    this.change(() => this.match.undo());
  }

  redo(): void {
    this.change(() => this.match.redo());
  }

  /** See `Match.revise`. The index is into `record.entries`. */
  revise(index: number, input: Input<Move> | null): void {
    this.change(() => this.match.revise(index, input));
  }

  misfitsOf(index: number, input: Input<Move> | null): Entry<State, Move>[] {
    return this.match.misfitsOf(index, input);
  }

  reseat(seating: Partial<Seating>): void {
    this.change(() => this.match.reseat(seating));
  }

  /** Someone has taken the shared phone. */
  handTo(seat: Seat | undefined): void {
    this.holder.value = seat;
  }

  /** Says why a tap did nothing, with a rule for "Why?". */
  explain(text: string, rule?: string): void {
    this.remark.value = { text, rule };
  }

  fail(error: unknown): void {
    console.error(error);
    this.fault.value = error;
  }

  /** Resolves once the game as it stands is stored, or storage has refused it. */
  async store(): Promise<void> {
    if (!this.writer || this.isReadOnly) return;
    const revision = this.revision.peek();
    if (this.saving.peek() === 'saved') this.saving.value = 'saving';
    const result = await this.writer.write(this.save).then(
      (): Saving => (revision === this.revision.peek() ? 'saved' : 'saving'),
      (error): Saving => (isConflict(error) ? 'elsewhere' : 'failing'),
    );
    if (!this.isReadOnly) this.saving.value = result;
  }

  private change(action: () => void): void {
    if (this.isReadOnly) return;
    batch(() => {
      this.remark.value = undefined;
      this.fault.value = undefined;
      try {
        action();
      } catch (error) {
        if (error instanceof Refusal) return this.explain(error.message, error.rule);
        this.fail(error);
      }
      this.revision.value++;
      void this.store();
    });
  }
}
