/** Finds the cards of a set that loop, by playing it. */
import { loadCardFormat, type Trial } from '../rules/cards/card-format.ts';
import { playableOf } from '../rules/cards/playing.ts';
import { createDealer, createRng, hash } from '../rules/core/chance.ts';
import type { CardId, Game } from '../rules/core/contract.ts';
import { at, maxBy } from '../rules/core/lists.ts';
import { type GameId, loadDefinition } from '../rules/games.ts';
import type { BotKit } from './core/bot.ts';
import { playOut } from './core/playout.ts';
import { flagsWith, titlesIn } from './core/simulate.ts';
import { loadBotKit } from './kits.ts';

/** In inputs, so that a set always gets the same answer. */
const BUDGET = 60_000;
const LONGEST_GAME = 1500;

/** By name. None for a set that cannot be played. */
export async function findLoops(id: GameId, whole: unknown): Promise<string[]> {
  const [cardFormat, { play }, kit] = await Promise.all([loadCardFormat(id), loadDefinition(id), loadBotKit(id)]);
  const { content, lacks } = playableOf(cardFormat, whole);
  if (lacks.length > 0) return [];
  const game = play.create(content);
  return game.loopsAmong ? loopsMet(game, kit, content, cardFormat.balance.trials(content)) : [];
}

/** A veteran shuns a loop that gains nothing, so in half of the rounds each player does all that their cards allow. */
function loopsMet(game: Game, kit: BotKit, content: unknown, trials: readonly Trial[]): CardId[] {
  const { veteran } = kit.bots(content);
  const found = new Set<CardId>();
  for (let index = 0, spent = 0; veteran && trials.length > 0 && spent < BUDGET; index++) {
    const { sides, flags } = at(trials, index % trials.length);
    const seed = `loops/${index}`;
    const rng = createRng(seed);
    const { inputs, loops } = playOut(
      game,
      game.setup(kit.simulation.options(flagsWith(kit, flags), sides, content, rng)),
      (state, choice) => {
        const whim = hash(`${game.standing(state).round}/${seed}`) >>> 16;
        // Always in one order, so that it keeps to a loop.
        const ofCards = whim % 2 === 0 ? [] : choice.moves.filter((move) => 'card' in move);
        if (ofCards.length > 0) return maxBy(ofCards, (move) => hash(JSON.stringify(move), whim));
        return veteran({ ...choice, view: game.view(state, choice.seat), rng });
      },
      createDealer(seed),
      (_, count) => count > LONGEST_GAME,
    );
    spent += inputs + 1;
    for (const card of loops) found.add(card);
  }
  return [...found].map(titlesIn(kit, content));
}
