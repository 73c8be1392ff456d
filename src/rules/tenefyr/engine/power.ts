/** What a turn's cards add up to. Every count is made once all are played, so their order never matters. */
import { at } from '../../core/lists.ts';
import { type Ability, type EnemyRule, MIN_HEROES } from '../cards/cards.ts';
import type { Enemy, Playable } from '../cards/catalogue.ts';
import { HAND_SIZE } from './expedition.ts';

/** All that a turn's power depends on, beside its cards. */
export interface Situation {
  /** The hero card's name. */
  readonly hero: string;
  readonly rule: EnemyRule | undefined;
  readonly isFirst: boolean;
  readonly isLast: boolean;
  readonly redraws: number;
  readonly rally: number;
}

export function strengthAgainst({ strength }: Enemy, heroes: number): number {
  return at(strength, heroes - MIN_HEROES);
}

export function handSize(rule: EnemyRule | undefined, isFirst: boolean): number {
  return rule?.type === 'hand' || (rule?.type === 'ambush' && isFirst) ? rule.amount : HAND_SIZE;
}

/** What one redraw adds to the enemy's strength. */
export function redrawCost(rule: EnemyRule | undefined): number {
  return rule?.type === 'enrage' ? rule.amount : 0;
}

/** How much of an ability that is not about its own power a card brings to this fight. */
export function amountOf(
  type: 'draw' | 'rally' | 'recover' | 'heal',
  { ability }: Playable,
  rule: EnemyRule | undefined,
): number {
  return ability !== undefined && ability.type === type && rule?.type !== 'silence' ? ability.amount : 0;
}

function zerosIn(cards: readonly Playable[]): number {
  let zeros = 0;
  for (const card of cards) if (card.power === 0) zeros++;
  return zeros;
}

function bonusOf(ability: Ability, cards: readonly Playable[], situation: Situation): number {
  switch (ability.type) {
    case 'combo':
      return ability.amount * (cards.length - 1);
    case 'salvage':
      return ability.amount * zerosIn(cards);
    case 'echo':
      return cards.reduce((best, { power }) => Math.max(best, power), 0);
    case 'lead':
      return situation.isFirst ? ability.amount : 0;
    case 'finish':
      return situation.isLast ? ability.amount : 0;
    case 'steady':
      return situation.redraws === 0 ? ability.amount : 0;
    case 'gambit':
      return ability.amount * situation.redraws;
    case 'bonus':
      return situation.hero === ability.hero ? ability.amount : 0;
    case 'draw':
    case 'recover':
    case 'heal':
    case 'rally':
      return 0;
  }
}

/** What one of the cards adds. */
export function cardPower({ power, ability }: Playable, cards: readonly Playable[], situation: Situation): number {
  const { rule } = situation;
  if (rule?.type === 'ward' && power <= rule.amount) return 0;
  const sum = ability === undefined || rule?.type === 'silence' ? power : power + bonusOf(ability, cards, situation);
  return rule?.type === 'cap' ? Math.min(sum, rule.amount) : sum;
}

/** What the enemy's rule takes from the turn as a whole. */
export function penalty(cards: readonly Playable[], rule: EnemyRule | undefined): number {
  if (rule?.type === 'armour') return rule.amount;
  return rule?.type === 'curse' ? rule.amount * zerosIn(cards) : 0;
}

/** Never below 0, and nothing at all from a hero with no cards to play. */
export function turnPower(cards: readonly Playable[], situation: Situation): number {
  if (cards.length === 0) return 0;
  let sum = situation.rally - penalty(cards, situation.rule);
  for (const card of cards) sum += cardPower(card, cards, situation);
  return Math.max(0, sum);
}
