import type { About, Definition } from './core/definition.ts';
import type { Rulebook } from './core/rulebook.ts';
import heroRealms from './hero-realms/about.ts';
import heroesFall from './heroes-fall/about.ts';
import hexfall from './hexfall/about.ts';
import tenefyr from './tenefyr/about.ts';

/** The one list of games. A game's id names its folders and routes, and all else is found by it. */
export const GAMES = {
  hexfall,
  'hero-realms': heroRealms,
  'heroes-fall': heroesFall,
  tenefyr,
} satisfies Record<string, About>;

export type GameId = keyof typeof GAMES;

export const GAME_IDS = Object.keys(GAMES) as GameId[];

export async function loadDefinition(game: GameId): Promise<Definition> {
  return (await import(`./${game}/definition.ts`)).default;
}

export async function loadRulebook(game: GameId): Promise<Rulebook> {
  return (await import(`./${game}/text/rulebook.ts`)).default;
}
