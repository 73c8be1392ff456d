import * as v from 'valibot';
import {
  cardId,
  cardIds,
  designed,
  entryId,
  episodes,
  haveOwnIds,
  list,
  look,
  name,
  text,
  whole,
} from '../../core/schemas.ts';
import {
  BOONS,
  COUNTED_ABILITIES,
  COUNTED_RULES,
  type Content,
  DIFFICULTIES,
  DUNGEON_LEVELS,
  MAX_HEROES,
  MIN_HEROES,
} from '../cards/cards.ts';
import { MAX_AMOUNT, TABLE_STEPS, type Table, type TableMove, type TableOptions } from '../table/state.ts';
import { BOSS, ENEMIES, MAX_STEPS } from './expedition.ts';
import { type Move, type Options, STEPS, type Tenefyr } from './state.ts';

const MOST_CARDS = 2000;
const amount = whole(0, MAX_AMOUNT);
const count = whole(0, 10_000_000);
const seat = whole(0, MAX_HEROES - 1);
const site = whole(0, BOSS);
const level = whole(1, DUNGEON_LEVELS);
const cardName = text(120);
const party = <Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> =>
  list(item, MIN_HEROES, MAX_HEROES);

const ability = v.optional(
  v.variant('type', [
    v.object({ type: v.picklist(COUNTED_ABILITIES), amount }),
    v.object({ type: v.literal('echo') }),
    v.object({ type: v.literal('bonus'), amount, hero: cardName }),
  ]),
);
const rule = v.optional(
  v.variant('type', [
    v.object({ type: v.literal('limit'), amount }),
    v.object({ type: v.picklist(COUNTED_RULES), amount: whole(1, MAX_AMOUNT) }),
    v.object({ type: v.literal('silence') }),
  ]),
);
const anyCard = {
  ...look,
  id: cardId,
  name: cardName,
  icon: cardName,
  copies: whole(1, MOST_CARDS),
};
const played = { ...anyCard, power: amount, ability };
const fought = { strength: v.strictTuple([amount, amount, amount]), rule };
const card = v.variant('kind', [
  v.object({ kind: v.literal('hero'), ...played }),
  v.object({ kind: v.literal('skill'), ...played, hero: cardName }),
  v.object({ kind: v.literal('basic'), ...played }),
  v.object({ kind: v.literal('dungeon'), ...played, ...fought, level, loot: cardName, lootIcon: cardName }),
  v.object({
    kind: v.literal('reward'),
    ...anyCard,
    level,
    boon: v.object({ type: v.picklist(BOONS), amount }),
    ability,
  }),
  v.object({ kind: v.literal('stage'), ...anyCard, ...fought, boss: cardName }),
]);
const start = whole(1, MAX_STEPS);

export const contentSchema: v.GenericSchema<unknown, Content> = v.object({
  steps: v.object({ easy: start, normal: start, hard: start }),
  cards: v.pipe(
    list(card, 0, MOST_CARDS),
    v.check((cards) => haveOwnIds(cards), 'Two cards have the same id.'),
    v.check((cards) => cards.reduce((sum, { copies }) => sum + copies, 0) <= MOST_CARDS, 'There are too many cards.'),
  ),
  ...designed,
});

const settings = {
  boss: cardName,
  difficulty: v.picklist(DIFFICULTIES),
  suddenDeath: v.boolean(),
  noRedraw: v.boolean(),
};

const options: v.GenericSchema<unknown, Options> = v.object({
  ...settings,
  heroes: party(v.object({ card: cardId, name })),
  people: v.optional(party(name)),
});

const state: v.GenericSchema<unknown, Tenefyr> = v.object({
  ...settings,
  heroes: party(v.object({ card: cardId, name, deck: cardIds, discard: cardIds, skill: v.nullable(cardId) })),
  sites: list(
    v.object({ left: whole(0, ENEMIES), enemy: v.nullable(cardId), reward: v.nullable(cardId) }),
    BOSS + 1,
    BOSS + 1,
  ),
  unseen: list(cardIds, DUNGEON_LEVELS + 1, DUNGEON_LEVELS + 1),
  spareRewards: list(cardIds, DUNGEON_LEVELS, DUNGEON_LEVELS),
  removed: cardIds,
  steps: whole(0, MAX_STEPS),
  trips: count,
  first: seat,
  step: v.picklist(STEPS),
  site: v.nullable(site),
  fight: v.nullable(
    v.object({
      site,
      enemy: cardId,
      strength: count,
      total: count,
      rally: count,
      turns: list(v.object({ seat, cards: cardIds, redraws: count, power: count }), 0, MAX_HEROES),
      result: v.picklist(['open', 'won', 'lost']),
    }),
  ),
  owed: list(seat, 0, MOST_CARDS),
});

const move: v.GenericSchema<unknown, Move> = v.variant('type', [
  v.object({ type: v.literal('enter'), site }),
  v.object({ type: v.picklist(['keep', 'skill', 'redraw', 'go-on', 'retreat']) }),
  v.object({ type: v.literal('reward'), seat }),
]);

export const playSchemas = { options, state, move };

/** A seat may be called after its hero card, whose name can be longer than a person's. */
const tableNames = party(cardName);

const tableOptions: v.GenericSchema<unknown, TableOptions> = v.object({
  names: tableNames,
  heroes: v.optional(tableNames),
  people: v.optional(party(name)),
  length: start,
  steps: start,
  suddenDeath: v.boolean(),
});

const table: v.GenericSchema<unknown, Table> = v.object({
  names: tableNames,
  length: start,
  steps: whole(0, MAX_STEPS),
  suddenDeath: v.boolean(),
  trips: count,
  first: seat,
  step: v.picklist(TABLE_STEPS),
  site,
  beaten: list(whole(0, ENEMIES), BOSS + 1, BOSS + 1),
  loot: party(count),
  strength: amount,
  hands: list(amount, 0, MAX_HEROES),
  sum: v.nullable(v.object({ hands: list(amount, 1, MAX_HEROES), strength: amount })),
  victor: v.nullable(seat),
  exit: v.nullable(v.picklist(['retreat', 'cleared', 'beaten'])),
  trip: entryId,
  fights: episodes,
});

const tableMove: v.GenericSchema<unknown, TableMove> = v.variant('type', [
  v.object({ type: v.literal('enter'), site }),
  v.object({ type: v.picklist(['strength', 'hand', 'delay']), amount }),
  v.object({ type: v.literal('final-blow'), seat: v.optional(seat) }),
  v.object({ type: v.literal('credit'), seat }),
  v.object({ type: v.picklist(['lose', 'go-on', 'retreat']) }),
  v.object({
    type: v.literal('correct'),
    strength: v.optional(amount),
    steps: v.optional(amount),
    first: v.optional(seat),
    beaten: v.optional(list(v.object({ site, count: amount }), 0, BOSS + 1)),
    loot: v.optional(list(v.object({ seat, count: amount }), 0, MAX_HEROES)),
  }),
]);

export const tableSchemas = { options: tableOptions, state: table, move: tableMove };
