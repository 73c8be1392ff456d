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
}
