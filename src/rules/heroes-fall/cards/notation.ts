/** How abilities and level lines are written in a card file: `party: if boss boost all 2` and `SS / SSA`. */
import type { Manual } from '../../cards/columns.ts';
import {
  after,
  before,
  change,
  entriesOf,
  type Form,
  fields,
  oneOf,
  optional,
  series,
  terms,
  whole,
} from '../../cards/notation.ts';
import { countBy } from '../../core/lists.ts';
import { listed } from '../../core/words.ts';
import { POWERS, type Powers, powers } from '../engine/powers.ts';
import { wordingOf } from '../text/wording.ts';
import { type Ability, BANS, CONDITIONS, COUNTS, type Effect, LIMITS, PREY, TARGETS, TIMINGS } from './cards.ts';

const amount = whole(1, LIMITS.amount);
const who = oneOf(TARGETS, 'WHO');
const what = oneOf(PREY);
const one = oneOf(POWERS, 'POWER');
const power = oneOf([...POWERS, 'all'], 'POWER/all');
const per = optional(after('per', oneOf(COUNTS, 'COUNT')));
/** Magic comes first so that the manual's examples name two different powers. */
const to = after('to', oneOf(['magic', 'strength', 'agility'], 'POWER'));

const EFFECT = terms<Effect, 'kind'>('kind', {
  boost: { power, amount, per },
  weaken: { who, power, amount, per },
  convert: { amount, from: one, to },
  ward: {},
  ban: { what: oneOf(BANS) },
  swell: { power, amount: change(-LIMITS.amount, LIMITS.amount), per },
  swap: { from: one, to },
  shift: { from: one, to },
  silence: { power: one },
  summon: { amount },
  draw: { who, amount },
  discard: { who, amount },
  rout: { who },
  banish: { what },
  snatch: { what },
  recover: { what },
});

const ABILITY = fields<Ability>({
  timing: before(oneOf(TIMINGS, 'WHEN'), ':'),
  condition: optional(after('if', oneOf(CONDITIONS, 'CONDITION'))),
  effect: EFFECT,
});

export const ABILITIES = series(ABILITY, '; ', LIMITS.abilities);

export const ABILITY_MANUAL: Manual = {
  title: 'Abilities',
  notes: [
    'An ability is `WHEN: effect` or `WHEN: if CONDITION effect`. Join two with `;`.',
    'WHEN is `encounter` (while it is there), `party` (as a hero, ally or equipped relic), `use` (once an encounter), `spend` (the same, for a discard), `win`, `lose` or `loot`.',
    `CONDITION is ${listed(CONDITIONS, 'or')}.`,
    `POWER is ${listed(POWERS, 'or')}. WHO is ${listed(TARGETS, 'or')}. COUNT is ${listed(COUNTS, 'or')}.`,
  ],
  entries: entriesOf(EFFECT, (effect) => wordingOf('hero', { timing: 'use', effect }).text).map((entry) => ({
    ...entry,
    example: `use: ${entry.example}`,
  })),
  joiner: '; ',
};

const ICONS = new RegExp(`^[sam]{1,${LIMITS.lineIcons}}$`);

/** A letter for each icon. */
const LINE: Form<Readonly<Powers>> = {
  shape: 'ICONS',
  read(words) {
    const letters = words.next ?? '';
    if (!ICONS.test(letters)) return words.want(`up to ${LIMITS.lineIcons} of the letters S, A and M`);
    words.position++;
    const count = (wanted: string): number => countBy([...letters], (letter) => letter === wanted);
    return { value: powers(count('s'), count('a'), count('m')) };
  },
  write: ({ strength, agility, magic }) => 'S'.repeat(strength) + 'A'.repeat(agility) + 'M'.repeat(magic),
  example: (choose) => powers(1 + choose(2), choose(3), choose(3)),
};

export const LEVELS = series(LINE, ' / ', LIMITS.levels);

export const LEVEL_MANUAL: Manual = {
  title: 'Levels',
  notes: ['A letter for each icon: S for Strength, A for Agility and M for Magic. A `/` starts the next level.'],
  entries: [{ shape: 'ICONS / ICONS …', example: 'SS / SSM', meaning: '2 Strength, then 2 Strength and 1 Magic.' }],
  joiner: ' / ',
};
