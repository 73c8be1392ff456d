import { setting } from './settings.ts';

export const THEMES = ['system', 'dark', 'light'] as const;
export type Theme = (typeof THEMES)[number];

/** How long a bot's move stays on screen before its next, in milliseconds. */
export const PACES = { steady: 900, brisk: 450, instant: 0 } as const;
export type Pace = keyof typeof PACES;

/** `public/theme.js` reads this too, before the first paint. */
export const theme = setting<Theme>('theme', 'system', (stored) => THEMES.includes(stored as Theme));
export const pace = setting<Pace>('pace', 'brisk', (stored) => Object.keys(PACES).includes(stored as Pace));
export const coaching = setting('coaching', true);
export const tipsSeen = setting<string[]>('tips-seen', []);
