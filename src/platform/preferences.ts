import { setting } from './settings.ts';

export const THEMES = ['system', 'dark', 'light'] as const;
export type Theme = (typeof THEMES)[number];

/** How long a bot's simplest move stays on screen before its next, in milliseconds. */
export const PACES = { slow: 1500, steady: 900, brisk: 450, instant: 0 } as const;
export type Pace = keyof typeof PACES;

/** `public/theme.js` reads this too, before the first paint. */
export const theme = setting<Theme>('theme', 'system', (stored) => THEMES.includes(stored as Theme));
export const pace = setting<Pace>('pace', 'steady', (stored) => Object.keys(PACES).includes(stored as Pace));
/** Sound and vibration. */
export const isAudible = { play: setting('sound', true), table: setting('sound-at-the-table', false) };
export const coaching = setting('coaching', true);
export const tipsSeen = setting<string[]>('tips-seen', []);
/** The games whose lessons have been played to the end. */
export const lessonsWon = setting<string[]>('lessons-won', []);
/** The ids of the games at the table that are being taught. */
export const taughtGames = setting<string[]>('taught-games', []);
