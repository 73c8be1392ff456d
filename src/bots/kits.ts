import type { GameId } from '../rules/games.ts';
import type { BotKit } from './core/bot.ts';

export async function loadBotKit(game: GameId): Promise<BotKit> {
  return (await import(`./${game}/index.ts`)).default;
}
