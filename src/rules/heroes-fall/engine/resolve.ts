/** Carries out a one-off ability, and says what came of it. */
import { at } from '../../core/lists.ts';
import type { Catalogue, Entry } from '../cards/catalogue.ts';
import { NOBODY } from './board.ts';
import { clearAway, ruleOf, type Taken, type Trigger, targetsOf, wardedFrom } from './effects.ts';
import { type Emit, type Event, moved, topOfDiscards, wardEvents } from './events.ts';
import type { Board, State, Step, Table } from './state.ts';

/** Returns the steps that finish the ability, first to last. */
export function resolve(cards: Catalogue, { table, hands }: State, trigger: Trigger, emit: Emit): Step[] {
  const { board } = table;
  const { source, ability, owner } = trigger;
  const { effect } = ability;
  const taken = effect.kind === 'recover' ? recover(cards, table, effect.what) : clearAway(cards, board, trigger);
  if (emit) for (const event of announcement(cards, board, trigger, taken)) emit(event);
  switch (effect.kind) {
    case 'summon':
      return [{ step: 'reveal', count: effect.amount }];
    case 'draw':
    case 'discard': {
      const seats = targetsOf(cards, board, trigger, effect.who);
      return seats.map((seat) => ({ step: effect.kind, seat, count: effect.amount }));
    }
    case 'rout':
    case 'banish':
      for (const { card, from } of taken) {
        table.discards.push(card);
        emit?.(moved(card, from, topOfDiscards(table), ruleOf(trigger)));
        emit?.({ type: 'banished', card, by: source.id, rule: ruleOf(trigger) });
      }
      return [];
    case 'snatch':
    case 'recover':
      for (const { card, from } of taken) {
        at(hands, owner).push(card);
        emit?.(moved(card, from, { zone: 'hand', seat: owner }, ruleOf(trigger)));
        emit?.({ type: 'took', seat: owner, card, rule: ruleOf(trigger) });
      }
      return [];
  }
}

/** Takes the topmost card of a kind out of the discard pile, if there is one. */
function recover(cards: Catalogue, { discards }: Table, kind: Entry['kind']): Taken[] {
  const index = discards.findLastIndex((card) => cards(card).kind === kind);
  return index < 0 ? [] : discards.splice(index, 1).map((card) => ({ card, from: { zone: 'discards', index } }));
}

/** Whether the ability found anything to work on, and whom it left out. */
function announcement(cards: Catalogue, board: Board, trigger: Trigger, taken: readonly Taken[]): Event[] {
  const { ability, owner } = trigger;
  const { effect, timing } = ability;
  const rule = ruleOf(trigger);
  const source = { card: trigger.source.id, timing, ...(owner !== NOBODY && { owner }) };
  const targets = 'who' in effect ? targetsOf(cards, board, trigger, effect.who) : [];
  const isHandEffect = effect.kind === 'draw' || effect.kind === 'discard';
  const hasWork = effect.kind === 'summon' || (isHandEffect ? targets : taken).length > 0;
  const events: Event[] = [
    { type: hasWork ? 'triggered' : 'fizzled', source, rule },
    ...wardEvents(source.card, wardedFrom(cards, board, trigger.source, effect, owner), rule),
  ];
  if (effect.kind === 'rout' && hasWork) {
    const seats = targets.filter((seat) => !taken.some(({ from }) => 'seat' in from && from.seat === seat));
    if (seats.length > 0) events.push({ type: 'had-no-ally', seats, rule });
  }
  return events;
}
