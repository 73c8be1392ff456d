/** How abilities, enemy rules and boons are written in a card file: `draw 1`, `armour 2`, `thin 3`. */
import type { Manual } from '../../cards/columns.ts';
import { MAX_NAME } from '../../cards/columns.ts';
import { after, entriesOf, named, terms, whole } from '../../cards/notation.ts';
import { describeAbility, describeBoon, describeRule } from '../text/wording.ts';
import type { Ability, Boon, EnemyRule } from './cards.ts';

const SOME = { amount: whole(1, 9) };

export const ABILITY = terms<Ability, 'type'>('type', {
  draw: SOME,
  recover: SOME,
  heal: SOME,
  rally: SOME,
  combo: SOME,
  salvage: SOME,
  lead: SOME,
  finish: SOME,
  steady: SOME,
  gambit: SOME,
  echo: {},
  bonus: { ...SOME, hero: after('for', named('HERO', MAX_NAME, 'Thief')) },
});

export const RULE = terms<EnemyRule, 'type'>('type', {
  drain: SOME,
  chaos: SOME,
  hand: SOME,
  ambush: SOME,
  limit: { amount: whole(0, 9) },
  enrage: SOME,
  armour: SOME,
  ward: SOME,
  cap: SOME,
  curse: SOME,
  silence: {},
});

export const BOON = terms<Boon, 'type'>('type', {
  thin: SOME,
  purge: SOME,
  delay: SOME,
  treasure: { amount: whole(0, 99) },
});

export const ABILITY_MANUAL: Manual = { title: 'Abilities', notes: [], entries: entriesOf(ABILITY, describeAbility) };
export const RULE_MANUAL: Manual = { title: 'Enemy rules', notes: [], entries: entriesOf(RULE, describeRule) };
export const BOON_MANUAL: Manual = { title: 'Boons', notes: [], entries: entriesOf(BOON, describeBoon) };
