/** Each stock kit's time and size, and how the cost grows from 200 distinct cards to 2,000. */
import { execFileSync } from 'node:child_process';
import { readFonts } from '../../src/cli/fonts.ts';
import { defaultSettings } from '../../src/print/core/settings.ts';
import { planKit, printPlan } from '../../src/print/press.ts';
import { at, range } from '../../src/rules/core/lists.ts';
import { GAME_IDS, GAMES, type GameId, loadDefinition } from '../../src/rules/games.ts';
import { type Content, homeOf } from '../../src/rules/hero-realms/cards/cards.ts';
import { percentile } from '../percentile.ts';

const RUNS = 5;
const SET_SIZES = [200, 2000];
const LIMITS = { kB: 1000, growth: 12, peakMB: 400 };

interface Result {
  pages: number;
  ms: number;
  cpuMs: number;
  kB: number;
  peakMB: number;
}

/** Every card has a name of its own, so no two faces can share their place in the file. */
function setOf(count: number, stock: Content): Content {
  const market = stock.cards.filter((card) => homeOf(card) === 'market');
  const cards = range(count).map((index) => {
    const card = at(market, index % market.length);
    return { ...card, name: `${card.name} ${index}`, copies: 1 };
  });
  return { ...stock, cards };
}

/** From the content to the finished bytes: A4, two-sided, full colour. Times are medians. */
async function measure(game: GameId, cards: number): Promise<Result> {
  const { stock } = await loadDefinition(game);
  const set = cards > 0 && { content: setOf(cards, stock as Content), components: ['market'] };
  const order = { title: GAMES[game].title, content: stock, settings: defaultSettings('en-GB'), ...set };
  const fonts = readFonts();
  const runs: Result[] = [];
  for (const _ of range(RUNS)) {
    const [start, cpu] = [performance.now(), process.cpuUsage()];
    const plan = await planKit(game, order);
    const { length } = await printPlan(game, order, plan, fonts);
    const { user, system } = process.cpuUsage(cpu);
    runs.push({
      pages: plan.pages.length,
      ms: Math.round(performance.now() - start),
      cpuMs: Math.round((user + system) / 1000),
      kB: Math.round(length / 1000),
      peakMB: Math.round(process.resourceUsage().maxRSS / 1000),
    });
  }
  return {
    ...at(runs, 0),
    ms: percentile(
      runs.map(({ ms }) => ms),
      0.5,
    ),
    cpuMs: percentile(
      runs.map(({ cpuMs }) => cpuMs),
      0.5,
    ),
  };
}

/** In a process of its own, so that the peak memory is that of its first run alone. */
function measureApart(game: GameId, cards = 0): Result {
  const args = [...process.execArgv, at(process.argv, 1), game, String(cards)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

const [game, cards] = process.argv.slice(2);
if (game) {
  console.log(JSON.stringify(await measure(game as GameId, Number(cards))));
} else {
  const kits = GAME_IDS.map((id) => [id, measureApart(id)] as const);
  const sets = SET_SIZES.map((size) => [`${size} cards`, measureApart('hero-realms', size)] as const);
  console.table(Object.fromEntries([...kits, ...sets]));
  const [small, large] = [at(sets, 0)[1], at(sets, 1)[1]];
  const growth = large.ms / small.ms;
  console.log(`Ten times the cards take ${growth.toFixed(1)} times as long.`);
  const isWithinLimits =
    kits.every(([, { kB }]) => kB < LIMITS.kB) && growth <= LIMITS.growth && large.peakMB < LIMITS.peakMB;
  if (!isWithinLimits) throw new Error(`A limit was passed: ${JSON.stringify(LIMITS)}`);
}
