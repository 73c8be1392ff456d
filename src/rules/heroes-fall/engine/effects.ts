/** One-off effects, and when they happen. */
import type { CardId, Seat } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import type { Ability, InstantEffect, Target } from '../cards/cards.ts';
import type { Catalogue, Entry } from '../cards/catalogue.ts';
import type { Emit, RuleId } from '../text/reasons.ts';
import { wordingOf } from '../text/wording.ts';
import { holds, isDeclared, isTarget, NOBODY } from './board.ts';
import type { Board, State, Step, Table } from './state.ts';
import { influencesOn, isWarded } from './totals.ts';
import { clockwiseFrom } from './verdict.ts';

/** An ability that is about to happen. */
export interface Trigger {
  readonly source: Entry;
  readonly ability: Ability<InstantEffect>;
  /** The "you" of its wording. */
  readonly owner: Seat;
}

export function triggerOf(
  cards: Catalogue,
  board: Board,
  source: Entry,
  ability: Ability<InstantEffect> | undefined,
  owner: Seat,
): Trigger | undefined {
  return ability && holds(cards, board, ability.condition, owner) ? { source, ability, owner } : undefined;
}

/**
 * Marks the leftmost card that is ready to go off, and returns it. Conditions, and a trap's effect
 * on players, wait until everyone has declared.
 */
export function springNext(cards: Catalogue, board: Board): Trigger | undefined {
  for (const [index, { card, sprung }] of board.encounter.entries()) {
    const source = cards(card);
    const ability = source.onReveal;
    if (sprung || !ability) continue;
    const waits = ability.condition !== undefined || (source.kind === 'trap' && 'who' in ability.effect);
    if (waits && !isDeclared(board)) continue;
    const trigger = triggerOf(cards, board, source, ability, NOBODY);
    if (!trigger) continue;
    board.encounter[index] = { card, sprung: true };
    return trigger;
  }
  return undefined;
}

/** What a seat's heroes and relics, and then the encounter's cards, do about its winning, losing or looting. */
export function triggersAfter(cards: Catalogue, board: Board, timing: 'win' | 'lose' | 'loot', seat: Seat): Trigger[] {
  const sources: Entry[] = [];
  for (const { hero, relic } of at(board.parties, seat).members) {
    sources.push(cards(hero));
    if (relic !== null) sources.push(cards(relic));
  }
  for (const { card } of board.encounter) if (cards(card).kind !== 'relic') sources.push(cards(card));
  const triggers: Trigger[] = [];
  for (const source of sources) {
    const trigger = triggerOf(cards, board, source, source[timing], seat);
    if (trigger && reaches(cards, board, source, seat)) triggers.push(trigger);
  }
  return triggers;
}

/** Traps pass looters and the warded by. */
function reaches(cards: Catalogue, board: Board, source: Entry, seat: Seat): boolean {
  if (source.kind !== 'trap') return true;
  return at(board.parties, seat).stance === 'fight' && !isWarded(influencesOn(cards, board), seat);
}

export function targetsOf(cards: Catalogue, board: Board, { source, owner }: Trigger, who: Target): Seat[] {
  return clockwiseFrom(board.active, board.parties.length).filter(
    (seat) => isTarget(board, who, owner, seat) && reaches(cards, board, source, seat),
  );
}

/** Does the part of an effect that changes the board, and returns the cards that it takes off. */
export function clearAway(cards: Catalogue, board: Board, trigger: Trigger): CardId[] {
  const { effect } = trigger.ability;
  if (effect.kind === 'rout') {
    return targetsOf(cards, board, trigger, effect.who).flatMap((seat) => at(board.parties, seat).allies.splice(-1));
  }
  if (effect.kind !== 'banish' && effect.kind !== 'snatch') return [];
  const index = board.encounter.findLastIndex(({ card }) => cards(card).kind === effect.what);
  return index < 0 ? [] : board.encounter.splice(index, 1).map(({ card }) => card);
}

/** Carries out an ability, and returns the steps that finish it, first to last. */
export function resolve(cards: Catalogue, { table, hands }: State, trigger: Trigger, emit: Emit): Step[] {
  const { source, ability, owner } = trigger;
  const { effect } = ability;
  const rule = ruleOf(trigger);
  emit?.({ text: announcement(trigger, table.names), rule });
  switch (effect.kind) {
    case 'summon':
      return [{ step: 'reveal', count: effect.amount }];
    case 'draw':
    case 'discard': {
      const seats = targetsOf(cards, table.board, trigger, effect.who);
      return seats.map((seat) => ({ step: effect.kind, seat, count: effect.amount }));
    }
    case 'rout':
    case 'banish':
      for (const card of clearAway(cards, table.board, trigger)) {
        table.discards.push(card);
        emit?.({ text: `${source.card.name} sends ${card} to the discard pile.`, rule });
      }
      return [];
    case 'snatch':
    case 'recover':
      for (const card of effect.kind === 'snatch'
        ? clearAway(cards, table.board, trigger)
        : recover(cards, table, effect.what)) {
        at(hands, owner).push(card);
        emit?.({ text: `${table.names[owner]} takes ${card}.`, rule });
      }
      return [];
  }
}

/** Takes the topmost card of a kind out of the discard pile, if there is one. */
function recover(cards: Catalogue, { discards }: Table, kind: Entry['kind']): CardId[] {
  const index = discards.findLastIndex((card) => cards(card).kind === kind);
  return index < 0 ? [] : discards.splice(index, 1);
}

function announcement({ source, ability, owner }: Trigger, names: readonly string[]): string {
  const whom = owner === NOBODY ? '' : `, for ${names[owner]}`;
  return `${source.card.name}${whom}: ${wordingOf(source.kind, ability).text}`;
}

function ruleOf({ source: { kind }, ability }: Trigger): RuleId {
  if (kind === 'hero') return 'hero-abilities';
  if (kind === 'relic') return 'relic-abilities';
  if (ability.timing !== 'encounter' && ability.timing !== 'party') return 'each-player-effects';
  if (kind === 'trap') return ability.condition ? 'conditional-traps' : 'immediate-traps';
  return ability.timing === 'party' ? 'ally-abilities' : 'reveal-abilities';
}
