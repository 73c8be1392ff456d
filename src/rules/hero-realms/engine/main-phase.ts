/** Playing cards, using their abilities and buying. */
import type { CardId } from '../../core/contract.ts';
import { at, remove } from '../../core/lists.ts';
import { type Delivery, SLOTS, type Slot } from '../cards/cards.ts';
import type { Catalogue, Listing, Usable } from '../cards/catalogue.ts';
import { transfer } from './combat.ts';
import { beginOption, sacrifice } from './effects.ts';
import { type Destination, type Emit, moved } from './events.ts';
import { placeInMarket, takeFromMarket } from './market.ts';
import { activePlayer, type Board, type MoveOf, type Played, type Player, type State, spend } from './state.ts';

export const GIFT_COST = 1;

/** A card's ability, if it can be used now. */
export function readyAbility(listing: Listing, { isExpended, ally }: Played, slot: Slot): Usable | undefined {
  if (slot === 'primary') return listing.isChampion && !isExpended ? listing.primary : undefined;
  if (slot === 'ally') return ally === 'ready' ? listing.ally : undefined;
  return listing.sacrifice;
}

/** Makes ready the ally abilities of a card and of the others of its faction. They stay so for the turn. */
export function meetAllies(cards: Catalogue, board: Board, newcomer: Played, emit: Emit): void {
  const { faction } = cards.of(newcomer.card);
  if (!faction) return;
  for (const other of activePlayer(board).inPlay) {
    if (other === newcomer || cards.of(other.card).faction !== faction) continue;
    readyAlly(board, other, emit);
    readyAlly(board, newcomer, emit);
  }
}

function readyAlly(board: Board, played: Played, emit: Emit): void {
  if (played.ally !== 'waiting') return;
  played.ally = 'ready';
  emit?.({ type: 'allied', seat: board.active, index: activePlayer(board).inPlay.indexOf(played), rule: 'allies' });
}

export function play(cards: Catalogue, state: State, card: CardId, option: number, emit: Emit): void {
  const player = activePlayer(state);
  const { isChampion, primary, faction } = cards.of(card);
  const played: Played = { card, isExpended: false, ally: 'waiting' };
  const seat = state.active;
  remove(at(state.hands, seat), card);
  const index = player.inPlay.push(played) - 1;
  emit?.(moved(card, { zone: 'hand', seat }, { zone: 'play', seat, index }, 'playing'));
  if (faction) meetAllies(cards, state, played, emit);

  const clauses = isChampion ? undefined : primary?.options[option];
  // A card that opens with a gain is named by that gain's own event.
  if (!clauses || primary?.timing === 'manual') emit?.({ type: 'played', seat, card, rule: 'playing' });
  if (clauses) beginOption(cards, state, card, 'primary', clauses, emit);
}

/** Queues the cards in hand that need no decision. One that counts other cards comes last, or waits for a draw. */
export function playAll(cards: Catalogue, { hands, active, steps }: State): void {
  const hand = at(hands, active);
  for (let index = hand.length - 1; index >= 0; index--) {
    const card = at(hand, index);
    const { isSimple, isChampion, primary } = cards.of(card);
    if (!isSimple) continue;
    if (isChampion || primary?.timing !== 'scaled') steps.push({ kind: 'play', card });
    else if (!hand.some((other) => cards.of(other).isSimple && cards.of(other).primary?.addsCards)) {
      steps.unshift({ kind: 'play', card });
    }
  }
}

function activate(cards: Catalogue, board: Board, played: Played, slot: Slot, option: number, emit: Emit): void {
  const { card } = played;
  const clauses = cards.of(card)[slot]?.options[option] ?? [];
  const seat = board.active;
  const { inPlay } = activePlayer(board);
  if (slot === 'sacrifice') {
    const index = inPlay.indexOf(played);
    remove(inPlay, played);
    sacrifice(cards, board, card, { zone: 'play', seat, index }, 'sacrifice-ability', emit);
  } else {
    if (slot === 'primary') played.isExpended = true;
    else played.ally = 'used';
    emit?.({ type: 'used', seat, index: inPlay.indexOf(played), slot, rule: slot === 'ally' ? 'allies' : 'expend' });
  }
  beginOption(cards, board, card, slot, clauses, emit);
}

/** Uses the first copy that is ready. The first is the most spent, so it is also the one to sacrifice. */
export function use(cards: Catalogue, board: Board, { card, slot, option }: MoveOf<'use'>, emit: Emit): void {
  const listing = cards.of(card);
  const played = activePlayer(board).inPlay.find((each) => each.card === card && readyAbility(listing, each, slot));
  if (played) activate(cards, board, played, slot, option, emit);
}

/** Whether the active player could still put another card into play this turn. */
function mayPlayMore(cards: Catalogue, state: State): boolean {
  const { inPlay, deliveries } = activePlayer(state);
  if (at(state.hands, state.active).length > 0 || deliveries.includes('next-card-to-hand')) return true;
  const hasSpentDrawer = inPlay.some(({ card, isExpended }) => isExpended && cards.of(card).primary?.addsCards);
  return inPlay.some((played) =>
    SLOTS.some((slot) => {
      const ability = readyAbility(cards.of(played.card), played, slot);
      return ability?.addsCards || (ability?.prepares && hasSpentDrawer);
    }),
  );
}

function isDue(cards: Catalogue, state: State, ability: Usable | undefined): boolean {
  return (
    ability !== undefined && (ability.timing === 'fixed' || (ability.timing === 'scaled' && !mayPlayMore(cards, state)))
  );
}

/** Uses every expend and ally ability that is a pure gain, where waiting cannot help. */
export function takePureGains(cards: Catalogue, state: State, emit: Emit): void {
  for (const played of activePlayer(state).inPlay) {
    const listing = cards.of(played.card);
    if (isDue(cards, state, readyAbility(listing, played, 'primary')))
      activate(cards, state, played, 'primary', 0, emit);
    if (isDue(cards, state, readyAbility(listing, played, 'ally'))) activate(cards, state, played, 'ally', 0, emit);
  }
}

function fits(delivery: Delivery, { card }: Listing): boolean {
  return delivery !== 'next-action-to-top' || card.type === 'action';
}

/** Where a purchase may go, the most useful place first. */
export function destinationsOf({ deliveries }: Player, listing: Listing): Destination[] {
  const places: Destination[] = deliveries.includes('next-card-to-hand') ? ['hand'] : [];
  if (deliveries.some((delivery) => delivery !== 'next-card-to-hand' && fits(delivery, listing))) places.push('deck');
  return places.length > 0 ? places : ['discard'];
}

export function buy(cards: Catalogue, state: State, { card, to }: MoveOf<'buy'>, emit: Emit): void {
  const { active } = state;
  const player = activePlayer(state);
  const listing = cards.of(card);
  const isPooled = listing.cost > player.gold;
  spend(state, 'gold', listing.cost, 'buying', emit);
  emit?.(moved(card, placeInMarket(state.market, card), { zone: to, seat: active }, 'buying'));
  takeFromMarket(state.market, card);
  player.owned.push(card);
  if (to === 'discard') player.discard.push(card);
  else {
    (to === 'hand' ? at(state.hands, active) : at(state.decks, active).top).push(card);
    player.deliveries = player.deliveries.filter((delivery) => !fits(delivery, listing));
    emit?.({ type: 'delivered', seat: active, waiting: player.deliveries, rule: 'delivery' });
  }
  emit?.({
    type: 'bought',
    seat: active,
    card,
    cost: listing.cost,
    isPooled,
    to,
    rule: to !== 'discard' ? 'delivery' : isPooled ? 'hydra-pooling' : 'buying',
  });
}

export function give(board: Board, { seat, card }: MoveOf<'give'>, emit: Emit): void {
  spend(board, 'gold', GIFT_COST, 'emperor-gift', emit);
  remove(activePlayer(board).discard, card);
  transfer(board, card, board.active, seat);
  emit?.(moved(card, { zone: 'discard', seat: board.active }, { zone: 'discard', seat }, 'emperor-gift'));
  emit?.({ type: 'gave', seat: board.active, to: seat, card, cost: GIFT_COST, rule: 'emperor-gift' });
}
