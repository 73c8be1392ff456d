import type { CardFormat, Columns, Objection } from '../../cards/card-format.ts';
import {
  choiceColumn,
  copiesColumn,
  iconColumn,
  NAME,
  notationColumn,
  numberColumn,
  switchColumn,
  textColumn,
} from '../../cards/columns.ts';
import { capitalised } from '../../core/words.ts';
import { describeCard, kindOf } from '../text/wording.ts';
import { CARD_TYPES, type Card, type Content, FACTIONS, homeOf, lacksOf, PLAYERS_IN_A_BOX } from './cards.ts';
import { STOCK } from './content.ts';
import { ABILITIES, ABILITY } from './notation.ts';

const COLUMNS: Columns<Card> = {
  name: NAME,
  faction: choiceColumn(FACTIONS, { help: 'Cards of one faction are allies.' }),
  type: choiceColumn(CARD_TYPES, {
    needed: true,
    help: 'An item with a cost and no faction has its own stack, like the Fire Gems.',
  }),
  cost: numberColumn(0, 99, { aliases: ['price', 'gold cost'], help: 'In gold. Left blank, the card is a starter.' }),
  copies: copiesColumn({ help: 'How many are in the box. Each player gets a quarter of a starter’s.' }),
  defense: numberColumn(1, 99, {
    types: ['champion'],
    needed: true,
    aliases: ['defence'],
    help: 'The combat that stuns it.',
  }),
  guard: switchColumn({ types: ['champion'], help: 'Whether it shields its owner.' }),
  primary: notationColumn(ABILITY, ABILITIES, { help: 'When it is played, or a champion is expended.' }),
  ally: notationColumn(ABILITY, ABILITIES, { help: 'With another card of its faction in play.' }),
  sacrifice: notationColumn(ABILITY, ABILITIES, { help: 'When it is sacrificed from play.' }),
  icon: iconColumn(),
  text: textColumn(),
};

function objections(card: Card): Objection[] {
  const found: Objection[] = [];
  if (homeOf(card) === 'starter' && card.copies % PLAYERS_IN_A_BOX !== 0) {
    found.push({
      column: 'copies',
      expected: 'a multiple of 4, as a card with no cost is a starter shared among four decks',
    });
  }
  if (card.ally && !card.faction)
    found.push({ column: 'ally', expected: 'a blank, as a card with no faction has no allies' });
  return found;
}

function describe(card: Card): string[] {
  const { cost, defense, guard } = card;
  const facts = [
    kindOf(card),
    cost === undefined ? 'starter' : `costs ${cost} gold`,
    defense && `defense ${defense}`,
    guard && 'guard',
  ];
  return [`${facts.filter(Boolean).join(', ')}.`, ...describeCard(card)];
}

export default {
  stock: STOCK,
  columns: COLUMNS,
  facets: [
    { label: 'Faction', of: ({ faction }) => capitalised(faction ?? 'none') },
    { label: 'Cost', of: ({ cost }) => cost ?? 'Starter' },
    { label: 'Type', of: ({ type }) => capitalised(type) },
  ],
  balance: {
    round: 'turn',
    holders: 'the sides that bought each card',
    trials: () => [
      { label: 'Duel', sides: 2, flags: { format: 'duel' } },
      { label: 'Free-For-All, 3 players', sides: 3, flags: { format: 'free-for-all' } },
      { label: 'Free-For-All, 4 players', sides: 4, flags: { format: 'free-for-all' } },
      { label: 'Hydra', sides: 2, flags: { format: 'hydra' } },
      { label: 'Emperor', sides: 2, flags: { format: 'emperor' } },
    ],
  },
  rowsOf: ({ cards }) => [...cards],
  contentOf: (cards) => ({ cards }),
  idOf: ({ name }) => name,
  describe,
  objections,
  lacks: lacksOf,
} satisfies CardFormat<Content, Card>;
