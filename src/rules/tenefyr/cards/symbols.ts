/** The pictures that stand for figures in a designer's wording: `{2 power}`. */
export const SYMBOLS = { power: 'punch', strength: 'round-shield' } as const;

export const KEYWORDS = Object.keys(SYMBOLS);
