/** Rules of thumb for what things are worth, in level-ups. They read any card's numbers, never its name. */
import type { CardId, Seat } from '../../rules/core/contract.ts';
import { at } from '../../rules/core/lists.ts';
import { encounterSize } from '../../rules/heroes-fall/cards/cards.ts';
import type { Catalogue } from '../../rules/heroes-fall/cards/catalogue.ts';
import { levelsOf } from '../../rules/heroes-fall/engine/board.ts';
import { addPowers, iconCount, type Powers, powers } from '../../rules/heroes-fall/engine/powers.ts';
import type { Board, Member } from '../../rules/heroes-fall/engine/state.ts';
import { highest } from '../../rules/heroes-fall/engine/verdict.ts';

/** An unknown card from the deck. */
export const FRESH_CARD = 0.3;
/** The usual highest power of an encounter, for each card in it. */
const TEST_PER_CARD = 1.35;
const COMFORTABLE_HAND = 5;
/** Bosses punish heroes left at level 1, which matters more as the party grows. */
const SEASONING = 0.015;
const RELIC_ABILITY = 0.12;

export function cardWorth(cards: Catalogue, card: CardId): number {
  const { kind, powers: icons } = cards(card);
  if (kind === 'boss') return 0.85;
  if (kind === 'trap') return 0.22;
  if (kind === 'relic') return 0.2;
  return 0.06 + 0.05 * highest(icons) + 0.03 * iconCount(icons);
}

/** The icons that a party has without spending a card. */
export function standingPowers(cards: Catalogue, members: readonly Member[]): Powers {
  const total = powers();
  for (const { hero, level, relic } of members) {
    addPowers(total, at(cards(hero).levels, level - 1));
    if (relic !== null) addPowers(total, cards(relic).powers);
  }
  return total;
}

/** About how many of the three kinds of encounter these totals beat, from 0 to 3. */
export function readiness({ strength, agility, magic }: Powers, players: number): number {
  const test = TEST_PER_CARD * encounterSize(players);
  return logistic(strength - test) + logistic(agility - test) + logistic(magic - test);
}

/** A smooth step from 0 to 1, for the chance that a lead of this much holds. */
export function logistic(lead: number): number {
  return 1 / (1 + Math.exp(-lead / 2));
}

/** Cards are cheaper to spend from a hand that is too big to use up. */
export function scarcity(handSize: number): number {
  return Math.min(1, COMFORTABLE_HAND / Math.max(1, handSize));
}

function readinessWith(cards: Catalogue, board: Board, seat: Seat, hero: CardId, change: Partial<Member>): number {
  const members = at(board.parties, seat).members.map((each) => (each.hero === hero ? { ...each, ...change } : each));
  return readiness(standingPowers(cards, members), board.parties.length);
}

/** The best gain per level on the way up, since a hero's later lines may be the bigger steps. */
export function levelGain(cards: Catalogue, board: Board, seat: Seat, { hero, level }: Member): number {
  const now = readinessWith(cards, board, seat, hero, {});
  let best = Number.NEGATIVE_INFINITY;
  for (let next = level + 1; next <= cards(hero).levels.length; next++) {
    best = Math.max(best, (readinessWith(cards, board, seat, hero, { level: next }) - now) / (next - level));
  }
  return best + (level === 1 ? SEASONING * levelsOf(at(board.parties, seat)) : 0);
}

export function relicGain(cards: Catalogue, board: Board, seat: Seat, { hero, relic }: Member, card: CardId): number {
  const abilities = cards(card).card.abilities.length - (relic === null ? 0 : cards(relic).card.abilities.length);
  const icons = readinessWith(cards, board, seat, hero, { relic: card }) - readinessWith(cards, board, seat, hero, {});
  return icons + RELIC_ABILITY * abilities;
}
