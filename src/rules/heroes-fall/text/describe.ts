/** Events in words. */
import type { Seat } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import { capitalised, counted, listed, signed } from '../../core/words.ts';
import { type Ability, type Effect, HAND_SIZE } from '../cards/cards.ts';
import type { Catalogue } from '../cards/catalogue.ts';
import type { Event, Source } from '../engine/events.ts';
import { type Powers, powersText } from '../engine/powers.ts';
import { highest, isWin, testedText } from '../engine/verdict.ts';
import type { Entered, TableEvent } from '../table/events.ts';
import { wordingOf } from './wording.ts';

export function describe(cards: Catalogue, event: Event | TableEvent, names: readonly string[]): string | undefined {
  const name = (seat: Seat): string => at(names, seat);
  switch (event.type) {
    case 'moved':
    case 'sprang':
    case 'declaring-began':
    case 'play-round-began':
    case 'turn-began':
    case 'turn-ended':
    case 'judged':
    case 'reached-full-level':
    case 'cleared':
    case 'cover-slid':
    case 'level-gained':
    case 'levelling-began':
      return undefined;
    case 'declared':
    case 'encounter-set':
    case 'party-set':
    case 'bonus-set':
    case 'party-changed':
    case 'bonus-changed':
    case 'bookkeeping-set':
    case 'levels-set':
    case 'hero-level-set':
    case 'activated':
    case 'boss-set':
    case 'level-placed':
      return `${enteredText(cards, event, names)}.`;
    case 'recruited':
      return `${cards(event.hero).name} joins ${name(event.seat)}.`;
    case 'levelled': {
      const line = at(cards(event.hero).levels, event.level - 1);
      return `${name(event.seat)}’s ${cards(event.hero).name} reaches level ${event.level}: ${powersText(line)}.`;
    }
    case 'went-first':
      return `${name(event.seat)} goes first.`;
    case 'encounter-began':
      return `Encounter ${event.round}: ${name(event.seat)} is active.`;
    case 'encounter-called':
      return `Encounter ${event.round}: ${name(event.seat)} reveals ${counted(event.size, 'card')}.`;
    case 'revealed':
      return `${cards(event.card).name} is revealed.`;
    case 'drew':
      return `${name(event.seat)} draws ${event.card === undefined ? 'a card' : cards(event.card).name}.`;
    case 'discarded':
      return `${name(event.seat)} discards ${cards(event.card).name}.`;
    case 'reshuffled':
      return 'The discards are shuffled into a new deck.';
    case 'ran-dry':
      return `The dungeon has run dry: everyone discards down to ${HAND_SIZE}.`;
    case 'nobody-fought':
      return 'Nobody fights, so the encounter is discarded.';
    case 'allied': {
      const icons = event.isBanned ? ', whose icons do not count' : `: ${powersText(cards(event.card).powers)}`;
      return `${name(event.seat)} allies with ${cards(event.card).name}${icons}.`;
    }
    case 'trap-played': {
      const { kind, asFoe } = cards(event.card);
      return `${name(event.seat)} plays ${cards(event.card).name}${asFoe ? `: ${wordingOf(kind, asFoe).text}` : '.'}`;
    }
    case 'unleashed':
      return `${name(event.seat)} unleashes ${cards(event.card).name} into the encounter.`;
    case 'equipped': {
      const loss = event.replaced === null ? '' : `, discarding ${cards(event.replaced).name}`;
      return `${name(event.seat)} equips ${cards(event.hero).name} with ${cards(event.card).name}${loss}.`;
    }
    case 'used': {
      const { kind, whileUsed } = cards(event.card);
      const cost = event.pay === undefined ? '' : ` by discarding ${cards(event.pay).name}`;
      return `${name(event.seat)} uses ${cards(event.card).name}${cost}${whileUsed ? `: ${wordingOf(kind, whileUsed).text}` : '.'}`;
    }
    case 'passed':
      return `${name(event.seat)} passes.`;
    case 'triggered':
    case 'fizzled': {
      const { card, owner } = event.source;
      const ability = abilityOf(cards, event.source);
      const result = event.type === 'triggered' ? wordingOf(cards(card).kind, ability).text : lackOf(ability.effect);
      return `${cards(card).name}${owner === undefined ? '' : `, for ${name(owner)}`}: ${result}`;
    }
    case 'banished':
      return `${cards(event.by).name} sends ${cards(event.card).name} to the discard pile.`;
    case 'took':
      return `${name(event.seat)} takes ${cards(event.card).name}.`;
    case 'warded':
      return `${cards(event.trap).name} passes ${listed(event.seats.map(name))} by.`;
    case 'had-no-ally':
      return `${listed(event.seats.map(name))} ${event.seats.length === 1 ? 'has' : 'have'} no ally to discard.`;
    case 'could-not-discard':
      return `${name(event.seat)} has no card left to discard.`;
    case 'could-not-draw':
      return `There is no card left for ${name(event.seat)} to draw.`;
    case 'could-not-reveal':
      return 'There is no card left to reveal.';
    case 'fought':
      return `${name(event.seat)} ${resultText(event.margin, event.encounter)}.`;
    case 'relics-ordered':
      return event.seats.length > 1 ? `Relics go to ${event.seats.map(name).join(', then ')}.` : undefined;
    case 'claimed':
      return `${name(event.seat)} claims ${cards(event.card).name}.`;
    case 'left-relics':
      return `${name(event.seat)} takes no relic.`;
    case 'won':
      if (event.by === 'levels') return `${name(event.seat)} brings every hero to full level and wins.`;
      return event.isTied
        ? `${name(event.seat)} defeats the boss and wins, as the nearest to the active player in a tie.`
        : `${name(event.seat)} defeats the boss by ${event.margin} and wins.`;
  }
}

/** What was entered at the table, which is both its label and its line. */
export function enteredText(cards: Catalogue, event: Entered, names: readonly string[]): string {
  const name = 'seat' in event ? at(names, event.seat) : '';
  switch (event.type) {
    case 'encounter-set':
      return `${event.amount} ${capitalised(event.power)} in the encounter`;
    case 'party-set':
      return `${name}’s party has ${event.amount} ${capitalised(event.power)}`;
    case 'bonus-set':
      return `${name} has ${signed(event.amount)} ${capitalised(event.power)} this encounter`;
    case 'party-changed':
      return `${name} ${signed(event.amount)} ${capitalised(event.power)} for good`;
    case 'bonus-changed':
      return `${name} ${signed(event.amount)} ${capitalised(event.power)}`;
    case 'bookkeeping-set':
      return event.isQuick ? 'Quick bookkeeping' : 'Full bookkeeping';
    case 'levels-set':
      return `${name} has gained ${counted(event.levels, 'level')}`;
    case 'hero-level-set':
      return `${name}’s ${cards(event.hero).name} is level ${event.level}`;
    case 'declared':
      return `${name} ${event.stance}s`;
    case 'activated':
      return `${name} is active`;
    case 'boss-set':
      return event.isPresent ? 'A boss is here' : 'No boss is here';
    case 'level-placed':
      if (event.gains) return `${name} levels up: ${powersText(event.gains)}`;
      return `${name} levels up${event.hero === undefined ? '' : ` ${cards(event.hero).name}`}`;
  }
}

function abilityOf(cards: Catalogue, { card, timing }: Source): Ability {
  const ability = cards(card).card.abilities.find((each) => each.timing === timing);
  if (!ability) throw new RangeError(`${card} has no "${timing}" ability`);
  return ability;
}

/** What an ability that came to nothing was looking for. */
function lackOf(effect: Effect): string {
  switch (effect.kind) {
    case 'banish':
    case 'snatch':
      return `There is no ${effect.what} in the encounter.`;
    case 'recover':
      return `There is no ${effect.what} in the discard pile.`;
    case 'rout':
      return 'It finds no ally to discard.';
    default:
      return 'It affects nobody.';
  }
}

function resultText(margin: number, encounter: Powers): string {
  const toBeat = highest(encounter);
  const sum = `${toBeat + margin} against ${toBeat} ${testedText(encounter)}`;
  if (margin === 0) return `falls short: ${sum}, and equal is not enough`;
  return isWin(margin) ? `wins by ${margin}: ${sum}` : `falls short: ${sum}`;
}
