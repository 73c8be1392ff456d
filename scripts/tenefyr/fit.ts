/**
 * Fits the weights by which the master values the village, from veterans' games, and writes them out:
 *
 *     npx tsx scripts/tenefyr/fit.ts
 */
import { writeFileSync } from 'node:fs';
import { playOut } from '../../src/bots/core/playout.ts';
import kit from '../../src/bots/tenefyr/index.ts';
import { featuresOf, logistic } from '../../src/bots/tenefyr/prospects.ts';
import { veteranMove } from '../../src/bots/tenefyr/veteran.ts';
import { createDealer, createRng, pick } from '../../src/rules/core/chance.ts';
import { at, range, repeat } from '../../src/rules/core/lists.ts';
import { catalogueOf } from '../../src/rules/tenefyr/cards/catalogue.ts';
import { STOCK } from '../../src/rules/tenefyr/cards/content.ts';
import { BOSS } from '../../src/rules/tenefyr/engine/expedition.ts';
import { createGame } from '../../src/rules/tenefyr/engine/game.ts';

const GAMES = 6000;
const NEWTON_STEPS = 6;
/** Keeps weights small where the games say little. */
const RIDGE = 0.05;

const game = createGame(STOCK);
const cards = catalogueOf(STOCK);

interface Sample {
  readonly features: number[];
  readonly score: number;
}

/** One sample for each return to the village. Tracks vary, so that strong and weak decks are seen at every step. */
function samplesOf(seed: string): Sample[] {
  const rng = createRng(seed);
  const state = game.setup(
    kit.simulation.options({ heroes: pick(['2', '3', '4'], rng), boss: 'random' }, 1, STOCK, rng),
  );
  state.steps = 6 + rng.below(7);
  const seen: number[][] = [];
  const recording: typeof game = {
    ...game,
    apply(current, input) {
      const { site } = current;
      game.apply(current, input);
      if (site !== null && site !== BOSS && current.site !== site) seen.push(featuresOf(cards, current));
    },
  };
  const { over } = playOut(
    recording,
    state,
    (current, { moves }) => veteranMove(cards, current, moves),
    createDealer(seed),
    () => false,
  );
  return seen.map((features) => ({ features, score: over?.scores[0] ?? 0 }));
}

/** Gauss-Jordan elimination on rows that end in their right-hand side. */
function solve(rows: number[][]): number[] {
  const reduced = rows.reduce((current, _, pivot) => {
    const lead = at(current, pivot).map((value) => value / at(at(current, pivot), pivot));
    return current.map((row, index) =>
      index === pivot ? lead : row.map((value, column) => value - at(row, pivot) * at(lead, column)),
    );
  }, rows);
  return reduced.map((row) => at(row, -1));
}

function improve(weights: number[], samples: readonly Sample[]): number[] {
  const rows = weights.map((weight, row) => [
    ...weights.map((_, column) => (column === row ? RIDGE : 0)),
    -RIDGE * weight,
  ]);
  for (const { features, score } of samples) {
    const chance = logistic(features, weights);
    const terms = [...features.map((feature) => feature * chance * (1 - chance)), score - chance];
    rows.forEach((row, index) => {
      terms.forEach((term, column) => {
        row[column] = at(row, column) + at(features, index) * term;
      });
    });
  }
  return solve(rows).map((change, index) => at(weights, index) + change);
}

const samples = range(GAMES).flatMap((index) => samplesOf(`fit/${index}`));
const weights = range(NEWTON_STEPS).reduce(
  (current) => improve(current, samples),
  repeat(0, at(samples, 0).features.length),
);
writeFileSync(
  'src/bots/tenefyr/weights.ts',
  `/** Written by scripts/tenefyr/fit.ts. */\nexport const WEIGHTS: readonly number[] = [${weights.map((weight) => Number(weight.toFixed(3))).join(', ')}];\n`,
);
console.log(`Fitted ${weights.length} weights to ${samples.length} positions.`);
