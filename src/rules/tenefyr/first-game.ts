/** The set's first heroes, against its first boss. */
export const FIRST_GAME = { heroes: 2, rules: { difficulty: 'easy', suddenDeath: false, noRedraw: false } } as const;
