/** Novice bots stand in for the newcomer in each recommended first game. It prints the figures of docs/balance.md. */
import { expect, test } from 'vitest';
import { simulate } from '../../src/bots/core/simulate.ts';
import { loadBotKit } from '../../src/bots/kits.ts';
import { GAME_IDS, loadDefinition } from '../../src/rules/games.ts';
import { FIRST_GAME as heroRealms } from '../../src/rules/hero-realms/first-game.ts';
import { decksFor } from '../../src/rules/heroes-fall/cards/cards.ts';
import { FIRST_GAME as heroesFall } from '../../src/rules/heroes-fall/first-game.ts';
import { FIRST_GAME as hexfall } from '../../src/rules/hexfall/first-game.ts';
import { cardsOf } from '../../src/rules/tenefyr/cards/cards.ts';
import { wholeBossesOf } from '../../src/rules/tenefyr/cards/lacks.ts';
import { FIRST_GAME as tenefyr } from '../../src/rules/tenefyr/first-game.ts';

const GAMES = 200;
const names = ['Newcomer', 'Novice'];

const OPTIONS = {
  hexfall: () => hexfall,
  'hero-realms': () => ({ ...heroRealms, names }),
  'heroes-fall': (stock) => ({ names, deck: decksFor(stock, heroesFall.players)[0], heroes: heroesFall.heroes }),
  tenefyr: (stock) => ({
    ...tenefyr.rules,
    boss: wholeBossesOf(stock)[0],
    heroes: cardsOf(stock, 'hero')
      .slice(0, tenefyr.heroes)
      .map(({ id, name }) => ({ card: id, name })),
  }),
};

test.each(GAME_IDS)(
  '%s: the recommended first game is tense, winnable and lasts',
  async (id) => {
    const [{ stock, play }, kit] = await Promise.all([loadDefinition(id), loadBotKit(id)]);
    const [game, options] = [play.create(stock), OPTIONS[id](stock)];
    const levels = game.sides(game.setup(options)).map(() => 'novice');
    const report = simulate({ game, kit, content: stock, games: GAMES, seed: 'report', levels, options });
    // Heroes Fall has no handicap and picks its own first player, so the best on offer is an even game.
    const isEven = id === 'heroes-fall';
    const rate = (isEven ? report.wins : report.winsBySeat)[0] / GAMES;
    console.log(`${id}: ${(100 * rate).toFixed(1)}% won, in ${report.meanRounds.toFixed(1)} rounds`);
    expect(rate).toBeGreaterThanOrEqual(isEven ? 0.43 : 0.55);
    expect(rate).toBeLessThanOrEqual(0.8);
    expect(report.meanRounds).toBeGreaterThan(10);
  },
  60_000,
);
