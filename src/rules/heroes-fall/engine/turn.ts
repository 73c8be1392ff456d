/** A turn of the play round. Each function returns the steps that follow, first to last. */
import type { CardId, Seat } from '../../core/contract.ts';
import { at, remove } from '../../core/lists.ts';
import type { Catalogue } from '../cards/catalogue.ts';
import { NOBODY } from './board.ts';
import { areAlliesBanned, wardedFrom } from './effects.ts';
import { type Emit, type Event, moved, type Place, topOfDiscards, wardEvents } from './events.ts';
import { memberOf } from './party.ts';
import { cardSpentBy, place } from './plays.ts';
import { resolve } from './resolve.ts';
import type { Board, Play, State, Step, Table, TurnStep } from './state.ts';

export function play(cards: Catalogue, state: State, turn: TurnStep, move: Play, emit: Emit): Step[] {
  const { table, hands } = state;
  const { seat } = turn;
  const spent = cardSpentBy(move);
  const replaced = move.type === 'equip' ? memberOf(at(table.board.parties, seat), move.hero).relic : null;
  if (spent !== undefined) remove(at(hands, seat), spent);
  turn.played = true;
  const trigger = place(cards, table.board, seat, move);
  if (emit) for (const event of eventsOfPlay(cards, table.board, seat, move, replaced)) emit(event);
  const steps = trigger ? resolve(cards, state, trigger, emit) : [];
  // This reaches the pile last, so an ability never takes back the card that paid for it.
  const aside = move.type === 'use' ? spent : replaced;
  if (typeof aside === 'string') {
    table.discards.push(aside);
    emit?.(moved(aside, { zone: 'aside', seat }, topOfDiscards(table), 'discarding'));
  }
  return [...steps, { step: 'spring' }, turn];
}

/** @param board As it is once the play has been placed. */
function eventsOfPlay(cards: Catalogue, board: Board, seat: Seat, move: Play, replaced: CardId | null): Event[] {
  const { card } = move;
  const hand: Place = { zone: 'hand', seat };
  const aside: Place = { zone: 'aside', seat };
  const encounter: Place = { zone: 'encounter', index: board.encounter.length - 1 };
  switch (move.type) {
    case 'ally': {
      const index = at(board.parties, seat).allies.length - 1;
      return [
        moved(card, hand, { zone: 'allies', seat, index }, 'allies'),
        { type: 'allied', seat, card, isBanned: areAlliesBanned(cards, board, seat), rule: 'allies' },
      ];
    }
    case 'trap': {
      const source = cards(card);
      const warded = source.asFoe ? wardedFrom(cards, board, source, source.asFoe.effect, NOBODY) : [];
      return [
        moved(card, hand, encounter, 'playing-traps'),
        { type: 'trap-played', seat, card, rule: 'playing-traps' },
        ...wardEvents(card, warded, 'playing-traps'),
      ];
    }
    case 'unleash':
      return [
        moved(card, hand, encounter, 'playing-bosses'),
        { type: 'unleashed', seat, card, rule: 'playing-bosses' },
      ];
    case 'equip': {
      const { hero } = move;
      const slot: Place = { zone: 'relic', seat, hero };
      const rule = replaced === null ? 'equipping' : 'replacing';
      return [
        ...(replaced === null ? [] : [moved(replaced, slot, aside, rule)]),
        moved(card, hand, slot, rule),
        { type: 'equipped', seat, card, hero, replaced, rule },
      ];
    }
    case 'use': {
      const { hero, pay } = move;
      const rule = card === hero ? 'hero-abilities' : 'relic-abilities';
      return [
        ...(pay === undefined ? [] : [moved(pay, hand, aside, rule)]),
        { type: 'used', seat, card, hero, pay, rule },
      ];
    }
  }
}

/** The round ends when every player has passed in a row. */
export function endTurn({ names }: Table, { seat, passes, opening, played }: TurnStep, emit: Emit): Step[] {
  const inARow = opening || played ? 0 : passes + 1;
  if (played || names.length === 1) emit?.({ type: 'turn-ended', seat, rule: 'turns' });
  else emit?.({ type: 'passed', seat, rule: opening ? 'opening-turn' : 'passing' });
  if (inARow === names.length) return [];
  return [{ step: 'turn', seat: (seat + 1) % names.length, passes: inARow, opening: false, played: false }];
}
