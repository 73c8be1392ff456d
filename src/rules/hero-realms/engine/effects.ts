/** Resolving an ability, one clause at a time. */
import type { CardId } from '../../core/contract.ts';
import { at, range, remove, unique } from '../../core/lists.ts';
import { pileSize } from '../../core/piles.ts';
import { type Count, type Gain, isDelivery, isGain, type Option, type Slot } from '../cards/cards.ts';
import type { Catalogue, Listing } from '../cards/catalogue.ts';
import { championTargets, stun } from './combat.ts';
import { type Emit, moved, type Place, type RuleId, type Source } from './events.ts';
import { heal, victimsOf } from './formats.ts';
import { sacrificeTo } from './market.ts';
import { activePlayer, type Board, type EffectStep, type Move, type Player, type State } from './state.ts';

const ACCEPT: readonly Move[] = [{ type: 'accept' }];

function isCounted({ isChampion, isGuard, countsAs }: Listing, per: Count): boolean {
  if (per === 'champion' || per === 'other champion') return isChampion;
  return per === 'other guard' ? isGuard : per === countsAs;
}

/** What a gain comes to. `source` is the card that gives it, while that card is in play. */
export function amountOf(cards: Catalogue, { inPlay }: Player, { amount, bonus }: Gain, source?: CardId): number {
  if (!bonus) return amount;
  let count = 0;
  for (const { card } of inPlay) if (isCounted(cards.of(card), bonus.per)) count++;
  if (bonus.per !== 'champion' && source !== undefined && isCounted(cards.of(source), bonus.per)) count--;
  return amount + bonus.amount * count;
}

function sourceOf({ card, slot }: EffectStep): Source {
  return { card, slot };
}

function ruleOfGain({ isChampion }: Listing, slot: Slot, { bonus }: Gain): RuleId {
  if (bonus) return 'bonus';
  if (slot === 'primary') return isChampion ? 'expend' : 'playing';
  return slot === 'ally' ? 'allies' : 'sacrifice-ability';
}

function gain(cards: Catalogue, board: Board, effect: Gain, card: CardId, slot: Slot, emit: Emit): void {
  const player = activePlayer(board);
  const amount = amountOf(cards, player, effect, slot === 'sacrifice' ? undefined : card);
  if (effect.kind === 'gold') player.gold += amount;
  else if (effect.kind === 'combat') player.combat += amount;
  else heal(board, board.active, amount);
  emit?.({
    type: 'gained',
    seat: board.active,
    source: { card, slot },
    kind: effect.kind,
    amount,
    rule: ruleOfGain(cards.of(card), slot, effect),
  });
}

/** Gives an option's opening gains at once, and leaves its other clauses as steps. */
export function beginOption(
  cards: Catalogue,
  board: Board,
  card: CardId,
  slot: Slot,
  clauses: Option,
  emit: Emit,
): void {
  let next = 0;
  for (const { may, effect, reward } of clauses) {
    if (may || reward || !isGain(effect)) break;
    gain(cards, board, effect, card, slot, emit);
    next++;
  }
  for (let last = clauses.length - 1; last >= next; last--) {
    board.steps.push({ kind: 'effect', card, slot, task: at(clauses, last), done: 0 });
  }
}

export function discardsOf(hand: readonly CardId[]): Move[] {
  return unique(hand).map((card) => ({ type: 'discard', card }));
}

/** Every way to do an effect. With none, it is skipped. */
export function waysOf(cards: Catalogue, state: State, { task: { effect, may } }: EffectStep): readonly Move[] {
  const { discard, inPlay } = activePlayer(state);
  const hand = at(state.hands, state.active);
  const drawable = pileSize(at(state.decks, state.active)) + discard.length;
  switch (effect.kind) {
    case 'gold':
    case 'combat':
    case 'health':
    case 'next-card-to-top':
    case 'next-action-to-top':
    case 'next-card-to-hand':
      return ACCEPT;
    case 'draw':
      return drawable > 0 ? ACCEPT : [];
    case 'discard':
      return discardsOf(hand);
    case 'loot':
      return range(Math.min(effect.amount, drawable))
        .slice(may ? 0 : -1)
        .map((fewer) => ({ type: 'loot', count: fewer + 1 }));
    case 'cull':
      return [
        ...unique(discard).map((card): Move => ({ type: 'cull', card, from: 'discard' })),
        ...unique(hand).map((card): Move => ({ type: 'cull', card, from: 'hand' })),
      ];
    case 'opp-discard':
      return victimsOf(state, state.active).map((seat) => ({ type: 'force-discard', seat }));
    case 'stun':
      return championTargets(cards, state).map(({ seat, card }) => ({ type: 'stun', seat, card }));
    case 'prepare': {
      const expended = inPlay.filter(({ card, isExpended }) => isExpended && !cards.of(card).primary?.prepares);
      return unique(expended.map(({ card }) => card)).map((card) => ({ type: 'prepare', card }));
    }
    case 'recall-card':
    case 'recall-champion':
      return unique(discard)
        .filter((card) => effect.kind === 'recall-card' || cards.of(card).isChampion)
        .map((card) => ({ type: 'recall', card }));
  }
}

/** "Sacrifice up to 2" may stop after one; any other effect, once begun, is seen through. */
export function mayDecline({ task: { may, effect }, done }: EffectStep): boolean {
  return may === true && (done === 0 || effect.kind === 'cull');
}

/** Whether the choice looks into a hand, so that making it unasked would give the hand away. */
export function looksIntoHand({ task: { effect } }: EffectStep): boolean {
  return effect.kind === 'discard' || effect.kind === 'cull';
}

/** Takes the step off the stack, leaving its reward if it was earned. */
export function finishEffect({ steps }: Board, { card, slot, task: { reward }, done }: EffectStep): void {
  steps.pop();
  if (reward && done > 0) steps.push({ kind: 'effect', card, slot, task: { effect: reward }, done: 0 });
}

export function skipEffect(board: Board, step: EffectStep, emit: Emit): void {
  finishEffect(board, step);
  if (step.done > 0) return;
  emit?.({ type: 'skipped', source: sourceOf(step), effect: step.task.effect, rule: 'no-target' });
}

export function discardFromHand(state: State, card: CardId, rule: RuleId, emit: Emit): void {
  const seat = state.active;
  remove(at(state.hands, seat), card);
  activePlayer(state).discard.push(card);
  emit?.(moved(card, { zone: 'hand', seat }, { zone: 'discard', seat }, rule));
  emit?.({ type: 'discarded', seat, card, rule });
}

/** For a card that has already left its pile. */
export function sacrifice(cards: Catalogue, board: Board, card: CardId, from: Place, rule: RuleId, emit: Emit): void {
  const { isStacked } = cards.of(card);
  remove(activePlayer(board).owned, card);
  sacrificeTo(board.market, card, isStacked);
  emit?.(moved(card, from, { zone: isStacked ? 'stack' : 'sacrificed' }, rule));
  emit?.({ type: 'sacrificed', seat: board.active, card, isStacked, rule: isStacked ? 'fire-gems' : rule });
}

/** Does an effect in one of its `waysOf`, or declines it. */
export function answerEffect(cards: Catalogue, state: State, step: EffectStep, move: Move, emit: Emit): void {
  const { effect } = step.task;
  const isDeclined = move.type === 'decline';
  if (!isDeclined) step.done++;
  const isRepeated = (effect.kind === 'discard' || effect.kind === 'cull') && step.done < effect.amount;
  if (isDeclined || !isRepeated) finishEffect(state, step);
  if (move.type === 'accept') accept(cards, state, step, emit);
  else if (!isDeclined) resolvePick(cards, state, step, move, emit);
}

function accept(cards: Catalogue, board: Board, { card, slot, task: { effect } }: EffectStep, emit: Emit): void {
  if (isGain(effect)) gain(cards, board, effect, card, slot, emit);
  else if (effect.kind === 'draw') drawCards(board, effect.amount);
  else if (isDelivery(effect.kind)) {
    const { deliveries } = activePlayer(board);
    if (!deliveries.includes(effect.kind)) deliveries.push(effect.kind);
    emit?.({ type: 'promised', seat: board.active, delivery: effect.kind, rule: 'delivery' });
  }
}

function drawCards({ steps, active }: Board, count: number): void {
  steps.push({ kind: 'draw', seat: active, count, reason: 'drawing', done: 0 });
}

function resolvePick(cards: Catalogue, state: State, step: EffectStep, move: Move, emit: Emit): void {
  const player = activePlayer(state);
  const seat = state.active;
  const { task } = step;
  switch (move.type) {
    case 'discard':
      discardFromHand(state, move.card, 'drawing', emit);
      break;
    case 'loot':
      state.steps.push({ ...step, task: { effect: { kind: 'discard', amount: move.count } }, done: 0 });
      drawCards(state, move.count);
      break;
    case 'cull':
      remove(move.from === 'hand' ? at(state.hands, state.active) : player.discard, move.card);
      sacrifice(cards, state, move.card, { zone: move.from, seat }, 'cull', emit);
      break;
    case 'force-discard': {
      const count = 'amount' in task.effect ? task.effect.amount : 0;
      at(state.players, move.seat).owes += count;
      emit?.({ type: 'forced', seat, source: sourceOf(step), victim: move.seat, count, rule: 'forced-discard' });
      break;
    }
    case 'stun':
      stun(state, move, emit);
      emit?.({ type: 'stunned', seat, owner: move.seat, card: move.card, by: sourceOf(step), rule: 'stun-effect' });
      break;
    case 'prepare': {
      const index = player.inPlay.findIndex(({ card, isExpended }) => card === move.card && isExpended);
      at(player.inPlay, index).isExpended = false;
      emit?.({ type: 'prepared', seat, source: sourceOf(step), card: move.card, index, rule: 'prepare-effect' });
      break;
    }
    case 'recall':
      remove(player.discard, move.card);
      at(state.decks, state.active).top.push(move.card);
      emit?.(moved(move.card, { zone: 'discard', seat }, { zone: 'deck', seat }, 'recall'));
      emit?.({ type: 'recalled', seat, card: move.card, rule: 'recall' });
      break;
  }
}
