/** Each seat's chance of winning, judged between encounters from a few measures of its party and hand. */
import type { Seat } from '../../rules/core/contract.ts';
import { at, sumBy } from '../../rules/core/lists.ts';
import { type Catalogue, fits } from '../../rules/heroes-fall/cards/catalogue.ts';
import { levelsLeft } from '../../rules/heroes-fall/engine/board.ts';
import { addPowers, iconCount, POWERS, powers } from '../../rules/heroes-fall/engine/powers.ts';
import type { State } from '../../rules/heroes-fall/engine/state.ts';
import { highest } from '../../rules/heroes-fall/engine/verdict.ts';
import { logistic, readiness, standingPowers } from './worth.ts';

export const MEASURES = [
  'levelsLeft',
  'nearness',
  'readiness',
  'readinessWithHand',
  'standingIcons',
  'allyIcons',
  'monsters',
  'traps',
  'usableRelics',
  'spareRelics',
  'relicAbilities',
  'bosses',
  'bossReach',
  'peak',
  'hasCards',
  'actsFirst',
] as const;

export type Measures = Record<(typeof MEASURES)[number], number>;

export function measuresOf(cards: Catalogue, { table: { board }, hands }: State, seat: Seat): Measures {
  const party = at(board.parties, seat);
  const hand = at(hands, seat).map(cards);
  const standing = standingPowers(cards, party.members);
  const allies = powers();
  const held = { monster: 0, trap: 0, relic: 0, boss: 0, hero: 0 };
  let usableRelics = 0;
  for (const entry of hand) {
    held[entry.kind]++;
    if (entry.kind === 'monster') addPowers(allies, entry.powers);
    if (entry.kind === 'relic' && party.members.some(({ hero, relic }) => !relic && fits(entry, cards(hero)))) {
      usableRelics++;
    }
  }
  const allIn = { ...standing };
  addPowers(allIn, allies);
  let bossReach = 0;
  for (const { kind, powers: icons } of hand) {
    if (kind !== 'boss') continue;
    const best = Math.max(...POWERS.map((power) => (icons[power] === highest(icons) ? allIn[power] : 0)));
    bossReach = Math.max(bossReach, logistic(best - highest(icons)));
  }
  const left = levelsLeft(cards, party);
  return {
    levelsLeft: left,
    nearness: Math.log(Math.max(1, left)),
    readiness: readiness(standing, hands.length),
    readinessWithHand: readiness(allIn, hands.length),
    standingIcons: iconCount(standing),
    allyIcons: iconCount(allies),
    monsters: held.monster,
    traps: held.trap,
    usableRelics,
    spareRelics: held.relic - usableRelics,
    relicAbilities: sumBy(party.members, ({ relic }) => (relic === null ? 0 : cards(relic).card.abilities.length)),
    bosses: held.boss,
    bossReach,
    peak: highest(allIn),
    hasCards: Math.min(2, hand.length),
    actsFirst: board.active === seat ? 1 : 0,
  };
}

export function scoreOf(measures: Measures, weights: Measures): number {
  return sumBy(MEASURES, (measure) => measures[measure] * weights[measure]);
}

/** A softmax over the seats' scores. */
export function chancesOf(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = sumBy(odds, (each) => each);
  return odds.map((each) => each / total);
}
