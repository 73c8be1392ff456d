/**
 * Prints the tables of docs/balance.md, and fails if the stock set misses an aim:
 *
 *     npx tsx scripts/tenefyr/balance.ts
 */
import { simulate } from '../../src/bots/core/simulate.ts';
import { loadBotKit } from '../../src/bots/kits.ts';
import { sumBy } from '../../src/rules/core/lists.ts';
import { capitalised } from '../../src/rules/core/words.ts';
import { bossesOf, DIFFICULTIES } from '../../src/rules/tenefyr/cards/cards.ts';
import { STOCK } from '../../src/rules/tenefyr/cards/content.ts';
import { createGame } from '../../src/rules/tenefyr/engine/game.ts';

const GAMES = 1000;
const PARTIES = ['2', '3', '4'];
const AIMS = { easy: [70, 90], normal: [45, 65], hard: [15, 35] } as const;
const MOST_FROM_MEAN = 15;
const MOST_WITHOUT_SKILL = 2;
const LEAST_FROM_REDRAWING = 15;

const game = createGame(STOCK);
const kit = await loadBotKit('tenefyr');
const bosses = bossesOf(STOCK);

function winRate(level: string, heroes: string, difficulty: string, boss: string): number {
  const flags = { heroes, difficulty, boss };
  const { wins } = simulate({
    game,
    kit,
    content: STOCK,
    games: GAMES,
    seed: `balance/${boss}`,
    levels: [level],
    flags,
  });
  return (100 * sumBy(wins, Number)) / GAMES;
}

function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? `${cell.toFixed(1)}%` : cell)).join(' | ')} |`);
}

function printHeading(titles: readonly string[]): void {
  printRow(titles);
  printRow(titles.map(() => '---'));
}

function check(isMet: boolean, aim: string): void {
  if (isMet) return;
  console.error(`Missed: ${aim}`);
  process.exitCode = 1;
}

printHeading(['Heroes', 'Difficulty', 'All bosses', ...bosses]);
for (const heroes of PARTIES) {
  for (const difficulty of DIFFICULTIES) {
    const rates = bosses.map((boss) => winRate('veteran', heroes, difficulty, boss));
    const mean = sumBy(rates, Number) / rates.length;
    const [least, most] = AIMS[difficulty];
    printRow([heroes, capitalised(difficulty), mean, ...rates]);
    check(mean >= least && mean <= most, `${heroes} heroes win ${least}-${most}% on ${difficulty}`);
    check(
      rates.every((rate) => Math.abs(rate - mean) <= MOST_FROM_MEAN),
      `bosses are alike for ${heroes} heroes on ${difficulty}`,
    );
  }
}

console.log();
const levels = ['veteran', 'novice', 'never-redraw', 'straight-to-boss', 'random'];
printHeading(['Heroes', ...levels]);
for (const heroes of PARTIES) {
  const rates = levels.map((level) => winRate(level, heroes, 'normal', 'random'));
  const [veteran = 0, , neverRedraw = 0, straight = 0, random = 0] = rates;
  printRow([heroes, ...rates]);
  check(Math.max(straight, random) < MOST_WITHOUT_SKILL, `${heroes} heroes cannot win by rushing or by luck`);
  check(veteran - neverRedraw >= LEAST_FROM_REDRAWING, `redrawing matters to ${heroes} heroes`);
}
