/** What each answer does. Every function returns the steps that follow from it, first to last. */
import type { CardId, Seat } from '../../core/contract.ts';
import { at, remove } from '../../core/lists.ts';
import { takeDrawn } from '../../core/piles.ts';
import type { Catalogue } from '../cards/catalogue.ts';
import { triggersAfter } from './effects.ts';
import { type Emit, moved, topOfDiscards } from './events.ts';
import { createMember, memberOf } from './party.ts';
import { isPlay } from './plays.ts';
import { resolve } from './resolve.ts';
import type { Move, State, Step, Table } from './state.ts';
import { endTurn, play } from './turn.ts';

export function chooseFirstPlayer(table: Table, face: number, emit: Emit): Step[] {
  table.first = face - 1;
  table.board.active = table.first;
  emit?.({ type: 'went-first', seat: table.first, rule: 'first-player' });
  return [];
}

export function takeCard({ table, hands, deck }: State, step: Step, card: CardId, emit: Emit): Step[] {
  if (step.step === 'deal-hero') return recruit(table, step.seat, card, emit);
  if (step.step !== 'draw' && step.step !== 'reveal') throw new Error(`"${step.step}" draws no card`);
  takeDrawn(deck, card);
  step.count--;
  if (step.step === 'reveal') {
    const index = table.board.encounter.push({ card, sprung: false }) - 1;
    emit?.(moved(card, { zone: 'deck' }, { zone: 'encounter', index }, 'reveal'));
    emit?.({ type: 'revealed', card, rule: 'reveal' });
  } else {
    const { seat } = step;
    const rule = table.round === 0 ? 'opening-hand' : 'drawing';
    at(hands, seat).push(card);
    emit?.(moved(card, { zone: 'deck' }, { zone: 'hand', seat }, rule));
    emit?.({ type: 'drew', seat, card, rule });
  }
  return [step];
}

export function makeMove(cards: Catalogue, state: State, step: Step, move: Move, emit: Emit): Step[] {
  if (!('seat' in step)) throw new Error(`"${step.step}" takes no move`);
  const { table, hands } = state;
  const { seat } = step;
  const party = at(table.board.parties, seat);
  switch (move.type) {
    case 'recruit':
      return recruit(table, seat, move.hero, emit);
    case 'level': {
      const level = ++memberOf(party, move.hero).level;
      const rule = step.step === 'level' ? 'level-up' : 'starting-levels';
      emit?.({ type: 'levelled', seat, hero: move.hero, level, rule });
      return [];
    }
    case 'fight':
    case 'loot': {
      party.stance = move.type;
      emit?.({ type: 'declared', seat, stance: move.type, rule: 'fight-or-loot' });
      if (move.type === 'fight') return [];
      const triggers = triggersAfter(cards, table.board, 'loot', seat);
      return [{ step: 'draw', seat, count: 1 }, ...triggers.flatMap((each) => resolve(cards, state, each, emit))];
    }
    case 'discard':
      remove(at(hands, seat), move.card);
      table.discards.push(move.card);
      emit?.(moved(move.card, { zone: 'hand', seat }, topOfDiscards(table), 'discarding'));
      emit?.({ type: 'discarded', seat, card: move.card, rule: 'discarding' });
      return step.step === 'discard' ? [{ step: 'discard', seat, count: step.count - 1 }] : [];
    case 'claim': {
      const { encounter } = table.board;
      const index = encounter.findIndex(({ card }) => card === move.card);
      encounter.splice(index, 1);
      at(hands, seat).push(move.card);
      emit?.(moved(move.card, { zone: 'encounter', index }, { zone: 'hand', seat }, 'claiming'));
      emit?.({ type: 'claimed', seat, card: move.card, rule: 'claiming' });
      return [];
    }
    case 'leave-relics':
      emit?.({ type: 'left-relics', seat, rule: 'claiming' });
      return [];
    default:
      if (step.step !== 'turn') throw new Error(`"${move.type}" needs a turn`);
      return isPlay(move) ? play(cards, state, step, move, emit) : endTurn(table, step, emit);
  }
}

function recruit(table: Table, seat: Seat, hero: CardId, emit: Emit): Step[] {
  remove(table.bench, hero);
  const index = at(table.board.parties, seat).members.push(createMember(hero)) - 1;
  emit?.(moved(hero, { zone: 'bench' }, { zone: 'heroes', seat, index }, 'choosing-heroes'));
  emit?.({ type: 'recruited', seat, hero, rule: 'choosing-heroes' });
  return [];
}
