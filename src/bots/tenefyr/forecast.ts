/** Quick, rough estimates of what decks can do. The exact odds are too slow to ask for at every move of a playout. */
import type { CardId } from '../../rules/core/contract.ts';
import { at } from '../../rules/core/lists.ts';
import type { EnemyRule } from '../../rules/tenefyr/cards/cards.ts';
import type { Catalogue, Playable } from '../../rules/tenefyr/cards/catalogue.ts';
import { seatAfter } from '../../rules/tenefyr/engine/expedition.ts';
import { amountOf, cardPower, handSize, type Situation } from '../../rules/tenefyr/engine/power.ts';
import type { Hero, Tenefyr } from '../../rules/tenefyr/engine/state.ts';

/** A total that is not yet known. */
export interface Spread {
  mean: number;
  variance: number;
}

/** One hand from a deck. */
export interface Forecast extends Spread {
  /** How many hands the deck holds. */
  hands: number;
}

/** Stands in for the hand that a card will be played with. */
const USUAL_HAND = [0, 1, 3].map(
  (power): Playable => ({ id: '', name: '', icon: '', kind: 'basic', power, ability: undefined }),
);

/** What a card is likely to add, leaving out its draws. */
export function worthOf(card: Playable, situation: Situation): number {
  const { rule } = situation;
  const curse = card.power === 0 && rule?.type === 'curse' ? rule.amount : 0;
  const rally = situation.isLast ? 0 : amountOf('rally', card, rule);
  return cardPower(card, USUAL_HAND, situation) + rally - curse;
}

export function situationFor(
  cards: Catalogue,
  hero: Hero,
  rule: EnemyRule | undefined,
  place: number,
  heroes: number,
): Situation {
  const name = cards.playable(hero.card).name;
  return { hero: name, rule, isFirst: place === 0, isLast: place === heroes - 1, redraws: 0, rally: 0 };
}

export function forecast(cards: Catalogue, deck: readonly CardId[], situation: Situation): Forecast {
  const { rule } = situation;
  const count = deck.length;
  if (count === 0) return { mean: 0, variance: 0, hands: 0 };
  let sum = 0;
  let squares = 0;
  let draws = 0;
  for (const id of deck) {
    const card = cards.playable(id);
    const worth = worthOf(card, situation);
    sum += worth;
    squares += worth * worth;
    draws += amountOf('draw', card, rule);
  }
  const full = Math.max(1, handSize(rule, situation.isFirst));
  const size = Math.min(count, full * (1 + draws / count));
  const mean = sum / count;
  const armour = rule?.type === 'armour' ? rule.amount : 0;
  return {
    mean: Math.max(0, size * mean - armour),
    variance: (size * Math.max(0, squares / count - mean * mean) * (count - size)) / Math.max(1, count - 1),
    hands: count / size,
  };
}

/** How many hands a hero may look at in one turn, were the deck endless. */
export function handsAllowed({ noRedraw }: Tenefyr, rule: EnemyRule | undefined): number {
  if (noRedraw) return 1;
  if (rule?.type === 'limit') return rule.amount + 1;
  return rule?.type === 'enrage' ? 1 + 1 / (1 + rule.amount) : Number.POSITIVE_INFINITY;
}

/** Adds a turn in which the hero may pick the best-looking of so many hands. */
export function addTurn(total: Spread, hand: Spread, hands: number): void {
  const choice = hands > 1 ? 1 - 1 / hands : 0;
  total.mean += hand.mean + choice * Math.sqrt(hand.variance);
  total.variance += hand.variance * (1 - choice / 2);
}

/** What an unused skill would add to a hand. */
export function skillWorth(cards: Catalogue, hero: Hero, hand: Forecast, situation: Situation): number {
  if (hero.skill === null) return 0;
  const skill = cards.playable(hero.skill);
  const draws = hand.hands > 1 ? amountOf('draw', skill, situation.rule) : 0;
  return worthOf(skill, situation) + (draws * hand.mean) / 3;
}

/** The logistic curve stands in for the normal one. */
export function chanceOfReaching({ mean, variance }: Spread, need: number): number {
  return 1 / (1 + Math.exp((-1.7 * (mean - need + 0.5)) / Math.sqrt(variance + 0.05)));
}

/** How much of their skills heroes are expected to put into any one fight. */
const SKILL_SHARE = 0.5;

/**
 * What the heroes from a place in the order onwards can add to a fight.
 *
 * @param spared The hands that each has used, or must hold back, for other fights.
 */
export function partyForecast(
  cards: Catalogue,
  state: Tenefyr,
  rule: EnemyRule | undefined,
  from: number,
  spared: number,
): Spread {
  const { heroes } = state;
  const total = { mean: 0, variance: 0 };
  const allowed = handsAllowed(state, rule);
  for (let place = from; place < heroes.length; place++) {
    const hero = at(heroes, seatAfter(state.first, place, heroes.length));
    const situation = situationFor(cards, hero, rule, place, heroes.length);
    const hand = forecast(cards, hero.deck, situation);
    addTurn(total, hand, Math.min(allowed, hand.hands - spared));
    total.mean += SKILL_SHARE * skillWorth(cards, hero, hand, situation);
  }
  return total;
}
