import { GAME_IDS } from '../rules/games.ts';

/** The path of every picture that we ship, by name. A user's card may have any of them. */
export async function loadEveryPicture(): Promise<Record<string, string>> {
  const sets = ['common', 'people', ...GAME_IDS].map(async (set) => (await import(`../art/${set}.json`)).default);
  return Object.assign({}, ...(await Promise.all(sets)));
}
