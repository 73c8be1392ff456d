/** The newcomer has the first seat, in a duel by the book. */
export const FIRST_GAME = { format: 'duel', first: 0 } as const;
