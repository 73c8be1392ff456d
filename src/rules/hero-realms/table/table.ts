/** The table helper: health in every format and, if it is wanted, the market. */
import { type CardId, type Input, isMove, type Machine, type Prompt, type Seat } from '../../core/contract.ts';
import { clone } from '../../core/json.ts';
import { at, remove } from '../../core/lists.ts';
import { type Content, homeOf } from '../cards/cards.ts';
import type { Emit } from '../engine/events.ts';
import { foldRoster } from '../engine/fold.ts';
import {
  billingOf,
  bodyName,
  createRoster,
  isAlive,
  type Options,
  overOf,
  type Roster,
  scoreLine,
  scoresOf,
  setHealth,
  sidesOf,
  winnerOf,
  wound,
} from '../engine/formats.ts';
import {
  createMarket,
  isForSale,
  type Market,
  OTHER_CARD,
  refillOf,
  reveal,
  sacrificeTo,
  takeFromMarket,
} from '../engine/market.ts';
import { cardName, describe } from '../text/describe.ts';
import type { TableEvent } from './events.ts';

export const HEALTH_LIMIT = 999;

export interface TableState extends Roster {
  /** Absent until the players open it. */
  market?: Market;
  /** For each seat, the cards that it has bought and still has. */
  readonly bought: CardId[][];
}

export type TableMove =
  | { readonly type: 'damage'; readonly seat: Seat; readonly amount: number }
  | { readonly type: 'heal' | 'set-health'; readonly seat: Seat; readonly amount: number }
  | { readonly type: 'open-market' }
  | { readonly type: 'buy' | 'sacrifice'; readonly seat: Seat; readonly card: CardId }
  | { readonly type: 'reveal-other' }
  | { readonly type: 'put-back'; readonly card: CardId };

export type Table = Machine<Options, TableState, TableMove, TableState, TableEvent>;

export function createTable(content: Content): Table {
  return {
    setup: (options) => ({ ...createRoster(options), bought: options.names.map(() => []) }),
    next,
    apply: (state, input, emit) => apply(content, state, input, emit),
    accepts,
    label,
    describe,
    measure: scoresOf,
    sides: sidesOf,
    billing: billingOf,
    standing: (state) => ({ names: state.names, round: 0, status: scoreLine(state) }),
  };
}

/** Nothing is ever asked but a card for a gap in the market, and health is accepted even then. */
function next(state: TableState): Prompt<TableMove> {
  return overOf(state) ?? (state.market && refillOf(state.market)) ?? { kind: 'choice', seat: state.first, moves: [] };
}

function accepts(state: TableState, move: TableMove): boolean {
  const { market, health } = state;
  if (winnerOf(state) !== undefined || ('seat' in move && health[move.seat] === undefined)) return false;
  if ('amount' in move && !(Number.isInteger(move.amount) && move.amount > 0 && move.amount <= HEALTH_LIMIT))
    return false;
  switch (move.type) {
    case 'damage':
      return isAlive(state, move.seat);
    case 'heal':
      return isAlive(state, move.seat) && at(health, move.seat) + move.amount <= HEALTH_LIMIT;
    case 'set-health':
      return true;
    case 'open-market':
      return !market;
    case 'buy':
      return market !== undefined && isForSale(market, move.card) && isAlive(state, move.seat);
    case 'sacrifice':
      return at(state.bought, move.seat).includes(move.card);
    case 'reveal-other':
      return market?.row.includes(null) ?? false;
    case 'put-back':
      return market?.row.includes(move.card) ?? false;
    default:
      return false;
  }
}

function apply(content: Content, state: TableState, input: Input<TableMove>, emit: Emit<TableEvent>): void {
  if (isMove(input) && input.type === 'damage') {
    wound(state, input.seat, input.amount, emit);
    return;
  }
  const event = eventOf(content, state, input);
  emit?.(event);
  fold(state, event);
}

/** Every input but damage is one fact, and no rule follows from it. */
function eventOf(
  content: Content,
  { health }: TableState,
  input: Input<Exclude<TableMove, { type: 'damage' }>>,
): TableEvent {
  if (!isMove(input)) return { type: 'revealed', card: String(input), rule: 'market' };
  switch (input.type) {
    case 'heal': {
      const { seat, amount } = input;
      const from = at(health, seat);
      return { type: 'healed', seat, amount, from, to: from + amount, rule: 'health' };
    }
    case 'set-health':
      return { type: 'health-set', seat: input.seat, to: input.amount, rule: 'corrections' };
    case 'open-market':
      return { type: 'market-opened', market: createMarket(content), rule: 'market' };
    case 'buy':
      return { type: 'took', seat: input.seat, card: input.card, rule: 'buying' };
    case 'sacrifice': {
      const { seat, card } = input;
      const isStacked = content.cards.some((each) => each.name === card && homeOf(each) === 'stack');
      return { type: 'sacrificed', seat, card, isStacked, rule: isStacked ? 'fire-gems' : 'sacrifice-ability' };
    }
    case 'reveal-other':
      return { type: 'revealed', card: OTHER_CARD, rule: 'corrections' };
    case 'put-back':
      return { type: 'put-back', card: input.card, rule: 'corrections' };
  }
}

export function fold(state: TableState, event: TableEvent): void {
  switch (event.type) {
    case 'wounded':
    case 'fell':
    case 'rewarded':
      foldRoster(state, event);
      break;
    case 'healed':
    case 'health-set':
      setHealth(state, event.seat, event.to);
      break;
    case 'market-opened':
      state.market = clone(event.market);
      break;
    default:
      if (state.market) foldTrade(state, state.market, event);
  }
}

function foldTrade({ bought }: TableState, market: Market, event: Extract<TableEvent, { card: CardId }>): void {
  const { card } = event;
  const isOurs = card !== OTHER_CARD;
  switch (event.type) {
    case 'revealed':
      if (isOurs) reveal(market, card);
      else market.row[market.row.indexOf(null)] = card;
      break;
    case 'took':
      takeFromMarket(market, card);
      if (isOurs) at(bought, event.seat).push(card);
      break;
    case 'sacrificed':
      remove(at(bought, event.seat), card);
      sacrificeTo(market, card, event.isStacked);
      break;
    case 'put-back':
      takeFromMarket(market, card);
      if (isOurs) market.deck.push(card);
      break;
  }
}

function label(state: TableState, input: Input<TableMove>): string {
  if (typeof input !== 'object') return `Reveal ${input}`;
  switch (input.type) {
    case 'damage':
      return `−${input.amount} ${bodyName(state, input.seat)}`;
    case 'heal':
      return `+${input.amount} ${bodyName(state, input.seat)}`;
    case 'set-health':
      return `${bodyName(state, input.seat)} to ${input.amount}`;
    case 'open-market':
      return 'Open the market';
    case 'buy':
      return `Buy ${cardName(input.card)}`;
    case 'sacrifice':
      return `Sacrifice ${input.card}`;
    case 'reveal-other':
      return 'Reveal another card';
    case 'put-back':
      return `Put back ${cardName(input.card)}`;
  }
}
