/** The newcomer has the first seat, and ten more health than the novice: a house handicap. */
export const FIRST_GAME = { format: 'duel', first: 0, startsOn: [60, 50] } as const;
