import {
  type Row as AnyRow,
  type CardFormat,
  type Columns,
  type Objection,
  spellingAmong,
} from '../../cards/card-format.ts';
import {
  type Column,
  copiesColumn,
  iconColumn,
  NAME,
  nameColumn,
  notationColumn,
  numberColumn,
  typeColumn,
} from '../../cards/columns.ts';
import { lookColumns } from '../../cards/look-columns.ts';
import type { Reason } from '../../core/design.ts';
import { plainLinesOf } from '../../core/markup.ts';
import { capitalised } from '../../core/words.ts';
import about from '../about.ts';
import { describeAbility, describeBoon, describeRule, NUMERALS } from '../text/wording.ts';
import { type Card, type Content, DIFFICULTIES, DUNGEON_LEVELS, MAX_HEROES, slug } from './cards.ts';
import { STOCK } from './content.ts';
import { lacksOf, shortBossesOf } from './lacks.ts';
import { ABILITY, ABILITY_MANUAL, BOON, BOON_MANUAL, RULE, RULE_MANUAL } from './notation.ts';
import { KEYWORDS } from './symbols.ts';

/** Three columns, as a spreadsheet would take 2/3/5 for a date. */
type Strengths = Readonly<Record<`strength ${2 | 3 | 4}`, number>>;

type RowOf<Of> = Of extends Card
  ? Omit<Of, 'id' | 'kind' | 'strength' | 'lootIcon'> & {
      readonly id?: string;
      readonly type: Of['kind'];
    } & (Of extends {
        strength: unknown;
      }
        ? Strengths
        : unknown) &
      (Of extends { lootIcon: string } ? { readonly 'loot icon': string } : unknown)
  : never;

type Row = RowOf<Card> | ({ readonly type: 'track'; readonly name: string } & Content['steps']);

const KINDS = ['hero', 'skill', 'basic', 'dungeon', 'reward', 'stage'] as const;
const PLAYED = ['hero', 'skill', 'basic', 'dungeon'];
const FOUGHT = ['dungeon', 'stage'];

function strengthColumn(heroes: number): Column<number> {
  return numberColumn(1, 99, { types: FOUGHT, needed: true, help: `Against ${heroes} heroes.` });
}

function stepsColumn(difficulty: string): Column<number> {
  return numberColumn(1, 30, { types: ['track'], needed: true, help: `Steps from the skull on ${difficulty}.` });
}

const COLUMNS: Columns<Row> = {
  name: NAME,
  type: typeColumn([...KINDS, 'track'], 'A stage is one of a boss’s four. The track is not a card.'),
  copies: copiesColumn({ types: KINDS, help: 'How many are in the box. Each hero gets a quarter of a basic card’s.' }),
  level: numberColumn(1, DUNGEON_LEVELS, {
    types: ['dungeon', 'reward'],
    needed: true,
    help: 'The dungeons that it is dealt to.',
  }),
  hero: nameColumn({ types: ['skill'], help: 'The name or id of the hero whose skill it is.' }),
  boss: nameColumn({ types: ['stage'], help: 'The name that its four stages share.' }),
  'strength 2': strengthColumn(2),
  'strength 3': strengthColumn(3),
  'strength 4': strengthColumn(4),
  rule: notationColumn(RULE, RULE_MANUAL, {
    types: FOUGHT,
    say: describeRule,
    help: 'What the enemy does while it is fought.',
  }),
  loot: nameColumn({ types: ['dungeon'], help: 'The name at the card’s other end.' }),
  power: numberColumn(0, 99, { types: PLAYED, needed: true, help: 'What it adds when it is played.' }),
  ability: notationColumn(ABILITY, ABILITY_MANUAL, {
    types: [...PLAYED, 'reward'],
    say: describeAbility,
    help: 'What else it does when it is played.',
  }),
  boon: notationColumn(BOON, BOON_MANUAL, {
    types: ['reward'],
    needed: true,
    say: describeBoon,
    help: 'What the reward gives.',
  }),
  easy: stepsColumn('Easy'),
  normal: stepsColumn('Normal'),
  hard: stepsColumn('Hard'),
  icon: iconColumn({ types: KINDS }),
  'loot icon': iconColumn({ types: ['dungeon'] }),
  ...lookColumns(KINDS),
};

/** A hero always shows its id, so that other cards still find it once it is renamed. */
function rowOf({ id, kind, ...rest }: Card): Row {
  const { strength, lootIcon, ...same } = { strength: undefined, lootIcon: undefined, ...rest };
  return {
    ...same,
    ...((kind === 'hero' || id !== slug(rest.name)) && { id }),
    type: kind,
    ...(strength && { 'strength 2': strength[0], 'strength 3': strength[1], 'strength 4': strength[2] }),
    ...(lootIcon && { 'loot icon': lootIcon }),
  } as Row;
}

function cardOf({ type, ...rest }: RowOf<Card>): Card {
  const {
    'strength 2': two,
    'strength 3': three,
    'strength 4': four,
    'loot icon': lootIcon,
    ...same
  } = rest as Partial<Strengths & { 'loot icon': string }>;
  return {
    ...same,
    id: idOf({ ...rest, type }),
    kind: type,
    ...(two && { strength: [two, three, four] }),
    ...(lootIcon && { lootIcon }),
  } as Card;
}

function idOf({ type, name, id = name }: AnyRow): string {
  return type === 'track' ? 'the track' : slug(id);
}

/** The same row, with another word for the hero that its skill or its bonus is for. */
function withHeroAs(row: Row, wordFor: (hero: string) => string): Row {
  const owned = row.type === 'skill' ? { ...row, hero: wordFor(row.hero) } : row;
  if (!('ability' in owned) || owned.ability?.type !== 'bonus') return owned;
  return { ...owned, ability: { ...owned.ability, hero: wordFor(owned.ability.hero) } };
}

/** Finds a hero by its id or its name, the nearest spelling first. */
function heroNameAmong(rows: readonly AnyRow[]): (typed: string) => string {
  const heroes = rows.filter(({ type }) => type === 'hero');
  const nearest = spellingAmong(heroes.map(({ name }) => name));
  return (typed) =>
    (
      heroes.find(({ id }) => id === typed) ??
      heroes.find(({ name }) => name === typed) ??
      heroes.find((hero) => idOf(hero) === slug(typed))
    )?.name ?? nearest(typed);
}

/** A card names a renamed hero by its id, which the next change of name leaves alone. */
function rowsOf({ cards, steps }: Content): Row[] {
  const renamed = new Map(
    cards.flatMap(({ id, kind, name }) => (kind === 'hero' && id !== slug(name) ? [[name, id]] : [])),
  );
  const rows = cards.map((card) => withHeroAs(rowOf(card), (hero) => renamed.get(hero) ?? hero));
  return [...rows, { type: 'track', name: 'Track', ...steps }];
}

function contentOf(rows: readonly Row[]): Content {
  const { easy, normal, hard } = rows.find((row) => row.type === 'track') ?? STOCK.steps;
  const hero = heroNameAmong(rows);
  const boss = spellingAmong(rows.flatMap((row) => (row.type === 'stage' ? row.boss : [])));
  const respelt = rows.map((row) => (row.type === 'stage' ? { ...row, boss: boss(row.boss) } : withHeroAs(row, hero)));
  return { steps: { easy, normal, hard }, cards: respelt.filter((row) => row.type !== 'track').map(cardOf) };
}

function kindOf(row: RowOf<Card>): string {
  switch (row.type) {
    case 'skill':
      return `The ${row.hero}’s skill`;
    case 'stage':
      return `A stage of the ${row.boss}`;
    case 'dungeon':
    case 'reward':
      return `Level ${NUMERALS[row.level - 1]} ${row.type === 'dungeon' ? 'enemy' : 'reward'}`;
    default:
      return `${capitalised(row.type)} card`;
  }
}

function describe(typed: Row, among: readonly AnyRow[] = []): string[] {
  const row = withHeroAs(typed, heroNameAmong(among));
  if (row.type === 'track')
    return DIFFICULTIES.map((level) => `${capitalised(level)}: ${row[level]} steps from the skull.`);
  const strength =
    'strength 2' in row &&
    `, strength ${row['strength 2']}, ${row['strength 3']} or ${row['strength 4']} against 2, 3 or 4 heroes`;
  return [
    `${kindOf(row)}${strength || ''}.`,
    'rule' in row && row.rule && describeRule(row.rule),
    'boon' in row && describeBoon(row.boon),
    'power' in row && ('loot' in row ? `Loot: ${row.loot}, power ${row.power}.` : `Power ${row.power}.`),
    'ability' in row && row.ability && describeAbility(row.ability),
    ...[row.wording, row.text].flatMap((words) => plainLinesOf(words, KEYWORDS)),
  ].filter((line) => typeof line === 'string');
}

function reasons(row: Row): Reason[] {
  if (row.type !== 'basic' || row.copies % MAX_HEROES === 0) return [];
  return [{ column: 'copies', why: 'a basic card is shared among four decks, so its copies must be a multiple of 4' }];
}

function objections(row: Row): Objection[] {
  if (row.type === 'reward' && row.ability && row.boon.type !== 'treasure') {
    return [{ column: 'ability', expected: 'a blank, as only a treasure is ever played' }];
  }
  return [];
}

export default {
  stock: STOCK,
  columns: COLUMNS,
  settings: ['track'],
  emblem: about.emblem,
  keywords: KEYWORDS,
  facets: [
    { label: 'Type', of: ({ type }) => capitalised(type) },
    { label: 'Level', of: (row) => ('level' in row ? row.level : undefined) },
    { label: 'Power', of: (row) => ('power' in row ? row.power : undefined) },
  ],
  balance: {
    round: 'trip',
    holders: 'the parties that had or met each card',
    trials: () =>
      (['normal', 'easy', 'hard'] as const).flatMap((difficulty) =>
        [2, 3, 4].map((heroes) => ({
          label: `${heroes} heroes, ${capitalised(difficulty)}`,
          sides: 1,
          flags: { heroes: String(heroes), difficulty },
        })),
      ),
  },
  rowsOf,
  contentOf,
  idOf,
  describe,
  objections,
  reasons,
  lacks: lacksOf,
  shortfalls: shortBossesOf,
} satisfies CardFormat<Content, Row>;
