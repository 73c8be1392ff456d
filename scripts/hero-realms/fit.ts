/**
 * Fits the master's weights by self-play and writes src/bots/hero-realms/fitted.ts:
 *
 *     npx tsx scripts/hero-realms/fit.ts [STEPS]
 *
 * Each step nudges every weight up or down at random, plays the nudged bot against its mirror image
 * from both seats, and moves towards the winner (SPSA).
 */
import { writeFileSync } from 'node:fs';
import { playOut } from '../../src/bots/core/playout.ts';
import { createJudge, type Judge } from '../../src/bots/hero-realms/appraisal.ts';
import { choose } from '../../src/bots/hero-realms/policy.ts';
import { VETERAN, type Weights } from '../../src/bots/hero-realms/weights.ts';
import { createDealer, createRng } from '../../src/rules/core/chance.ts';
import { at, range, sumBy } from '../../src/rules/core/lists.ts';
import { STOCK } from '../../src/rules/hero-realms/cards/content.ts';
import { createGame } from '../../src/rules/hero-realms/engine/game.ts';

const STEPS = Number(process.argv[2] ?? 40_000);
const DEALS_A_STEP = 3;
const RATE = { first: 0.05, last: 0.006 };
const LONGEST_GAME = 100;

const game = createGame(STOCK);
const names = Object.keys(VETERAN) as (keyof Weights)[];
/** How far each weight is nudged: in proportion to its size, but never by nothing. */
const nudges = names.flatMap((name) => VETERAN[name].map(() => 0.25 * Math.max(...VETERAN[name]) || 0.1));

function weightsOf(values: readonly number[]): Weights {
  const spans = names.map((name, index) => [name, values.slice(2 * index, 2 * index + 2)]);
  return Object.fromEntries(spans) as Weights;
}

/** 1 if the first judge wins, -1 if the second does. */
function duel(judges: readonly Judge[], seed: string): number {
  const { over } = playOut(
    game,
    game.setup({ format: 'duel', names: ['A', 'B'], first: 0 }),
    (state, { seat, moves }) => choose(at(judges, seat), state, moves),
    createDealer(seed),
    ({ turn }) => turn > LONGEST_GAME,
  );
  return over ? at(over.scores, 0) - at(over.scores, 1) : 0;
}

const rng = createRng('fit');
let values = names.flatMap((name) => VETERAN[name]);
let average = values;
for (const step of range(STEPS)) {
  const change = nudges.map((nudge) => (rng.below(2) === 0 ? nudge : -nudge));
  const moved = (by: number): number[] => values.map((value, index) => value + by * at(change, index));
  const judges = [1, -1].map((by) => createJudge(STOCK, weightsOf(moved(by))));
  const lead = sumBy(range(DEALS_A_STEP), (deal) => {
    const seed = `fit/${step}/${deal}`;
    return duel(judges, seed) - duel(judges.toReversed(), seed);
  });
  values = moved((RATE.first * (RATE.last / RATE.first) ** (step / STEPS) * lead) / (2 * DEALS_A_STEP));
  // The last quarter is averaged, which smooths away its noise.
  const share = 1 / Math.max(1, step - 0.75 * STEPS);
  average = average.map((value, index) => value + share * (at(values, index) - value));
  if (step % 1000 === 0) console.error(`${step} of ${STEPS}`);
}

const fitted = weightsOf(average.map((value) => Number(value.toFixed(3))));
writeFileSync(
  new URL('../../src/bots/hero-realms/fitted.ts', import.meta.url),
  `/** Written by scripts/hero-realms/fit.ts from ${STEPS * 2 * DEALS_A_STEP} duels of self-play. */
import type { Weights } from './weights.ts';

export const FITTED: Weights = {
${names.map((name) => `  ${name}: [${fitted[name].join(', ')}],`).join('\n')}
};
`,
);
