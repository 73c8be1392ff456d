import type { AnyMove, Machine, Side, Standing } from './contract.ts';
import type { MatchRecord } from './match.ts';
import { Refusal } from './refusal.ts';

/** The version of everything stored or shared: saves, card sets, boards, backups and links. */
export const FORMAT_VERSION = 1;

/** Enough to list a game without loading its rules. */
export interface Summary extends Standing {
  readonly sides: readonly Side[];
  /** One for each side, once the game is over. */
  readonly scores?: readonly number[];
}

export interface Save<Content = unknown, Options = unknown, State = unknown, Move extends AnyMove = AnyMove>
  extends MatchRecord<Options, State, Move> {
  readonly version: number;
  readonly id: string;
  readonly game: string;
  /** The players' own name for it, or empty. */
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly updatedAt: number;
  readonly summary: Summary;
  /** The cards and figures it started with, so that a later change to them cannot alter it. */
  readonly content: Content;
}

/** The part of a save that is replaced after every input. It does not grow with the game. */
export type SaveHead<Options = unknown> = Omit<Save<unknown, Options>, 'content' | 'entries'>;

export function summarise<State>(machine: Machine<unknown, State>, state: State): Summary {
  const prompt = machine.next(state);
  return {
    ...machine.standing(state),
    sides: machine.sides(state),
    ...(prompt.kind === 'over' && { scores: prompt.scores }),
  };
}

export function winnersOf({ sides, scores }: Summary): Side[] {
  return sides.filter((_, side) => scores?.[side] === 1);
}

export interface Versioned {
  readonly version: number;
}

/** Pure steps, each keyed by the version that it upgrades from. */
export type Migrations = Readonly<Record<number, (older: never) => Versioned>>;

export const SAVE_MIGRATIONS: Migrations = {};

/** Brings something stored up to the current format, or explains why it cannot be read. */
export function migrate<Stored extends Versioned>(
  stored: Stored,
  migrations: Migrations,
  current = FORMAT_VERSION,
): Stored {
  if (stored.version === current) return stored;
  if (stored.version > current)
    throw new Refusal('It was made by a newer release of Tableside. Update the app to open it.');
  const step = migrations[stored.version];
  if (!step) throw new Refusal('It is damaged: its format version is not one that was ever released.');
  return migrate(step(stored as never) as Stored, migrations, current);
}
