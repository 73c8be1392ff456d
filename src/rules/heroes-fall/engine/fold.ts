/** Moves a view on by one event. */
import type { CardId } from '../../core/contract.ts';
import { clone } from '../../core/json.ts';
import { at, remove } from '../../core/lists.ts';

import type { Event, Place } from './events.ts';
import { createMember, equip, markUsed, memberOf, refresh } from './party.ts';
import type { View } from './state.ts';

export function fold(view: View, event: Event): void {
  const { table } = view;
  const { board } = table;
  switch (event.type) {
    case 'moved':
      lift(view, event.card, event.from);
      lay(view, event.card, event.to);
      break;
    case 'sprang':
      board.encounter[event.index] = { ...at(board.encounter, event.index), sprung: true };
      break;
    case 'levelled':
    case 'reached-full-level':
      memberOf(at(board.parties, event.seat), event.hero).level = event.level;
      break;
    case 'went-first':
      table.first = event.seat;
      board.active = event.seat;
      break;
    case 'encounter-began':
      table.round = event.round;
      board.active = event.seat;
      break;
    case 'declared':
      at(board.parties, event.seat).stance = event.stance;
      break;
    case 'used':
      markUsed(memberOf(at(board.parties, event.seat), event.hero), event.card);
      break;
    case 'reshuffled':
      table.discards = [];
      view.deckSize += event.count;
      break;
    case 'judged':
      table.outcome = clone(event.outcome);
      break;
    case 'won':
      table.victory = { seat: event.seat, by: event.by };
      break;
    case 'cleared':
      board.parties.forEach(refresh);
      break;
  }
}

function lift(view: View, card: CardId | undefined, from: Place): void {
  const { board, bench, discards } = view.table;
  switch (from.zone) {
    case 'deck':
      view.deckSize--;
      break;
    case 'bench':
      remove(bench, card);
      break;
    case 'encounter':
      board.encounter.splice(from.index, 1);
      break;
    case 'discards':
      discards.splice(from.index, 1);
      break;
    case 'hand':
      view.handSizes[from.seat] = at(view.handSizes, from.seat) - 1;
      if (from.seat === view.seat && !view.isPublic) remove(view.hand, card);
      break;
    case 'allies':
      at(board.parties, from.seat).allies.splice(from.index, 1);
      break;
    case 'relic':
      memberOf(at(board.parties, from.seat), from.hero).relic = null;
      break;
  }
}

function lay(view: View, card: CardId | undefined, to: Place): void {
  const { board, discards } = view.table;
  if (to.zone === 'hand') view.handSizes[to.seat] = at(view.handSizes, to.seat) + 1;
  if (card === undefined) return;
  switch (to.zone) {
    case 'encounter':
      board.encounter.push({ card, sprung: false });
      break;
    case 'discards':
      discards.push(card);
      break;
    case 'hand':
      if (to.seat === view.seat && !view.isPublic) view.hand.push(card);
      break;
    case 'heroes':
      at(board.parties, to.seat).members.push(createMember(card));
      break;
    case 'allies':
      at(board.parties, to.seat).allies.push(card);
      break;
    case 'relic':
      equip(memberOf(at(board.parties, to.seat), to.hero), card);
      break;
  }
}
