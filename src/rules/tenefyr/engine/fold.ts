/** Moves a view on by one event. */
import type { CardId } from '../../core/contract.ts';
import { at, remove } from '../../core/lists.ts';
import type { Event, Place } from './events.ts';
import { BOSS } from './expedition.ts';
import { fightOf, newFight, newTurn, shuffleIn, type Tenefyr, turnOf } from './state.ts';

export function fold(view: Tenefyr, event: Event): void {
  switch (event.type) {
    case 'moved':
      take(view, event.card, event.from);
      put(view, event.card, event.to);
      break;
    case 'phase-began':
      view.step = event.phase;
      break;
    case 'entered':
      view.site = event.site;
      view.trips = event.trips;
      break;
    case 'fight-began':
      view.fight = newFight(event.site, event.enemy, event.strength);
      break;
    case 'forced':
    case 'enraged':
      fightOf(view).strength = event.strength;
      break;
    case 'turn-began':
      fightOf(view).turns.push(newTurn(event.seat));
      break;
    case 'redrew':
      turnOf(view).redraws++;
      break;
    case 'turn-ended':
      turnOf(view).power = event.power;
      fightOf(view).total = event.total;
      fightOf(view).rally = event.rally;
      break;
    case 'fight-ended':
      fightOf(view).result = event.victor === null ? 'lost' : 'won';
      break;
    case 'marker-passed':
      view.first = event.to;
      break;
    case 'looted':
      at(view.sites, event.site).left = event.left;
      break;
    case 'stage-broken':
      at(view.sites, BOSS).left = event.left;
      break;
    case 'delayed':
      view.steps = event.to;
      break;
    case 'returned':
      view.steps = event.to;
      view.site = null;
      break;
    case 'reshuffled':
      for (const hero of view.heroes) shuffleIn(hero, hero.discard.splice(0));
      break;
  }
}

function take(view: Tenefyr, card: CardId, from: Place): void {
  switch (from.zone) {
    case 'deck':
      remove(at(view.heroes, from.seat).deck, card);
      break;
    case 'hand':
      for (const turn of fightOf(view).turns) if (turn.seat === from.seat) remove(turn.cards, card);
      break;
    case 'discard':
      at(view.heroes, from.seat).discard.splice(from.index, 1);
      break;
    case 'skill':
      at(view.heroes, from.seat).skill = null;
      break;
    case 'enemy':
    case 'reward':
      at(view.sites, from.site)[from.zone] = null;
      break;
    case 'unseen':
      remove(at(view.unseen, from.level - 1), card);
      break;
    case 'spare-rewards':
      remove(at(view.spareRewards, from.level - 1), card);
      break;
  }
}

function put(view: Tenefyr, card: CardId, to: Place): void {
  switch (to.zone) {
    case 'deck':
      shuffleIn(at(view.heroes, to.seat), [card]);
      break;
    case 'hand':
      turnOf(view).cards.push(card);
      break;
    case 'discard':
      at(view.heroes, to.seat).discard.splice(to.index, 0, card);
      break;
    case 'skill':
      at(view.heroes, to.seat).skill = card;
      break;
    case 'enemy':
    case 'reward':
      at(view.sites, to.site)[to.zone] = card;
      break;
    case 'removed':
      view.removed.push(card);
      break;
  }
}
