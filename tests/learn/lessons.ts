import { GAME_IDS } from '../../src/rules/games.ts';

export const LESSONS = await Promise.all(
  GAME_IDS.map(async (game) => ({
    game,
    lesson: (await import(`../../src/components/games/${game}/lesson.ts`)).default,
  })),
);
