/** The veteran's choices between fights: where to go, when to turn back and who gets a reward. */
import type { CardId } from '../../rules/core/contract.ts';
import { at, sumBy } from '../../rules/core/lists.ts';
import type { RewardCard } from '../../rules/tenefyr/cards/cards.ts';
import type { Catalogue } from '../../rules/tenefyr/cards/catalogue.ts';
import { HAND_SIZE, levelOf } from '../../rules/tenefyr/engine/expedition.ts';
import { strengthAgainst } from '../../rules/tenefyr/engine/power.ts';
import { fightOf, type Hero, type Tenefyr } from '../../rules/tenefyr/engine/state.ts';
import { rewardAt, weakestBasics } from '../../rules/tenefyr/engine/village.ts';
import {
  addTurn,
  chanceOfReaching,
  forecast,
  handsAllowed,
  partyForecast,
  type Spread,
  situationFor,
} from './forecast.ts';

/** An enemy with a rule is about this much harder than its number. */
const RULE_FACTOR = 1.2;
/** The least chance of winning for which it is worth meeting another enemy. */
const NERVE = 0.4;
/** What a step of the track is worth, in cards of loot. */
const STEP_IN_LOOT = 2;

/** The strength of a face-down enemy of a site, and the power of its loot. */
function unseenAt(cards: Catalogue, state: Tenefyr, site: number): Spread & { loot: number } {
  const pile = at(state.unseen, levelOf(site) - 1);
  let sum = 0;
  let squares = 0;
  let loot = 0;
  for (const id of pile) {
    const enemy = cards.enemy(id);
    const strength = strengthAgainst(enemy, state.heroes.length) * (enemy.rule ? RULE_FACTOR : 1);
    sum += strength;
    squares += strength * strength;
    loot += lootWorth(cards, id);
  }
  const count = Math.max(1, pile.length);
  return { mean: sum / count, variance: Math.max(0, squares / count - (sum / count) ** 2), loot: loot / count };
}

function lootWorth(cards: Catalogue, id: CardId): number {
  const { power, ability } = cards.playable(id);
  return ability ? power + 1 : power;
}

function chanceAgainst(party: Spread, enemy: Spread): number {
  return chanceOfReaching({ mean: party.mean, variance: party.variance + enemy.variance }, enemy.mean);
}

/** A rule of thumb for beating the next, face-down enemy of the dungeon that the party is in. */
function chanceOnward(cards: Catalogue, state: Tenefyr): number {
  return chanceAgainst(partyForecast(cards, state, undefined, 0, 0), unseenAt(cards, state, fightOf(state).site));
}

export function shouldGoOn(cards: Catalogue, state: Tenefyr): boolean {
  // From the last step, a lost fight costs no more than a retreat.
  if (state.steps <= 1 && !state.suddenDeath) return true;
  const rewardIsNext = at(state.sites, fightOf(state).site).left === 1;
  return chanceOnward(cards, state) > (state.suddenDeath ? 0.97 : NERVE - (rewardIsNext ? 0.15 : 0));
}

function rewardWorth({ boon: { type, amount } }: RewardCard, heroes: number, average: number, step: number): number {
  switch (type) {
    case 'thin':
      return amount * average;
    case 'purge':
      return amount * average * heroes;
    case 'delay':
      return amount * step;
    case 'treasure':
      return amount - average;
  }
}

/** Scores a dungeon by how much a trip to it is likely to add to the decks. */
export function tripScorer(cards: Catalogue, state: Tenefyr): (site: number) => number {
  const { heroes } = state;
  const hand = { mean: 0, variance: 0, hands: 0 };
  heroes.forEach((hero, place) => {
    const own = forecast(cards, hero.deck, situationFor(cards, hero, undefined, place, heroes.length));
    hand.mean += own.mean / heroes.length;
    hand.variance += own.variance / heroes.length;
    hand.hands += own.hands / heroes.length;
  });
  const average = hand.mean / HAND_SIZE;
  const step = STEP_IN_LOOT * (average + 1);
  const lossPrice = state.suddenDeath ? 20 * step : Math.min(1, state.steps - 1) * step;
  const handsUsedOn = (strength: number): number =>
    Math.min(handsAllowed(state, undefined), 1.1 * (strength / (hand.mean * heroes.length + 1)) ** 1.5);

  return (site) => {
    const { enemy, left } = at(state.sites, site);
    const reward = rewardAt(cards, state, site);
    if (enemy === null || !reward) return Number.NEGATIVE_INFINITY;
    const top = cards.enemy(enemy);
    const strength =
      strengthAgainst(top, heroes.length) +
      (top.rule?.type === 'chaos' ? top.rule.amount * average * heroes.length : 0);
    const unseen = unseenAt(cards, state, site);
    let reach = chanceOfReaching(partyForecast(cards, state, top.rule, 0, 0), strength);
    let score = reach * (lootWorth(cards, enemy) - average) - (1 - reach) * lossPrice;
    let hands = hand.hands - handsUsedOn(strength * (top.rule ? RULE_FACTOR : 1));

    for (let fights = 1; fights < left; fights++) {
      const party = { mean: 1, variance: 0 };
      for (const _ of heroes) addTurn(party, hand, Math.min(hands, handsAllowed(state, undefined)));
      if (hands < 1) party.mean *= Math.max(0, hands);
      const chance = chanceAgainst(party, unseen);
      if (chance < NERVE && lossPrice > 0) return score;
      score += reach * (chance * (unseen.loot - average) - (1 - chance) * lossPrice);
      reach *= chance;
      hands -= handsUsedOn(unseen.mean);
    }
    return score + reach * rewardWorth(reward, heroes.length, average, step);
  };
}

/** How much a reward would raise a hero's average card. */
export function rewardGain(cards: Catalogue, hero: Hero, { id, boon }: RewardCard): number {
  const worth = (ids: readonly CardId[]): number => sumBy(ids, (card) => lootWorth(cards, card));
  const owned = [...hero.deck, ...hero.discard];
  const thinned = boon.type === 'treasure' ? [] : weakestBasics(cards, hero, boon.amount);
  const gained = boon.type === 'treasure' ? [id] : [];
  const size = owned.length + gained.length - thinned.length;
  // Four stages take twelve cards, so a deck below that is as weak as if it were padded with 0s.
  return (
    (worth(owned) + worth(gained) - worth(thinned)) / Math.max(13, size) - worth(owned) / Math.max(13, owned.length)
  );
}
