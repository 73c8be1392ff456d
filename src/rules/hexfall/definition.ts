import { createRng, pick, shuffled } from '../core/chance.ts';
import type { Mode, Rng } from '../core/contract.ts';
import type { Definition, Ruleset } from '../core/definition.ts';
import { boardOf } from './board/board.ts';
import { dealBoard } from './board/laying.ts';
import { optionsWith } from './board/layouts.ts';
import { MAPS } from './board/maps.ts';
import { audit } from './engine/audit.ts';
import { type Content, MONSTER_KINDS, POWER_UP_IDS, STOCK } from './engine/content.ts';
import { fold } from './engine/fold.ts';
import { createGame } from './engine/game.ts';
import { boardSchema, contentSchema, schemas } from './engine/schemas.ts';
import type { Correction, Deed, Move, Options, State } from './engine/state.ts';

function samples(mode: Mode): Record<string, Options> {
  const maps = MAPS.filter((_, index) => mode === 'play' || index === 0);
  return {
    ...Object.fromEntries(maps.map(({ name, board, expansion }) => [name, optionsWith({ mode, board, expansion })])),
    'a random board, power-ups need shards': optionsWith({
      mode,
      board: dealBoard(false, createRng(mode)),
      difficulty: 'easy',
      powerUpsNeedShards: true,
    }),
    Overseer: optionsWith({ mode, overseer: true }),
    'Overseer with the expansion, heroes shield villages': optionsWith({
      mode,
      board: dealBoard(true, createRng(mode)),
      difficulty: 'extreme',
      overseer: true,
      expansion: true,
      heroesShieldVillages: true,
    }),
  };
}

function improvise(state: State, rng: Rng): Move {
  const hero = pick(state.heroes, rng).id;
  const tile = rng.below(boardOf(state.options.board).tiles.length);
  const monster = 1 + rng.below(8);
  const amount = rng.below(4);
  const isSo = rng.below(2) === 0;
  const changes: Correction[] = [
    { type: 'put-hero', hero, tile },
    { type: 'set-health', hero, amount: amount * 3 },
    { type: 'set-rage', hero, amount },
    { type: 'set-shard', hero, isHeld: isSo },
    { type: 'set-power-up', hero, powerUp: pick(POWER_UP_IDS, rng), amount },
    { type: 'put-monster', monster, tile },
    { type: 'set-monster-health', monster, amount },
    { type: 'add-monster', kind: pick(MONSTER_KINDS, rng), tile },
    { type: 'withdraw-monster', monster },
    { type: 'set-village-health', tile, amount },
    { type: 'set-shards', tile, amount },
    { type: 'set-portal', tile, isOpen: isSo },
    { type: 'set-temple', tile, isStanding: isSo },
  ];
  const deeds: Deed[] = [
    { type: pick(['place', 'sealed', 'seal-failed', 'rested'] as const, rng), hero, tile },
    { type: 'looted', hero, tile, face: 1 + rng.below(6) },
    { type: 'wound', monster, amount },
    { type: 'slay', monster },
  ];
  if (rng.below(2) === 0) return pick(deeds, rng);
  return { type: 'correct', changes: shuffled(changes, rng).slice(0, 1 + rng.below(2)) };
}

function rulesFor(mode: Mode): Ruleset<Content, ReturnType<typeof createGame>> {
  return { create: createGame, schemas, audit, samples: () => samples(mode), fold };
}

export default {
  stock: STOCK,
  contentSchema,
  boardSchema,
  unnamed: (options: Options) => ({ ...options, names: [] }),
  play: rulesFor('play'),
  table: { ...rulesFor('table'), improvise },
} satisfies Definition<Content>;
