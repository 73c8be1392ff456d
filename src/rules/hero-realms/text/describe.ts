/** Events in words. */
import type { CardId, Seat } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import { capitalised, listed } from '../../core/words.ts';
import type { Catalogue } from '../cards/catalogue.ts';
import type { Event, Source } from '../engine/events.ts';
import { bodyName, type Options, sideOf, sidesOf, turnName, verdictOf } from '../engine/formats.ts';
import { OTHER_CARD } from '../engine/market.ts';
import type { TableEvent } from '../table/events.ts';
import { cardsInWords, describeEffect } from './wording.ts';

const DESTINATIONS = {
  discard: '',
  deck: ', and puts it on top of their deck',
  hand: ', and takes it into their hand',
};

const DELIVERIES = {
  'next-card-to-top': ['card', 'on top of their deck'],
  'next-action-to-top': ['action', 'on top of their deck'],
  'next-card-to-hand': ['card', 'into their hand'],
};

export function cardName(cards: Catalogue, card: CardId): string {
  return card === OTHER_CARD ? 'a card from another set' : cards.nameOf(card);
}

export function describe(cards: Catalogue, event: Event | TableEvent, options: Options): string | undefined {
  const name = (seat: Seat): string => at(options.names, seat);
  const sourceName = ({ card, slot }: Source): string =>
    cards.nameOf(card) + (slot === 'ally' ? '’s ally ability' : '');
  const card = 'card' in event && event.card !== undefined ? cardName(cards, event.card) : '';
  switch (event.type) {
    case 'moved':
    case 'spent':
    case 'used':
    case 'allied':
    case 'owed':
    case 'delivered':
    case 'swept':
    case 'attacked':
    case 'market-opened':
      return undefined;
    case 'wounded':
      return `${event.amount} damage to ${bodyName(options, event.seat)}: ${event.from} → ${event.to}.`;
    case 'healed':
      return `${event.amount} health to ${bodyName(options, event.seat)}: ${event.from} → ${event.to}.`;
    case 'health-set':
      return `${bodyName(options, event.seat)}: health set to ${event.to}.`;
    case 'turn-passed':
    case 'turn-resumed':
      return event.isSaid ? `It is ${turnName(options, event.seat)}.` : undefined;
    case 'pool-changed':
      return `${bodyName(options, event.seat)}’s ${event.pool}: ${event.from} → ${event.to}.`;
    case 'strict-set':
      return event.isStrict ? 'A turn now lasts until it is ended.' : 'Turns now follow from what is entered.';
    case 'fell':
      return verdictOf({ ...options, health: [...event.health] }) ?? `${name(event.seat)} is out.`;
    case 'rewarded':
      return `${name(event.seat)}, their hunter, gains ${event.amount} health, draws a card and now hunts ${name(event.prey)}.`;
    case 'eliminated':
      return `${name(event.seat)}’s cards leave the game.`;
    case 'turn-began':
      return `Turn ${event.turn}: ${at(sidesOf(options), sideOf(options.format, event.seat)).name}.`;
    case 'handed-over':
      return `${name(event.seat)} hands over to ${name(event.to)}.`;
    case 'played':
      return `${name(event.seat)} plays ${card}.`;
    case 'gained':
      return `${sourceName(event.source)} gives ${event.amount} ${event.kind}.`;
    case 'skipped':
      return `${sourceName(event.source)} finds no way to ${describeEffect(event.effect)}.`;
    case 'promised': {
      const [what, where] = DELIVERIES[event.delivery];
      return `The next ${what} that ${name(event.seat)} buys goes ${where}.`;
    }
    case 'bought':
      return `${name(event.seat)} buys ${card} for ${event.cost}${event.isPooled ? ' with pooled gold' : ''}${DESTINATIONS[event.to]}.`;
    case 'took':
      return `${name(event.seat)} buys ${card}.`;
    case 'revealed':
      return `${event.card === OTHER_CARD ? capitalised(card) : card} comes into the market.`;
    case 'put-back':
      return `The market did not have ${card} after all.`;
    case 'discarded':
      return `${name(event.seat)} discards ${card}.`;
    case 'recalled':
      return `${name(event.seat)} puts ${card} on top of their deck.`;
    case 'sacrificed':
      return `${name(event.seat)} sacrifices ${card}${event.isStacked ? ', which goes back on its stack' : ''}.`;
    case 'forced':
      return `${sourceName(event.source)} makes ${name(event.victim)} discard ${cardsInWords(event.count)} as their turn begins.`;
    case 'stunned':
      return typeof event.by === 'number'
        ? `${name(event.seat)} spends ${event.by} combat to stun ${name(event.owner)}’s ${card}.`
        : `${sourceName(event.by)} stuns ${name(event.owner)}’s ${card}.`;
    case 'prepared':
      return `${sourceName(event.source)} prepares ${card}.`;
    case 'gave':
      return `${name(event.seat)} pays ${event.cost} gold to pass ${card} to ${name(event.to)}.`;
    case 'bequeathed':
      return `${name(event.seat)} leaves ${card} to ${name(event.to)}.`;
    case 'reshuffled':
      return `${name(event.seat)} shuffles their discard pile into a new deck.`;
    case 'cleared': {
      const lost = (['gold', 'combat'] as const).flatMap((pool) => (event[pool] > 0 ? `${event[pool]} ${pool}` : []));
      return lost.length > 0 ? `${name(event.seat)} loses ${listed(lost)} unspent.` : undefined;
    }
    case 'drew':
      return `${name(event.seat)} draws ${event.cards ? listed(event.cards.map(cards.nameOf)) : cardsInWords(event.count)}.`;
  }
}
