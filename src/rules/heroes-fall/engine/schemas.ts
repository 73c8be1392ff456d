import * as v from 'valibot';
import { sumBy } from '../../core/lists.ts';
import {
  cardId,
  cardIds,
  designed,
  episodes,
  haveOwnIds,
  list,
  look,
  name,
  pile,
  text,
  whole,
} from '../../core/schemas.ts';
import { abilityFaults } from '../cards/abilities.ts';
import {
  BANS,
  CONDITIONS,
  COUNTS,
  type Content,
  DUNGEON_KINDS,
  LIMITS,
  PARTY_SIZE,
  PREY,
  TARGETS,
  TIMINGS,
} from '../cards/cards.ts';
import { MAX_POWER, type TableMove, type TableOptions, type TableState } from '../table/state.ts';
import { POWERS, type Powers } from './powers.ts';
import { HERO_CHOICES, type Move, type Options, STANCES, type State } from './state.ts';

type Schema<Value> = v.GenericSchema<unknown, Value>;

const MOST_CARDS = 2000;
const BIG = 1_000_000;

function powersOf(min: number, max: number): Schema<Powers> {
  return v.object({ strength: whole(min, max), agility: whole(min, max), magic: whole(min, max) });
}

function each<Item>(item: Schema<Item>): Schema<Item[]> {
  return list(item, 1, LIMITS.players);
}

const power = v.picklist(POWERS);
const anyPower = v.picklist([...POWERS, 'all']);
const amount = whole(1, LIMITS.amount);
const who = v.picklist(TARGETS);
const per = v.optional(v.picklist(COUNTS));
const seat = whole(0, LIMITS.players - 1);
const level = whole(1, LIMITS.levels);
const victory = v.nullable(v.object({ seat, by: v.picklist(['boss', 'levels']) }));

const effect = v.variant('kind', [
  v.object({ kind: v.literal('boost'), power: anyPower, amount, per }),
  v.object({ kind: v.literal('weaken'), who, power: anyPower, amount, per }),
  v.object({ kind: v.literal('convert'), from: power, to: power, amount }),
  v.object({ kind: v.literal('ward') }),
  v.object({ kind: v.literal('ban'), what: v.picklist(BANS) }),
  v.object({ kind: v.literal('swell'), power: anyPower, amount: whole(-LIMITS.amount, LIMITS.amount), per }),
  v.object({ kind: v.picklist(['swap', 'shift']), from: power, to: power }),
  v.object({ kind: v.literal('silence'), power }),
  v.object({ kind: v.literal('summon'), amount }),
  v.object({ kind: v.picklist(['draw', 'discard']), who, amount }),
  v.object({ kind: v.literal('rout'), who }),
  v.object({ kind: v.picklist(['banish', 'snatch', 'recover']), what: v.picklist(PREY) }),
]);

const ability = v.object({ timing: v.picklist(TIMINGS), condition: v.optional(v.picklist(CONDITIONS)), effect });
const printed = {
  ...look,
  name: cardId,
  icon: text(80),
  abilities: list(ability, 0, LIMITS.abilities),
};

export const contentSchema: Schema<Content> = v.pipe(
  v.object({
    heroes: list(
      v.object({ ...printed, kind: v.literal('hero'), levels: list(powersOf(0, LIMITS.lineIcons), 1, LIMITS.levels) }),
      0,
      MOST_CARDS,
    ),
    dungeon: list(
      v.object({
        ...printed,
        kind: v.picklist(DUNGEON_KINDS),
        deck: cardId,
        copies: whole(1, LIMITS.copies),
        powers: powersOf(0, LIMITS.icons),
      }),
      0,
      MOST_CARDS,
    ),
    ...designed,
  }),
  v.check(
    ({ heroes, dungeon }) => heroes.length + sumBy(dungeon, ({ copies }) => copies) <= MOST_CARDS,
    'There are too many cards.',
  ),
  v.check(({ heroes, dungeon }) => {
    const cards = [...heroes, ...dungeon];
    return haveOwnIds(cards) && cards.every((card) => abilityFaults(card).length === 0);
  }, 'Two cards share an id, or an ability does not suit its card.'),
);

const member = v.object({
  hero: cardId,
  level,
  relic: v.nullable(cardId),
  heroUsed: v.boolean(),
  relicUsed: v.boolean(),
});
const count = whole(0, 4000);
const step = v.variant('step', [
  v.object({ step: v.picklist(['first-player', 'begin', 'spring', 'play-round', 'judge', 'clear']) }),
  v.object({ step: v.picklist(['deal-hero', 'recruit', 'starting-level', 'declare', 'level', 'claim']), seat }),
  v.object({ step: v.picklist(['draw', 'discard']), seat, count }),
  v.object({ step: v.literal('reveal'), count }),
  v.object({ step: v.literal('turn'), seat, passes: seat, opening: v.boolean(), played: v.boolean() }),
]);

export const playSchemas: { options: Schema<Options>; state: Schema<State>; move: Schema<Move> } = {
  options: v.object({ names: each(name), deck: cardId, heroes: v.picklist(HERO_CHOICES), first: v.optional(seat) }),
  state: v.object({
    table: v.object({
      names: each(name),
      deckName: cardId,
      round: whole(0, BIG),
      first: seat,
      board: v.object({
        active: seat,
        encounter: list(v.object({ card: cardId, sprung: v.boolean() }), 0, 4000),
        parties: each(v.object({ members: list(member, 0, PARTY_SIZE), allies: cardIds, stance: v.picklist(STANCES) })),
      }),
      bench: cardIds,
      discards: cardIds,
      steps: list(step, 0, 20_000),
      outcome: v.nullable(
        v.object({ round: whole(1, BIG), encounter: powersOf(0, BIG), margins: each(v.nullable(whole(-BIG, BIG))) }),
      ),
      victory,
    }),
    hands: each(cardIds),
    deck: pile,
  }),
  move: v.variant('type', [
    v.object({ type: v.picklist(['fight', 'loot', 'pass', 'leave-relics']) }),
    v.object({ type: v.picklist(['recruit', 'level']), hero: cardId }),
    v.object({ type: v.picklist(['ally', 'trap', 'unleash']), card: cardId }),
    v.object({ type: v.picklist(['discard', 'claim']), card: cardId }),
    v.object({ type: v.literal('equip'), card: cardId, hero: cardId }),
    v.object({ type: v.literal('use'), card: cardId, hero: cardId, pay: v.optional(cardId) }),
  ]),
};

const levels = whole(0, PARTY_SIZE * LIMITS.levels);
const somePowers = v.optional(v.record(power, whole(-MAX_POWER, MAX_POWER)));

export const tableSchemas: { options: Schema<TableOptions>; state: Schema<TableState>; move: Schema<TableMove> } = {
  options: v.object({
    players: each(v.object({ name, heroes: list(cardId, 0, PARTY_SIZE) })),
    heroLevels: whole(2, LIMITS.levels),
    isQuick: v.boolean(),
  }),
  state: v.object({
    players: each(
      v.object({
        name,
        heroes: list(v.object({ hero: cardId, level }), 0, PARTY_SIZE),
        party: powersOf(0, MAX_POWER),
        unknown: list(power, 0, POWERS.length),
        unchecked: list(power, 0, POWERS.length),
        bonus: powersOf(-MAX_POWER, MAX_POWER),
        loots: v.boolean(),
        levels,
        goal: levels,
      }),
    ),
    round: whole(1, BIG),
    active: seat,
    encounter: powersOf(0, MAX_POWER),
    revealed: v.boolean(),
    boss: v.boolean(),
    levelling: list(seat, 0, LIMITS.players ** 2),
    claims: list(seat, 0, LIMITS.players),
    victory,
    isQuick: v.boolean(),
    encounters: episodes,
  }),
  move: v.variant('type', [
    v.object({ type: v.literal('encounter'), power, amount: whole(0, MAX_POWER) }),
    v.object({ type: v.picklist(['party', 'bonus', 'relic']), seat, power, amount: whole(-MAX_POWER, MAX_POWER) }),
    v.object({
      type: v.literal('correct'),
      seat,
      party: somePowers,
      bonus: somePowers,
      levels: v.optional(levels),
      heroes: v.optional(list(v.object({ hero: cardId, level }), 0, PARTY_SIZE)),
      isActive: v.optional(v.literal(true)),
    }),
    v.object({ type: v.literal('bookkeeping'), isQuick: v.boolean() }),
    v.object({ type: v.picklist(['loot', 'fight']), seat }),
    v.object({ type: v.literal('boss'), present: v.boolean() }),
    v.object({ type: v.literal('settle') }),
    v.object({ type: v.literal('level-up'), hero: v.optional(cardId), gains: v.optional(powersOf(0, MAX_POWER)) }),
  ]),
};
