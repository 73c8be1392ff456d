/** Each stock kit's time and size, and how the cost grows from 200 distinct cards to 2,000, or in a zip from 100 to 1,000. */
import { execFileSync } from 'node:child_process';
import { readFonts } from '../../src/cli/fonts.ts';
import { defaultSettings, type Format } from '../../src/print/core/settings.ts';
import { planKit, printPlan } from '../../src/print/press.ts';
import { at, range } from '../../src/rules/core/lists.ts';
import { GAME_IDS, GAMES, type GameId, loadDefinition } from '../../src/rules/games.ts';
import { type Content, homeOf } from '../../src/rules/hero-realms/cards/cards.ts';
import { percentile } from '../percentile.ts';

const RUNS = 5;
const LIMITS = { kB: 1000, growth: 12 };
const SETS = [
  { format: 'pdf', sizes: [200, 2000], peakMB: 400 },
  { format: 'png', sizes: [100, 1000], peakMB: 500 },
  { format: 'tts', sizes: [100, 1000], peakMB: 800 },
] as const;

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

/** From the content to the finished bytes: A4, two-sided, full colour. A PDF's times are medians. */
async function measure(game: GameId, cards: number, format: Format): Promise<Result> {
  const { stock } = await loadDefinition(game);
  const set = cards > 0 && { content: setOf(cards, stock as Content), components: ['market'] };
  const order = {
    title: GAMES[game].title,
    content: stock,
    settings: { ...defaultSettings('en-GB'), format, base: '/cards' },
    ...set,
  };
  const fonts = readFonts();
  const runs: Result[] = [];
  for (const _ of range(format === 'pdf' ? RUNS : 1)) {
    const [start, cpu] = [performance.now(), process.cpuUsage()];
    const plan = await planKit(game, order);
    const made = await printPlan(order, plan, fonts);
    let length = 0;
    for await (const part of made instanceof Uint8Array ? [made] : made) length += part.length;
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
function measureApart(game: GameId, cards = 0, format: Format = 'pdf'): Result {
  const args = [...process.execArgv, at(process.argv, 1), game, String(cards), format];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

const [game, cards, format] = process.argv.slice(2);
if (game) {
  console.log(JSON.stringify(await measure(game as GameId, Number(cards), format as Format)));
} else {
  const kits = GAME_IDS.map((id) => [id, measureApart(id)] as const);
  console.table(Object.fromEntries(kits));
  const setsHold = SETS.map(({ format: each, sizes, peakMB }) => {
    const sets = sizes.map((size) => [`${size} cards, ${each}`, measureApart('hero-realms', size, each)] as const);
    console.table(Object.fromEntries(sets));
    const [small, large] = [at(sets, 0)[1], at(sets, 1)[1]];
    const growth = large.cpuMs / small.cpuMs;
    console.log(`Ten times the cards take ${growth.toFixed(1)} times as long.`);
    return growth <= LIMITS.growth && large.peakMB < peakMB;
  });
  const isWithinLimits = kits.every(([, { kB }]) => kB < LIMITS.kB) && setsHold.every(Boolean);
  if (!isWithinLimits) throw new Error(`A limit was passed: ${JSON.stringify([LIMITS, SETS])}`);
}
