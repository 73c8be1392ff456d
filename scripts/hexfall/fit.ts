/**
 * Fits the veteran's weights by the cross-entropy method and writes them to src/bots/hexfall/fitted.json:
 *
 *     npx tsx scripts/hexfall/fit.ts party      the heroes, against the automatic monsters
 *     npx tsx scripts/hexfall/fit.ts overseen   the heroes, against the fitted Overseer
 *     npx tsx scripts/hexfall/fit.ts overseer   the Overseer, against the fitted heroes
 *
 * Its seeds all begin "fit/", so no reported figure shares one.
 */
import { writeFileSync } from 'node:fs';
import { playOut } from '../../src/bots/core/playout.ts';
import { decide, VETERAN } from '../../src/bots/hexfall/policy.ts';
import { FITTED, GUESSED, GUESSED_CUNNING } from '../../src/bots/hexfall/weights.ts';
import { createDealer, createRng, pick } from '../../src/rules/core/chance.ts';
import { at, range, sumBy } from '../../src/rules/core/lists.ts';
import { dealBoard } from '../../src/rules/hexfall/board/laying.ts';
import { optionsWith } from '../../src/rules/hexfall/board/layouts.ts';
import { MAPS } from '../../src/rules/hexfall/board/maps.ts';
import { STOCK } from '../../src/rules/hexfall/engine/content.ts';
import { createGame } from '../../src/rules/hexfall/engine/game.ts';
import { type Options, siegeOf } from '../../src/rules/hexfall/engine/state.ts';

const GENERATIONS = 20;
const POPULATION = 36;
const ELITE = 8;
const GAMES = 120;
/** Weights vary by their logarithms, which keeps them positive. */
const FIRST_SPREAD = 0.6;
const LEAST_SPREAD = 0.2;

const role = process.argv[2] ?? '';
if (!Object.hasOwn(FITTED, role)) throw new Error('Usage: fit.ts party|overseen|overseer');
const guessed = role === 'overseer' ? GUESSED_CUNNING : GUESSED;

type Weights = Record<string, number>;

const game = createGame(STOCK);
const rng = createRng('fit');
const names = Object.keys(guessed);

function normal(): number {
  return sumBy(range(12), () => rng.below(1000) / 1000) - 6;
}

function weightsOf(logarithms: number[]): Weights {
  const entries = names.map((name, index) => [name, Number(Math.exp(at(logarithms, index)).toPrecision(3))]);
  return Object.fromEntries(entries);
}

/** Half the games are on the usual board, the rest on any map or a random one. */
function anyOptions(): Options {
  const overseer = role !== 'party';
  const difficulty = pick(overseer ? (['easy', 'normal'] as const) : (['normal', 'hard', 'extreme'] as const), rng);
  if (rng.below(2) === 0) return optionsWith({ overseer, difficulty });
  const { board, expansion } =
    rng.below(4) === 0 ? { board: dealBoard(false, rng), expansion: false } : pick(MAPS, rng);
  return optionsWith({ overseer, board, expansion, difficulty: expansion ? 'normal' : difficulty });
}

function winRate(weights: Weights, games: readonly Options[], seed: string): number {
  const style = { ...VETERAN, [role]: weights };
  const wins = games.filter((options, index) => {
    const state = game.setup(options);
    const siege = siegeOf(state, STOCK);
    const deal = createDealer(`${seed}/${index}`);
    const { over } = playOut(
      game,
      state,
      (_, choice) => decide(siege, choice, style),
      deal,
      ({ round }) => round > 25,
    );
    return over?.scores[Number(role === 'overseer')] === 1;
  });
  return wins.length / games.length;
}

let means = Object.values(guessed).map(Math.log);
let spreads = means.map(() => FIRST_SPREAD);
for (const generation of range(GENERATIONS)) {
  const games = range(GAMES).map(anyOptions);
  const elite = range(POPULATION)
    .map(() => means.map((mean, index) => mean + at(spreads, index) * normal()))
    .map((logarithms) => ({ logarithms, rate: winRate(weightsOf(logarithms), games, `fit/${generation}`) }))
    .sort((left, right) => right.rate - left.rate)
    .slice(0, ELITE);
  const average = (measure: (logarithms: number[]) => number): number =>
    sumBy(elite, ({ logarithms }) => measure(logarithms)) / ELITE;
  spreads = means.map((mean, index) =>
    Math.max(LEAST_SPREAD, Math.sqrt(average((each) => (at(each, index) - mean) ** 2))),
  );
  means = means.map((_, index) => average((each) => at(each, index)));
  console.error(`generation ${generation + 1}: the elite won ${(sumBy(elite, ({ rate }) => rate) / ELITE).toFixed(3)}`);
}

const file = new URL('../../src/bots/hexfall/fitted.json', import.meta.url);
writeFileSync(file, `${JSON.stringify({ ...FITTED, [role]: weightsOf(means) }, null, 2)}\n`);
