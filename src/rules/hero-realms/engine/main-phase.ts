/** Playing cards, using their abilities and buying. */
import type { CardId } from '../../core/contract.ts';
import { at, remove } from '../../core/lists.ts';
import { type Delivery, SLOTS, type Slot } from '../cards/cards.ts';
import type { Catalogue, Listing, Usable } from '../cards/catalogue.ts';
import { transfer } from './combat.ts';
import { beginOption, sacrifice } from './effects.ts';
import type { Emit } from './events.ts';
import { takeFromMarket } from './market.ts';
import {
  activeName,
  activePlayer,
  type Board,
  type Destination,
  type MoveOf,
  type Played,
  type Player,
  type State,
  spend,
} from './state.ts';

export const GIFT_COST = 1;

/** A card's ability, if it can be used now. */
export function readyAbility(listing: Listing, { isExpended, ally }: Played, slot: Slot): Usable | undefined {
  if (slot === 'primary') return listing.isChampion && !isExpended ? listing.primary : undefined;
  if (slot === 'ally') return ally === 'ready' ? listing.ally : undefined;
  return listing.sacrifice;
}

/** Makes ready the ally abilities of a card and of the others of its faction. They stay so for the turn. */
export function meetAllies(cards: Catalogue, { inPlay }: Player, newcomer: Played): void {
  const { faction } = cards.of(newcomer.card);
  if (!faction) return;
  for (const other of inPlay) {
    if (other === newcomer || cards.of(other.card).faction !== faction) continue;
    if (other.ally === 'waiting') other.ally = 'ready';
    if (newcomer.ally === 'waiting') newcomer.ally = 'ready';
  }
}

export function play(cards: Catalogue, state: State, card: CardId, option: number, emit: Emit): void {
  const player = activePlayer(state);
  const { isChampion, primary, faction } = cards.of(card);
  const played: Played = { card, isExpended: false, ally: 'waiting' };
  remove(at(state.hands, state.active), card);
  player.inPlay.push(played);
  if (faction) meetAllies(cards, player, played);

  const clauses = isChampion ? undefined : primary?.options[option];
  // A card that opens with a gain is named by that gain's own event.
  if (!clauses || primary?.timing === 'manual')
    emit?.({ text: `${activeName(state)} plays ${card}.`, rule: 'playing' });
  if (clauses) beginOption(cards, state, card, 'primary', clauses, emit);
}

/** Queues the cards in hand that need no decision. One that counts other cards comes last, or waits for a draw. */
export function playAll(cards: Catalogue, { hands, active, frames }: State): void {
  const hand = at(hands, active);
  for (let index = hand.length - 1; index >= 0; index--) {
    const card = at(hand, index);
    const { isSimple, isChampion, primary } = cards.of(card);
    if (!isSimple) continue;
    if (isChampion || primary?.timing !== 'scaled') frames.push({ step: 'play', card });
    else if (!hand.some((other) => cards.of(other).isSimple && cards.of(other).primary?.addsCards)) {
      frames.unshift({ step: 'play', card });
    }
  }
}

function activate(cards: Catalogue, board: Board, played: Played, slot: Slot, option: number, emit: Emit): void {
  const { card } = played;
  const clauses = cards.of(card)[slot]?.options[option] ?? [];
  if (slot === 'primary') played.isExpended = true;
  else if (slot === 'ally') played.ally = 'used';
  else {
    remove(activePlayer(board).inPlay, played);
    sacrifice(cards, board, card, 'sacrifice-ability', emit);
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

const DESTINATIONS = {
  discard: '',
  deck: ', and puts it on top of their deck',
  hand: ', and takes it into their hand',
};

export function buy(cards: Catalogue, state: State, { card, to }: MoveOf<'buy'>, emit: Emit): void {
  const { active } = state;
  const player = activePlayer(state);
  const listing = cards.of(card);
  const isPooled = listing.cost > player.gold;
  spend(state, 'gold', listing.cost);
  takeFromMarket(state.market, card);
  player.owned.push(card);
  if (to === 'discard') player.discard.push(card);
  else {
    (to === 'hand' ? at(state.hands, active) : at(state.decks, active).top).push(card);
    player.deliveries = player.deliveries.filter((delivery) => !fits(delivery, listing));
  }
  emit?.({
    text: `${activeName(state)} buys ${card} for ${listing.cost}${isPooled ? ' with pooled gold' : ''}${DESTINATIONS[to]}.`,
    rule: to !== 'discard' ? 'delivery' : isPooled ? 'hydra-pooling' : 'buying',
    cue: { deed: 'buy', seat: active, card },
  });
}

export function give(board: Board, { seat, card }: MoveOf<'give'>, emit: Emit): void {
  spend(board, 'gold', GIFT_COST);
  remove(activePlayer(board).discard, card);
  transfer(board, card, board.active, seat);
  emit?.({
    text: `${activeName(board)} pays ${GIFT_COST} gold to pass ${card} to ${board.names[seat]}.`,
    rule: 'emperor-gift',
  });
}
