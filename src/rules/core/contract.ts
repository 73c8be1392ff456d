/** The protocol between a game's rules and everything that runs them. */

/** Who makes a choice, counted from 0. */
export type Seat = number;
export type CardId = string;
export type PileId = string;

/** Beside a real game, or in place of one. */
export type Mode = 'table' | 'play';

/** A move is plain JSON that names things by stable id. */
export interface AnyMove {
  readonly type: string;
}

/** The answer to a prompt: a move, the face of a die, or the card drawn. */
export type Input<Move extends AnyMove> = Move | number | CardId;

export interface Choice<Move extends AnyMove> {
  readonly kind: 'choice';
  readonly seat: Seat;
  readonly moves: readonly Move[];
  /** Taken for a person without asking: a tie's default, or the only sensible answer. */
  readonly suggested?: Move;
  /** The choice belongs to the seat's whole side, so a person on that side makes it. */
  readonly wholeSide?: boolean;
}

export interface Roll {
  readonly kind: 'roll';
  readonly sides: number;
  /** Tells this roll from every other in the game, so that a typed die outlives a changed tie. */
  readonly purpose: string;
}

export interface Draw {
  readonly kind: 'draw';
  readonly pile: PileId;
  /** Equally likely. A card with three copies is listed three times. */
  readonly from: readonly CardId[];
}

export interface Over {
  readonly kind: 'over';
  /** One for each side: 1 for a win, 0 for a loss. */
  readonly scores: readonly number[];
}

export type Prompt<Move extends AnyMove> = Choice<Move> | Roll | Draw | Over;

/** One line of the log. */
export interface GameEvent<RuleId extends string = string, Cue = unknown> {
  /** What everyone is told, with the reason in a few words. */
  readonly text: string;
  /** The rule that "Why?" opens. */
  readonly rule: RuleId;
  /** What these seats are told instead. */
  readonly secret?: { readonly seats: readonly Seat[]; readonly text: string };
  /** Public facts for the screen to draw, such as a path or the damage dealt. Plain JSON. */
  readonly cue?: Cue;
}

/** Call it as `emit?.({ … })`, so that simulations never build the words. */
export type Emit<Event extends GameEvent = GameEvent> = (event: Event) => void;

/** Seats that win or lose together. */
export interface Side {
  readonly name: string;
  readonly seats: readonly Seat[];
}

/** Where a game stands, for the home page, the history and simulations. */
export interface Standing {
  /** Each seat's name. */
  readonly names: readonly string[];
  readonly round: number;
  /** A short line such as "round 3 · 1 portal sealed". */
  readonly status: string;
  /** A won solo game's score. Lower is better. */
  readonly soloScore?: number;
}

/** State is plain JSON: no classes, `Map`, `Set`, or object held in two places. */
export interface Machine<Options = unknown, State = unknown, Move extends AnyMove = AnyMove> {
  /** Uses no randomness: dealing is a run of draws. */
  setup(options: Options): State;
  next(state: State): Prompt<Move>;
  /** Mutates the state, then runs until it needs another input. The input is already checked. */
  apply(state: State, input: Input<Move>, emit?: Emit): void;
  /** Typed numbers and corrections, which no prompt lists. They may come at any prompt. */
  accepts?(state: State, move: Move): boolean;
  /** Names an input about to be applied, in a few words that keep its secrets: "Mage seals". */
  label(state: State, input: Input<Move>): string;
  sides(state: State): readonly Side[];
  standing(state: State): Standing;
  /** For a machine that serves both modes and changes between them by a move. */
  mode?(state: State): Mode;
}

export interface Game<Options = unknown, State = unknown, Move extends AnyMove = AnyMove, View = unknown>
  extends Machine<Options, State, Move> {
  /** Only what the seat may know. It may share objects with the state, so never change it. */
  view(state: State, seat: Seat): View;
  /** A fresh, full state that fits the view, for search. */
  determinise(view: View, rng: Rng): State;
}

/** A seeded source of whole numbers. */
export interface Rng {
  /** From 0 up to, but not including, the limit. */
  below(limit: number): number;
}

export function isMove<Move extends AnyMove>(input: Input<Move>): input is Move {
  return typeof input === 'object';
}
