import { expect, test } from 'vitest';
import { search } from '../../src/bots/core/search.ts';
import { createRng } from '../../src/rules/core/chance.ts';

const game = { determinise: (_view, rng) => ({ luck: rng.below(1000) }) };

function rank(turn = {}) {
  let trials = 0;
  const ranked = search(
    game,
    { rng: createRng('s'), ...turn },
    {
      candidates: [2, 4, 1, 3],
      iterations: 80,
      trial(state, edge, deal) {
        trials++;
        return state.luck + deal({ kind: 'roll', sides: 1000 }) + edge;
      },
    },
  );
  return { order: ranked.map(({ candidate }) => candidate), trials };
}

test('a small edge shows through large luck, because every candidate meets the same luck', () => {
  expect(rank()).toEqual({ order: [4, 3, 2, 1], trials: 80 });
});

test('out of time, each stage tries one world', () => {
  expect(rank({ isOutOfTime: () => true })).toEqual({ order: [4, 3, 2, 1], trials: 6 });
});
