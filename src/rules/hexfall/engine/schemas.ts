import * as v from 'valibot';
import { album, list, name, pictured, text, whole } from '../../core/schemas.ts';
import type { BoardCode } from '../board/board.ts';
import { faultOf, hasTemples, MAX_CODE_LENGTH, MAX_TILES } from '../board/layouts.ts';
import {
  type Content,
  DIFFICULTIES,
  HERO_IDS,
  MAX_RAGE,
  MONSTER_KINDS,
  POWER_UP_IDS,
  STAT_LIMITS,
  TERRAINS,
} from './content.ts';
import { type Correction, type Move, NO_MONSTER, type Options, type State } from './state.ts';

const tile = whole(0, MAX_TILES - 1);
const hero = v.picklist(HERO_IDS);
const heroes = list(hero, 0, HERO_IDS.length);
const monster = whole(1, 99);
const kind = v.picklist(MONSTER_KINDS);
const mode = v.picklist(['table', 'play']);
const aim = v.picklist(['heroes', 'village', 'nobody']);
const fate = v.picklist(['waiting', 'here', 'slain']);
const powerUp = v.picklist(POWER_UP_IDS);
const face = whole(1, 6);
const entry = v.optional(whole(0, 1e9));
const amount = whole(0, 99);
const tiles = list(tile, 0, 999);

const stats = {
  attack: whole(...STAT_LIMITS.attack),
  defense: whole(...STAT_LIMITS.defense),
  health: whole(...STAT_LIMITS.health),
};

export const contentSchema: v.GenericSchema<unknown, Content> = v.object({
  heroes: v.object(v.entriesFromList(HERO_IDS, v.object({ ...stats, sealsOn: whole(...STAT_LIMITS.sealsOn) }))),
  monsters: v.object(v.entriesFromList(DIFFICULTIES, v.object(v.entriesFromList(MONSTER_KINDS, v.object(stats))))),
  villageHealth: whole(...STAT_LIMITS.villageHealth),
  design: v.optional(v.object({ album, tiles: v.record(v.picklist([...TERRAINS, 'back']), pictured) })),
});

/** A kept or shared board. One with Temples is for the expansion. */
export const boardSchema: v.GenericSchema<unknown, BoardCode> = v.pipe(
  text(MAX_CODE_LENGTH),
  v.check((board) => !faultOf(board, hasTemples(board))),
);

const options: v.GenericSchema<unknown, Options> = v.pipe(
  v.object({
    mode,
    board: text(MAX_CODE_LENGTH),
    difficulty: v.picklist(DIFFICULTIES),
    expansion: v.boolean(),
    overseer: v.boolean(),
    heroesShieldVillages: v.boolean(),
    powerUpsNeedShards: v.boolean(),
    names: list(name, 0, HERO_IDS.length + 1),
  }),
  v.check(
    ({ board, expansion }) => !faultOf(board, expansion),
    ({ input }) => faultOf(input.board, input.expansion) ?? '',
  ),
);

const check = v.variant('for', [
  v.object({ for: v.literal('attack'), hero, monster, entry }),
  v.object({ for: v.picklist(['seal', 'loot']), hero, entry }),
  v.object({ for: v.literal('defence'), monster, heroes }),
]);

const step = v.variant('step', [
  v.object({ step: v.picklist(['muster', 'party', 'spawn', 'advance', 'assault', 'last-stand']) }),
  v.object({ step: v.literal('arrive'), kind, sites: tiles, count: amount }),
  v.object({ step: v.picklist(['order', 'attack']), monster }),
  v.object({ step: v.literal('turn'), hero, moved: amount, acted: amount }),
  v.object({ step: v.literal('spare-shard'), hero }),
  v.object({ step: v.literal('roll'), check, isReroll: v.boolean() }),
  v.object({ step: v.literal('luck'), check, face, heroes }),
]);

const state: v.GenericSchema<unknown, State> = v.object({
  options,
  round: whole(1, 1_000_000),
  heroes: list(
    v.object({
      id: hero,
      tile,
      health: amount,
      hasShard: v.boolean(),
      powerUps: list(powerUp, 0, 99),
      rage: whole(0, MAX_RAGE),
      hasPlayed: v.boolean(),
      hasUsedAbility: v.boolean(),
      isInspired: v.boolean(),
      rerolls: amount,
    }),
    1,
    HERO_IDS.length,
  ),
  monsters: list(
    v.object({ id: monster, number: monster, origin: text(60), kind, tile, health: whole(1, 99), reached: aim }),
    0,
    99,
  ),
  villages: list(v.object({ tile, health: amount }), 3, 3),
  openPortals: tiles,
  sealedPortals: tiles,
  temples: tiles,
  shards: tiles,
  boss: fate,
  bossGrave: tile,
  ancient: fate,
  steps: list(step, 1, 99),
});

const correctedMonster = whole(NO_MONSTER, 99);

const correction: v.GenericSchema<unknown, Correction> = v.variant('type', [
  v.object({ type: v.literal('put-hero'), hero, tile }),
  v.object({ type: v.picklist(['set-health', 'set-rage']), hero, amount }),
  v.object({ type: v.literal('set-shard'), hero, isHeld: v.boolean() }),
  v.object({ type: v.literal('set-power-up'), hero, powerUp, amount }),
  v.object({ type: v.literal('put-monster'), monster: correctedMonster, tile }),
  v.object({ type: v.literal('set-monster-health'), monster: correctedMonster, amount }),
  v.object({ type: v.literal('withdraw-monster'), monster: correctedMonster }),
  v.object({ type: v.literal('add-monster'), kind, tile, health: v.optional(amount) }),
  v.object({ type: v.picklist(['set-village-health', 'set-shards']), tile, amount }),
  v.object({ type: v.literal('set-portal'), tile, isOpen: v.boolean() }),
  v.object({ type: v.literal('set-temple'), tile, isStanding: v.boolean() }),
]);

const move: v.GenericSchema<unknown, Move> = v.variant('type', [
  v.object({ type: v.picklist(['monster-phase', 'keep', 'reroll', 'no-roll']) }),
  v.object({ type: v.picklist(['seal', 'loot', 'rest']) }),
  v.object({ type: v.literal('end-turn') }),
  v.object({ type: v.picklist(['take-turn', 'defend', 'give-shard', 'inspire']), hero }),
  v.object({ type: v.picklist(['spawn-at', 'last-stand', 'walk']), tile }),
  v.object({ type: v.picklist(['start-at', 'place', 'sealed', 'seal-failed', 'rested']), hero, tile }),
  v.object({ type: v.literal('looted'), hero, tile, face }),
  v.object({ type: v.literal('wound'), monster, amount }),
  v.object({ type: v.picklist(['attack', 'slay']), monster }),
  v.object({ type: v.literal('order'), monster, to: tile, aim, target: tile }),
  v.object({ type: v.literal('set-mode'), mode }),
  v.object({ type: v.literal('correct'), changes: list(correction, 1, 300) }),
]);

export const schemas = { options, state, move };
