/** The end of a fight: the played cards, the first-player marker, recoveries and the loot. */
import type { CardId, Emit, Seat } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import type { Catalogue } from '../cards/catalogue.ts';
import { beginPhase, defeated, discarded, type Event, moved } from './events.ts';
import { BOSS, lossEndsGame, seatAfter } from './expedition.ts';
import { amountOf } from './power.ts';
import { type Fight, fightOf, shuffleIn, type Tenefyr, type Turn, turnOf } from './state.ts';
import { clearDungeon, leave } from './village.ts';

export function endFight(cards: Catalogue, state: Tenefyr, emit?: Emit<Event>): void {
  const fight = fightOf(state);
  const victor = fight.result === 'won' ? turnOf(state).seat : null;
  emit?.({ type: 'fight-ended', victor, rule: 'after-a-fight' });
  for (const turn of fight.turns) discardPlayed(cards, state, turn, emit);
  state.first = seatAfter(state.first, 1, state.heroes.length);
  emit?.({ type: 'marker-passed', to: state.first, rule: 'first-player' });
  if (victor === null) loseFight(cards, state, fight, emit);
  else winFight(cards, state, fight, victor, emit);
}

/** Cards with abilities go on top, so that recovery finds them first among equals. */
function discardPlayed(cards: Catalogue, state: Tenefyr, turn: Turn, emit?: Emit<Event>): void {
  for (const card of turn.cards) if (!cards.playable(card).ability) putAway(cards, state, turn.seat, card, emit);
  for (const card of turn.cards) if (cards.playable(card).ability) putAway(cards, state, turn.seat, card, emit);
}

function putAway(cards: Catalogue, state: Tenefyr, seat: Seat, card: CardId, emit?: Emit<Event>): void {
  if (cards.playable(card).kind === 'skill') {
    emit?.(moved(card, { zone: 'hand', seat }, { zone: 'used-skill', seat }, 'skills'));
    return;
  }
  at(state.heroes, seat).discard.push(card);
  emit?.(discarded(state, seat, { zone: 'hand', seat }, 'after-a-fight'));
}

function loseFight(cards: Catalogue, state: Tenefyr, fight: Fight, emit?: Emit<Event>): void {
  emit?.({ type: 'fell-short', short: fight.strength - fight.total, rule: 'one-turn-each' });
  if (lossEndsGame(fight.site, state.suddenDeath)) {
    emit?.(defeated(fight.site));
    beginPhase(state, 'lost', emit);
  } else leave(cards, state, 'beaten', emit);
}

function winFight(cards: Catalogue, state: Tenefyr, fight: Fight, seat: Seat, emit?: Emit<Event>): void {
  const { site, enemy } = fight;
  const here = at(state.sites, site);
  here.enemy = null;
  const left = --here.left;
  if (left > 0) resolveRecoveries(cards, state, fight, emit);

  if (site === BOSS) {
    state.removed.push(enemy);
    emit?.(moved(enemy, { zone: 'enemy', site }, { zone: 'removed' }, 'boss-fight'));
    emit?.({ type: 'stage-broken', seat, left, rule: 'boss-fight' });
    if (left === 0) emit?.({ type: 'boss-fell', rule: 'goal' });
    beginPhase(state, left > 0 ? 'reveal' : 'won', emit);
    return;
  }
  at(state.heroes, seat).discard.push(enemy);
  emit?.(discarded(state, seat, { zone: 'enemy', site }, 'loot'));
  emit?.({ type: 'looted', seat, card: enemy, site, left, rule: 'loot' });
  if (left > 0) beginPhase(state, 'onward', emit);
  else clearDungeon(cards, state, emit);
}

function resolveRecoveries(cards: Catalogue, state: Tenefyr, fight: Fight, emit?: Emit<Event>): void {
  const { rule } = cards.enemy(fight.enemy);
  for (const turn of fight.turns) {
    for (const id of turn.cards) {
      const card = cards.playable(id);
      if (card.ability === undefined) continue;
      recover(cards, state, turn.seat, amountOf('recover', card, rule), emit);
      const healed = amountOf('heal', card, rule);
      for (let seat = 0; seat < state.heroes.length; seat++) recover(cards, state, seat, healed, emit);
    }
  }
}

/** Of equally strong discards, the topmost is taken. */
function recover(cards: Catalogue, state: Tenefyr, seat: Seat, count: number, emit?: Emit<Event>): void {
  const hero = at(state.heroes, seat);
  const { discard } = hero;
  for (let due = Math.min(count, discard.length); due > 0; due--) {
    const best = discard.reduce((low, card) => (cards.playable(card).power >= cards.playable(low).power ? card : low));
    const index = discard.lastIndexOf(best);
    shuffleIn(hero, discard.splice(index, 1));
    emit?.(moved(best, { zone: 'discard', seat, index }, { zone: 'deck', seat }, 'recover'));
    emit?.({ type: 'recovered', seat, card: best, rule: 'recover' });
  }
}
