/** The table helper: health in every format and, if it is wanted, the market. */
import type { CardId, Input, Machine, Prompt, Seat } from '../../core/contract.ts';
import { at, remove } from '../../core/lists.ts';
import { type Content, homeOf } from '../cards/cards.ts';
import type { Emit } from '../engine/events.ts';
import {
  bodyName,
  createRoster,
  heal,
  isAlive,
  type Options,
  overOf,
  type Roster,
  scoreLine,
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

export const HEALTH_LIMIT = 999;

export interface TableState extends Roster {
  /** Absent until the players open it. */
  market?: Market;
  /** For each seat, the cards that it has bought and still has. */
  readonly bought: CardId[][];
}

export type TableMove =
  | { readonly type: 'damage' | 'heal' | 'set-health'; readonly seat: Seat; readonly amount: number }
  | { readonly type: 'open-market' }
  | { readonly type: 'buy' | 'sacrifice'; readonly seat: Seat; readonly card: CardId }
  | { readonly type: 'reveal-other' }
  | { readonly type: 'put-back'; readonly card: CardId };

export type Table = Machine<Options, TableState, TableMove>;

export function createTable(content: Content): Table {
  return {
    setup: (options) => ({ ...createRoster(options), bought: options.names.map(() => []) }),
    next,
    apply: (state, input, emit) => apply(content, state, input, emit),
    accepts,
    label,
    sides: sidesOf,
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

function apply(content: Content, state: TableState, input: Input<TableMove>, emit: Emit): void {
  if (typeof input !== 'object') {
    if (state.market) reveal(state.market, String(input));
    emit?.({ text: `${input} comes into the market.`, rule: 'market' });
    return;
  }
  switch (input.type) {
    case 'damage':
      wound(state, input.seat, input.amount, emit);
      break;
    case 'heal': {
      const { seat, amount } = input;
      const before = state.health[seat];
      heal(state, seat, amount);
      emit?.({
        text: `${amount} health to ${bodyName(state, seat)}: ${before} → ${state.health[seat]}.`,
        rule: 'health',
        cue: { deed: 'heal', seat, amount },
      });
      break;
    }
    case 'set-health':
      setHealth(state, input.seat, input.amount);
      emit?.({
        text: `${bodyName(state, input.seat)}: health set to ${input.amount}.`,
        rule: 'corrections',
        cue: { deed: 'correct', seat: input.seat },
      });
      break;
    case 'open-market':
      state.market = createMarket(content);
      break;
    default:
      if (state.market) trade(content, state, state.market, input, emit);
  }
}

function trade(content: Content, { names, bought }: TableState, market: Market, move: TableMove, emit: Emit): void {
  switch (move.type) {
    case 'buy':
      takeFromMarket(market, move.card);
      if (move.card !== OTHER_CARD) at(bought, move.seat).push(move.card);
      emit?.({ text: `${names[move.seat]} buys ${nameOf(move.card)}.`, rule: 'buying' });
      break;
    case 'sacrifice': {
      const isStacked = content.cards.some((card) => card.name === move.card && homeOf(card) === 'stack');
      remove(at(bought, move.seat), move.card);
      sacrificeTo(market, move.card, isStacked);
      emit?.({
        text: `${names[move.seat]} sacrifices ${move.card}${isStacked ? ', which goes back on its stack' : ''}.`,
        rule: isStacked ? 'fire-gems' : 'sacrifice-ability',
      });
      break;
    }
    case 'reveal-other':
      market.row[market.row.indexOf(null)] = OTHER_CARD;
      emit?.({ text: 'A card from another set comes into the market.', rule: 'corrections' });
      break;
    case 'put-back':
      takeFromMarket(market, move.card);
      if (move.card !== OTHER_CARD) market.deck.push(move.card);
      emit?.({ text: `The market did not have ${nameOf(move.card)} after all.`, rule: 'corrections' });
      break;
  }
}

function nameOf(card: CardId): string {
  return card === OTHER_CARD ? 'a card from another set' : card;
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
      return `Buy ${nameOf(input.card)}`;
    case 'sacrifice':
      return `Sacrifice ${input.card}`;
    case 'reveal-other':
      return 'Reveal another card';
    case 'put-back':
      return `Put back ${nameOf(input.card)}`;
  }
}
