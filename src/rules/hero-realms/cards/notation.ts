/** How an ability is written in a card file: `combat 3; may cull 1 -> combat 3`. */
import type { Manual } from '../../cards/columns.ts';
import {
  after,
  change,
  entriesOf,
  type Form,
  fields,
  flag,
  oneOf,
  optional,
  series,
  terms,
  whole,
} from '../../cards/notation.ts';
import { listed } from '../../core/words.ts';
import { describeClause } from '../text/wording.ts';
import { type Ability, type Clause, COUNTS, type Count, type Effect, type Gain } from './cards.ts';

const KNOWN_COUNT = oneOf(COUNTS, 'COUNT');

/** Any other words after "other" are a designer's faction, which the card's own must then be. */
const COUNT: Form<Count> = {
  ...(KNOWN_COUNT as Form<Count>),
  read(words) {
    const known = KNOWN_COUNT.read(words);
    if (known || words.next !== 'other') return known;
    const phrase: string[] = [];
    for (; /^[\p{L}\d]/u.test(words.next ?? ''); words.position++) phrase.push(words.next);
    return phrase.length > 1 ? { value: phrase.join(' ') as Count } : undefined;
  },
};

const BONUS = fields<NonNullable<Gain['bonus']>>({ amount: change(1, 99), per: after('per', COUNT) });
const GAIN = { amount: whole(0, 99), bonus: optional(BONUS) };
const CARDS = { amount: whole(1, 9) };

const EFFECT = terms<Effect, 'kind'>('kind', {
  gold: GAIN,
  combat: GAIN,
  health: GAIN,
  draw: CARDS,
  discard: CARDS,
  loot: CARDS,
  cull: CARDS,
  'opp-discard': CARDS,
  stun: {},
  prepare: {},
  'recall-card': {},
  'recall-champion': {},
  'next-card-to-top': {},
  'next-action-to-top': {},
  'next-card-to-hand': {},
});

const STEP = fields<Clause>({ may: flag('may'), effect: EFFECT, reward: optional(after('->', EFFECT)) });

export const ABILITY: Form<Ability> = series(series(STEP, '; ', 8), ' | ', 2);

export const ABILITIES: Manual = {
  title: 'Abilities',
  notes: [
    '`a; b` does one and then the other. `a | b` is a choice between two.',
    '`may a` can be declined. In `a -> b`, b follows only if a was really done.',
    `In \`combat 2 +1 per other guard\`, the COUNT is ${listed(COUNTS, 'or')}. A card of your own faction may count that: \`per other fen\`.`,
  ],
  entries: entriesOf(EFFECT, (effect) => describeClause({ effect })),
  joiner: '; ',
};
