/** Events in words. */
import type { CardId, Seat } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import { listed } from '../../core/words.ts';
import type { Catalogue } from '../cards/catalogue.ts';
import type { Event } from '../engine/events.ts';
import { BOSS, dungeonName, ENEMIES, levelOf, stepsInWords } from '../engine/expedition.ts';
import type { Tenefyr } from '../engine/state.ts';
import type { TableEvent } from '../table/events.ts';
import type { Correction, Table } from '../table/state.ts';
import { describeRule } from './wording.ts';

const EXITS = { retreat: 'The party retreats', cleared: 'The party leaves', beaten: 'The party is driven out' };

export function defeatInWords(site: number): string {
  return site === BOSS ? 'One lost stage loses the game.' : 'With sudden death, one lost fight loses the game.';
}

export function correctionInWords(correction: Correction, names: readonly string[]): string {
  const { strength, steps, first, beaten = [], loot = [] } = correction;
  const parts = [
    strength !== undefined && `Strength ${strength}`,
    steps !== undefined && `Token ${stepsInWords(steps)}`,
    first !== undefined && `${at(names, first)} first`,
    ...beaten.map(({ site, count }) => `${count} beaten in ${site === BOSS ? 'the boss fight' : dungeonName(site)}`),
    ...loot.map(({ seat, count }) => `${at(names, seat)} has ${count} loot`),
  ];
  return parts.filter(Boolean).join(', ');
}

/** How far the token really went, as it stops at either end of the track. */
function journey(from: number, to: number): string {
  if (from === to) return `stays ${stepsInWords(to)}`;
  return `moves ${to > from ? `back ${to - from}` : from - to} and is ${stepsInWords(to)}`;
}

export function describe(event: Event | TableEvent, view: Tenefyr | Table, cards: Catalogue): string | undefined {
  const names = 'names' in view ? view.names : view.heroes.map((hero) => hero.name);
  const boss = 'boss' in view ? view.boss : 'boss';
  const name = (seat: Seat): string => at(names, seat);
  const cardName = (card: CardId): string => cards.playable(card).name;
  switch (event.type) {
    case 'moved':
    case 'phase-began':
    case 'turn-began':
    case 'fight-ended':
    case 'marker-passed':
      return undefined;

    case 'entered':
      return event.site === BOSS
        ? `The party faces the ${boss}. There is no way back.`
        : `The party enters dungeon ${dungeonName(event.site)}.`;
    case 'went-on':
      return 'The party goes on without reshuffling.';
    case 'fell-short':
      return `Every hero has had a turn, and the party is ${event.short} short.`;
    case 'returned':
      return `${EXITS[event.exit]}: the token ${journey(event.from, event.to)}.`;
    case 'summoned':
      return `${event.isOnSkull ? 'The token is on the skull' : 'Every dungeon is cleared'}, so the boss must be fought now.`;
    case 'defeated':
      return defeatInWords(event.site);

    case 'revealed':
      return `Dungeon ${dungeonName(event.site)} now shows ${cards.enemy(event.card).name}.`;
    case 'fight-began':
      return `${cards.enemy(event.enemy).name} has strength ${event.strength} against ${names.length} heroes.`;
    case 'rule-imposed':
      return describeRule(event.enemyRule);
    case 'forced':
      return `${name(event.seat)} must discard ${cardName(event.card)}${event.added > 0 ? `: the strength rises to ${event.strength}` : ''}.`;
    case 'redrew':
      return `${name(event.seat)} discards ${listed(event.cards.map(cardName))} to redraw.`;
    case 'enraged':
      return `The redraw raises the strength to ${event.strength}.`;
    case 'skill-used':
      return `${name(event.seat)} uses ${cardName(event.card)}, once a trip.`;
    case 'drew-extra':
      return `${name(event.seat)} draws ${cardName(event.card)} and must play it.`;
    case 'turn-ended':
      return event.cards.length === 0
        ? `${name(event.seat)} has no cards left and adds 0.`
        : `${name(event.seat)} adds ${event.power} with ${listed(event.cards.map(cardName))}, making ${event.total} of ${event.strength}.`;
    case 'recovered':
      return `${name(event.seat)} recovers ${cardName(event.card)}.`;
    case 'looted':
      return `${name(event.seat)} deals the final blow and takes ${cardName(event.card)}.`;
    case 'stage-broken':
      return `${name(event.seat)} breaks stage ${ENEMIES - event.left} of ${ENEMIES}.`;
    case 'boss-fell':
      return `All four stages are beaten: the ${boss} falls.`;
    case 'cleared':
      return `The dungeon is cleared, which earns ${cards.card(event.reward).name}.`;
    case 'took-treasure':
      return `${name(event.seat)} takes ${cardName(event.card)}.`;
    case 'thinned':
      return `${name(event.seat)} removes ${listed(event.cards.map(cardName)) || 'nothing'}.`;
    case 'delayed':
      return `The token ${journey(event.from, event.to)}.`;
    case 'reshuffled':
      return 'Every hero reshuffles, and every skill is ready again.';

    case 'strength-set':
      return `The enemy has strength ${event.strength}.`;
    case 'hand-added':
      return `${name(event.seat)} adds ${event.power}, making ${event.total} of ${event.strength}.`;
    case 'card-won':
      if (event.seat === null) return 'The enemy falls, and the final blow takes the card.';
      return `${name(event.seat)} deals the final blow and takes the card.`;
    case 'credited':
      return `${name(event.seat)} dealt the final blow, and has the card.`;
    case 'stage-won':
      return `${event.seat === null ? 'The party' : name(event.seat)} breaks stage ${event.beaten} of ${ENEMIES}. Do not reshuffle.`;
    case 'reward-due':
      return `Dungeon ${dungeonName(event.site)} is cleared: take its level ${levelOf(event.site)} reward.`;
    case 'reshuffle-due':
      return 'Everyone shuffles their deck and discards together.';
    case 'corrected':
      return `Corrected: ${correctionInWords(event.correction, names)}.`;
  }
}
