import { type CardFormat, type Columns, spellingAmong } from '../../cards/card-format.ts';
import type { Column } from '../../cards/columns.ts';
import {
  copiesColumn,
  iconColumn,
  NAME,
  nameColumn,
  notationColumn,
  numberColumn,
  typeColumn,
} from '../../cards/columns.ts';
import { lookColumns } from '../../cards/look-columns.ts';
import { idOf } from '../../core/design.ts';
import { maxBy, unique } from '../../core/lists.ts';
import { capitalised } from '../../core/words.ts';
import about from '../about.ts';
import { POWERS, type Powers, powersText } from '../engine/powers.ts';
import { cardText, wordingsOf } from '../text/wording.ts';
import { abilityFaults } from './abilities.ts';
import {
  type Card,
  type Content,
  DUNGEON_KINDS,
  type DungeonCard,
  decksOf,
  type Hero,
  LIMITS,
  lacksOf,
} from './cards.ts';
import { STOCK } from './content.ts';
import { ABILITIES, ABILITY_MANUAL, LEVEL_MANUAL, LEVELS } from './notation.ts';
import { KEYWORDS } from './symbols.ts';

type RowOf<Of extends Card> = Omit<Of, 'kind' | 'abilities' | 'powers'> & {
  readonly type: Of['kind'];
  readonly abilities?: Card['abilities'];
};
type Row = RowOf<Hero> | (RowOf<DungeonCard> & Readonly<Powers>);

function powerColumn(name: string): Column<number> {
  return numberColumn(0, LIMITS.icons, { types: DUNGEON_KINDS, fallback: 0, help: `Its ${name} icons.` });
}

const COLUMNS: Columns<Row> = {
  name: NAME,
  type: typeColumn(['hero', ...DUNGEON_KINDS], 'All but heroes go in a dungeon deck.'),
  deck: nameColumn({ types: DUNGEON_KINDS, help: 'The name of its dungeon deck.' }),
  copies: copiesColumn({ types: DUNGEON_KINDS, help: 'How many are in the deck.' }, LIMITS.copies),
  strength: powerColumn('Strength'),
  agility: powerColumn('Agility'),
  magic: powerColumn('Magic'),
  levels: notationColumn(LEVELS, LEVEL_MANUAL, {
    types: ['hero'],
    needed: true,
    isAbility: false,
    help: 'The icons on each level’s line.',
  }),
  abilities: notationColumn(ABILITIES, ABILITY_MANUAL, {
    aliases: ['ability'],
    say: (abilities) => cardText({ kind: 'hero', abilities }),
    help: 'Up to two, each with its own timing.',
  }),
  icon: iconColumn(),
  ...lookColumns(),
};

function rowOf(card: Card): Row {
  const abilities = card.abilities.length > 0 ? card.abilities : undefined;
  if (card.kind === 'hero') {
    const { kind, ...hero } = card;
    return { ...hero, type: kind, abilities };
  }
  const { kind, powers, ...rest } = card;
  return { ...rest, ...powers, type: kind, abilities };
}

function cardOf(row: Row): Card {
  const abilities = row.abilities ?? [];
  if (row.type === 'hero') {
    const { type, ...hero } = row;
    return { ...hero, kind: type, abilities };
  }
  const { type, strength, agility, magic, ...rest } = row;
  return { ...rest, kind: type, powers: { strength, agility, magic }, abilities };
}

function contentOf(rows: readonly Row[]): Content {
  const cards = rows.map(cardOf);
  const dungeon = cards.filter((card) => card.kind !== 'hero');
  const spell = spellingAmong(dungeon.map(({ deck }) => deck));
  return {
    heroes: cards.filter((card) => card.kind === 'hero'),
    dungeon: dungeon.map((card) => ({ ...card, deck: spell(card.deck) })),
  };
}

function describe(row: Row): string[] {
  const facts =
    row.type === 'hero'
      ? row.levels.map((line, index) => `Level ${index + 1}: ${powersText(line)}.`).join(' ')
      : `${row.deck}: ${powersText(row)}.`;
  const wordings = wordingsOf(cardOf(row)).map(({ heading, text }) => (heading ? `${heading}: ${text}` : text));
  return [`${capitalised(row.type)}${row.type === 'hero' ? '.' : ','} ${facts}`, ...wordings];
}

function leaning(row: Row): string {
  const icons = row.type === 'hero' ? row.levels.at(-1) : row;
  const best = maxBy(POWERS, (power) => icons?.[power] ?? 0);
  return icons?.[best] ? capitalised(best) : 'None';
}

/** A set can be played if one player can play with one of its decks. The set-up form speaks for larger games. */
function lacks(content: Content): string[] {
  const decks = decksOf(content);
  const byDeck = (decks.length > 0 ? decks : ['']).map((deck) => lacksOf(content, deck, 1));
  return byDeck.some((found) => found.length === 0) ? [] : unique(byDeck.flat());
}

export default {
  stock: STOCK,
  columns: COLUMNS,
  emblem: about.emblem,
  keywords: KEYWORDS,
  facets: [
    { label: 'Type', of: ({ type }) => capitalised(type) },
    { label: 'Deck', of: (row) => (row.type === 'hero' ? undefined : row.deck) },
    { label: 'Power', of: leaning },
  ],
  balance: {
    round: 'encounter',
    holders: 'the parties that had each hero, or held or fought each card',
    trials: (content) =>
      decksOf(content).flatMap((deck) =>
        [2, 3, 4, 1]
          .filter((sides) => lacksOf(content, deck, sides).length === 0)
          .map((sides) => ({ label: `${deck}, ${sides === 1 ? 'solo' : `${sides} players`}`, sides, flags: { deck } })),
      ),
  },
  rowsOf: ({ heroes, dungeon }) => [...heroes, ...dungeon].map(rowOf),
  contentOf,
  idOf,
  describe,
  objections: (row) =>
    abilityFaults(cardOf(row)).map((fault) => ({
      column: 'abilities',
      expected: `one that suits the card. ${fault.replace(/\.$/, '')}`,
    })),
  lacks,
  shortfalls: (content) =>
    decksOf(content).flatMap((deck) => lacksOf(content, deck, 1).map((lack) => `“${deck}” cannot be played. ${lack}`)),
} satisfies CardFormat<Content, Row>;
