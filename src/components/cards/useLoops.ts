import { askBots } from '../../platform/bots.ts';
import type { GameId } from '../../rules/games.ts';
import { useLoaded } from '../ui/useLoaded.ts';

/** The cards of a set that loop, once the bots have tried it. A set can still be imported if they fail to load. */
export function useLoops(game: GameId, content: unknown): readonly string[] {
  const tried = useLoaded(
    async () => ({ content, loops: await askBots((bots) => bots.loops(game, content)).catch(() => []) }),
    [content],
  );
  return tried && tried.content === content ? tried.loops : [];
}
