/** The longest name of a player, game, board or set. */
export const NAME_LIMIT = 40;

/** Something the players made and named: a set of cards or figures, or a board. */
export interface ShelfItem<Data = unknown> {
  readonly version: number;
  readonly id: string;
  readonly game: string;
  readonly kind: 'set' | 'board';
  readonly name: string;
  readonly updatedAt: number;
  /** A set's data is the game's content. */
  readonly data: Data;
  /** Why a set cannot be played digitally, if it cannot. It still prints. */
  readonly lacks?: readonly string[];
  /** The ids of its cards that only print, which a digital game does without. */
  readonly leftOut?: readonly string[];
}

export const BUILT_IN = 'Built-in';

/** The name wanted or, where it is taken, the same with a number. */
export function freeName(wanted: string, others: readonly { readonly name: string }[]): string {
  const taken = new Set([BUILT_IN, ...others.map(({ name }) => name)].map((name) => name.toLowerCase()));
  let name = wanted.slice(0, NAME_LIMIT);
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted.slice(0, NAME_LIMIT - 5)} ${number}`;
  return name;
}
