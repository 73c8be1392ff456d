/** Against one novice, in the set's first dungeon. */
export const FIRST_GAME = { players: 2, heroes: 'dealt' } as const;
