import type { GameId } from '../rules/games.ts';
import type { Back } from './core/back.ts';
import type { Faces, Kit } from './core/kit.ts';

export async function loadKit(game: GameId): Promise<Kit> {
  return (await import(`./${game}/kit.ts`)).default;
}

/** For a game that has cards. It brings in no fonts, pictures or PDF code. */
export async function loadFaces(game: GameId): Promise<Faces<unknown>> {
  return (await import(`./${game}/faces.ts`)).default;
}

/** The back of a card game's cards, before any pile is marked on it. */
export async function loadBack(game: GameId): Promise<Back> {
  return (await import(`./${game}/trim.ts`)).BACK;
}
