/** A card's words, made from its effects. */
import { plainLinesOf } from '../../core/markup.ts';
import { capitalised, listed } from '../../core/words.ts';
import {
  type Ability,
  type Card,
  type Clause,
  type Count,
  type Effect,
  type Gain,
  isGain,
  type Option,
  SLOTS,
  type Slot,
} from '../cards/cards.ts';
import { KEYWORDS } from '../cards/symbols.ts';

export function cardsInWords(count: number): string {
  return count === 1 ? 'a card' : `${count} cards`;
}

function describeCount(per: Count): string {
  const kind = per.replace('other ', '');
  if (per === 'champion') return 'champion you have';
  return kind === 'champion' || kind === 'guard'
    ? `${per} you have`
    : `other ${capitalised(kind)} card you have in play`;
}

/** "5 combat", and whatever follows it: ", plus 2 for each champion you have". */
export function partsOfGain({ kind, amount, bonus }: Gain): [figure: string, bonus: string] {
  if (!bonus) return [`${amount} ${kind}`, ''];
  const each = ` for each ${describeCount(bonus.per)}`;
  return amount === 0 ? [`${bonus.amount} ${kind}`, each] : [`${amount} ${kind}`, `, plus ${bonus.amount}${each}`];
}

function describeGain(gain: Gain): string {
  return partsOfGain(gain).join('');
}

/** An order in lower case: "draw a card". `isOptional` turns "2 cards" into "up to 2 cards" where fewer will do. */
export function describeEffect(effect: Effect, isOptional = false): string {
  const upTo = (amount: number): string => (isOptional && amount > 1 ? `up to ${amount} cards` : cardsInWords(amount));
  switch (effect.kind) {
    case 'gold':
    case 'combat':
    case 'health':
      return `gain ${describeGain(effect)}`;
    case 'draw':
    case 'discard':
      return `${effect.kind} ${cardsInWords(effect.amount)}`;
    case 'loot':
      return `draw ${upTo(effect.amount)}, then discard ${effect.amount === 1 ? 'one' : 'as many'}`;
    case 'cull':
      return `sacrifice ${upTo(effect.amount)} from your hand or discard pile`;
    case 'opp-discard':
      return `make an opponent discard ${cardsInWords(effect.amount)}`;
    case 'stun':
      return 'stun an enemy champion';
    case 'prepare':
      return 'prepare one of your champions';
    case 'recall-card':
      return 'move a card from your discard pile to the top of your deck';
    case 'recall-champion':
      return 'move a champion from your discard pile to the top of your deck';
    case 'next-card-to-top':
      return 'send the next card you buy this turn to the top of your deck';
    case 'next-action-to-top':
      return 'send the next action you buy this turn to the top of your deck';
    case 'next-card-to-hand':
      return 'take the next card you buy this turn into your hand';
  }
}

export function describeClause({ may, effect, reward }: Clause): string {
  const order = describeEffect(effect, may);
  const sentence = may ? `You may ${order}.` : `${capitalised(order)}.`;
  return reward ? `${sentence} If you do, ${describeEffect(reward)}.` : sentence;
}

/** The fixed gains that an option opens with, which a face can show as symbols, and the clauses after them. */
export function splitOption(option: Option): { gains: Gain[]; rest: Clause[] } {
  const gains: Gain[] = [];
  for (const { may, effect, reward } of option) {
    if (may || reward || !isGain(effect) || effect.bonus) break;
    gains.push(effect);
  }
  return { gains, rest: option.slice(gains.length) };
}

export function describeOption(option: Option): string {
  const { gains, rest } = splitOption(option);
  const opening = gains.length > 0 ? [`Gain ${listed(gains.map(describeGain))}.`] : [];
  return [...opening, ...rest.map(describeClause)].join(' ');
}

export function describeAbility(ability: Ability): string {
  return ability.map(describeOption).join(' Or instead: ');
}

/** What comes before an ability: "Expend", "Wild ally". An action's or item's own ability has nothing. */
export function headingOf({ type, faction }: Card, slot: Slot): string {
  if (slot === 'primary') return type === 'champion' ? 'Expend' : '';
  return slot === 'ally' ? capitalised(`${faction ?? ''} ally`.trim()) : 'Sacrifice';
}

/** "Wild champion", "Item". */
export function kindOf({ faction, type }: Card): string {
  return capitalised(faction ? `${faction} ${type}` : type);
}

/** One line for each ability, then any words of the designer's. */
export function describeCard(card: Card): string[] {
  const lines = SLOTS.flatMap((slot) => {
    const ability = card[slot];
    const heading = headingOf(card, slot);
    return ability ? `${heading && `${heading}: `}${describeAbility(ability)}` : [];
  });
  return [...lines, ...[card.wording, card.text].flatMap((words) => plainLinesOf(words, KEYWORDS))];
}

/** All there is to know about a card, for someone who cannot see it. */
export function readAloud(card: Card): string {
  const facts = [
    kindOf(card),
    ...(card.cost === undefined ? [] : [`costs ${card.cost} gold`]),
    ...(card.defense === undefined ? [] : [`defense ${card.defense}`]),
    ...(card.guard ? ['guard'] : []),
  ];
  return [`${facts.join(', ')}.`, ...describeCard(card)].join(' ');
}

/** "Arkus" for "Arkus, Imperial Dragon", where room is short. */
export function shortName(name: string): string {
  return name.split(',')[0] || name;
}
