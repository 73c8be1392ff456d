/**
 * Fits the master's weights to veterans' games, by softmax regression on who went on to win:
 *
 *     npx tsx scripts/heroes-fall/fit.ts
 */
import { writeFileSync } from 'node:fs';
import { playOut } from '../../src/bots/core/playout.ts';
import kit from '../../src/bots/heroes-fall/index.ts';
import { chancesOf, MEASURES, measuresOf } from '../../src/bots/heroes-fall/outlook.ts';
import { veteranMove } from '../../src/bots/heroes-fall/veteran.ts';
import { createDealer, createRng, shuffled } from '../../src/rules/core/chance.ts';
import { at, sumBy } from '../../src/rules/core/lists.ts';
import { createCatalogue } from '../../src/rules/heroes-fall/cards/catalogue.ts';
import { STOCK } from '../../src/rules/heroes-fall/cards/content.ts';
import { createGame } from '../../src/rules/heroes-fall/engine/game.ts';

const GAMES = 6000;
const PASSES = 12;
const RATE = 0.004;

const game = createGame(STOCK);
const cards = createCatalogue(STOCK);

/** Every seat's measures at the start of an encounter, and who won in the end. */
interface Sample {
  readonly seats: number[][];
  readonly scores: readonly number[];
}

function samplesFrom(seed: string, players: number): Sample[] {
  const state = game.setup(kit.simulation.options({ deck: 'random' }, players, STOCK, createRng(seed)));
  const positions: number[][][] = [];
  const { over } = playOut(
    game,
    state,
    (_, { seat, moves }) => {
      if (state.table.round > positions.length) {
        const measures = state.hands.map((_, each) => measuresOf(cards, state, each));
        positions.push(measures.map((each) => MEASURES.map((measure) => each[measure])));
      }
      return veteranMove(cards, game.view(state, seat), moves);
    },
    createDealer(seed),
    () => false,
  );
  return positions.map((seats) => ({ seats, scores: over?.scores ?? [] }));
}

const played = Array.from({ length: GAMES }, (_, index) => samplesFrom(`fit/${index}`, index % 4 === 0 ? 3 : 2));
const samples = shuffled(played.flat(), createRng('fit'));
// Each measure's step is scaled by how much it differs between seats, so that all learn at one pace.
const variances = MEASURES.map(
  (_, index) =>
    sumBy(samples, ({ seats }) => (at(at(seats, 0), index) - at(at(seats, 1), index)) ** 2) / samples.length,
);
const weights = MEASURES.map(() => 0);
for (let pass = 1; pass <= PASSES; pass++) {
  let loss = 0;
  for (const { seats, scores } of samples) {
    const chances = chancesOf(
      seats.map((measures) => measures.reduce((sum, each, index) => sum + each * at(weights, index), 0)),
    );
    loss -= Math.log(at(chances, scores.indexOf(1)));
    seats.forEach((measures, seat) => {
      const step = (RATE / pass ** 1.5) * (at(scores, seat) - at(chances, seat));
      measures.forEach((each, index) => {
        weights[index] = at(weights, index) + (step * each) / at(variances, index);
      });
    });
  }
  console.error(`Pass ${pass}: log loss ${(loss / samples.length).toFixed(4)}`);
}

const fitted = Object.fromEntries(MEASURES.map((measure, index) => [measure, Number(at(weights, index).toFixed(3))]));
writeFileSync(
  new URL('../../src/bots/heroes-fall/weights.json', import.meta.url),
  `${JSON.stringify(fitted, null, 2)}\n`,
);
