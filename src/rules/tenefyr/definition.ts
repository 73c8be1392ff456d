import { pick } from '../core/chance.ts';
import type { Rng } from '../core/contract.ts';
import type { Definition } from '../core/definition.ts';
import { at } from '../core/lists.ts';
import { bossesOf, type Content, cardsOf } from './cards/cards.ts';
import { STOCK } from './cards/content.ts';
import { auditGame, auditTable } from './engine/audit.ts';
import { BOSS } from './engine/expedition.ts';
import { fold } from './engine/fold.ts';
import { createGame } from './engine/game.ts';
import { heroNameOf } from './engine/party.ts';
import { contentSchema, playSchemas, tableSchemas } from './engine/schemas.ts';
import type { Options } from './engine/state.ts';
import { fold as foldTable } from './table/fold.ts';
import type { Table, TableMove, TableOptions } from './table/state.ts';
import { createTable } from './table/table.ts';

function playSamples(content: Content): Record<string, Options> {
  const bosses = bossesOf(content);
  const game = (size: number, boss: number, rest: Partial<Options> = {}): Options => ({
    heroes: cardsOf(content, 'hero')
      .slice(-size)
      .map(({ id, name }) => ({ card: id, name })),
    boss: at(bosses, boss % bosses.length),
    difficulty: 'normal',
    suddenDeath: false,
    noRedraw: false,
    ...rest,
  });
  return {
    'two heroes, easy': game(2, 0, { difficulty: 'easy' }),
    'three heroes': game(3, 1),
    'four heroes, hard': game(4, 2, { difficulty: 'hard' }),
    'sudden death': game(3, 3, { suddenDeath: true }),
    'no redraw': game(4, 0, { noRedraw: true }),
  };
}

function tableSamples({ steps }: Content): Record<string, TableOptions> {
  const track = { length: steps.easy, steps: steps.normal, suddenDeath: false };
  return {
    'two heroes': { ...track, names: ['Ann', 'Bo'] },
    'three heroes, sudden death': { ...track, names: ['Ann', 'Bo', 'Cy'], suddenDeath: true },
    'four heroes, a long track': { ...track, names: ['Ann', 'Bo', 'Cy', 'Di'], length: 20, steps: 18 },
  };
}

function improvise(_: Table, rng: Rng): TableMove {
  return pick<TableMove>(
    [
      { type: 'strength', amount: rng.below(15) },
      { type: 'hand', amount: rng.below(12) },
      { type: 'hand', amount: rng.below(4) },
      { type: 'credit', seat: rng.below(5) },
      { type: 'delay', amount: rng.below(3) },
      { type: 'correct', steps: rng.below(35), first: rng.below(5) },
      { type: 'correct', strength: rng.below(15), loot: [{ seat: rng.below(5), count: rng.below(6) }] },
      { type: 'correct', beaten: [{ site: rng.below(BOSS + 1), count: rng.below(6) }] },
    ],
    rng,
  );
}

export default {
  stock: STOCK,
  contentSchema,
  unnamed: ({ people: _, ...options }: Options, content) => ({
    ...options,
    heroes: options.heroes.map(({ card }) => ({ card, name: heroNameOf(content, card) })),
  }),
  play: { create: createGame, schemas: playSchemas, audit: auditGame, samples: playSamples, fold },
  table: {
    create: createTable,
    schemas: tableSchemas,
    audit: auditTable,
    samples: tableSamples,
    improvise,
    fold: foldTable,
  },
} satisfies Definition<Content>;
