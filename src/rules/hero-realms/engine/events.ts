/** What can happen in Hero Realms. */
import type { CardId, GameEvent, Seat } from '../../core/contract.ts';
import type { RuleIdOf } from '../../core/rulebook.ts';
import type { Delivery, Effect, Gain, Slot } from '../cards/cards.ts';
import type rulebook from '../text/rulebook.ts';

export type RuleId = RuleIdOf<typeof rulebook>;

/** Where a card lies. `out` holds a defeated player's cards. */
export type Place =
  | { readonly zone: 'hand' | 'deck' | 'discard' | 'out'; readonly seat: Seat }
  | { readonly zone: 'play'; readonly seat: Seat; readonly index: number }
  | { readonly zone: 'row'; readonly index: number }
  | { readonly zone: 'stack' | 'market-deck' | 'sacrificed' };

export type Destination = 'discard' | 'deck' | 'hand';
export type Pool = 'gold' | 'combat';

/** The ability that did something. */
export interface Source {
  readonly card: CardId;
  readonly slot: Slot;
}

export type Fact<Type extends string, Fields = unknown> = GameEvent<RuleId> & {
  readonly type: Type;
} & Readonly<Fields>;

/** Health and defeat, at the table as in the game. */
export type RosterEvent =
  | Fact<'wounded', { seat: Seat; amount: number; from: number; to: number }>
  /** With everyone's health just then, which says whether the game has ended. */
  | Fact<'fell', { seat: Seat; health: readonly number[] }>
  | Fact<'rewarded', { seat: Seat; amount: number; prey: Seat }>;

/** Changes that are watched and have no line of their own. */
type Motion =
  /** A card drawn is named only to its owner. */
  | Fact<'moved', { card?: CardId; from: Place; to: Place }>
  | Fact<'spent', { seat: Seat; pool: Pool; amount: number }>
  /** `index` is the card's place among those in play. */
  | Fact<'used', { seat: Seat; index: number; slot: 'primary' | 'ally' }>
  | Fact<'allied', { seat: Seat; index: number }>
  | Fact<'owed', { seat: Seat; left: number }>
  | Fact<'delivered', { seat: Seat; waiting: readonly Delivery[] }>
  /** A defeated player's cards are cleared away. */
  | Fact<'swept', { seat: Seat }>;

/** What a seat did. A card's journey is a `moved` just before it. */
type Deed =
  | Fact<'turn-began', { seat: Seat; turn: number }>
  | Fact<'handed-over', { seat: Seat; to: Seat }>
  | Fact<'played', { seat: Seat; card: CardId }>
  | Fact<'gained', { seat: Seat; source: Source; kind: Gain['kind']; amount: number }>
  | Fact<'skipped', { source: Source; effect: Effect }>
  | Fact<'promised', { seat: Seat; delivery: Delivery }>
  | Fact<'bought', { seat: Seat; card: CardId; cost: number; isPooled: boolean; to: Destination }>
  | Fact<'revealed', { card: CardId }>
  | Fact<'discarded' | 'recalled', { seat: Seat; card: CardId }>
  | Fact<'sacrificed', { seat: Seat; card: CardId; isStacked: boolean }>
  | Fact<'forced', { seat: Seat; source: Source; victim: Seat; count: number }>
  /** `by` is an ability, or the combat spent. */
  | Fact<'stunned', { seat: Seat; owner: Seat; card: CardId; by: Source | number }>
  | Fact<'prepared', { seat: Seat; source: Source; card: CardId; index: number }>
  | Fact<'gave', { seat: Seat; to: Seat; card: CardId; cost: number }>
  | Fact<'bequeathed', { seat: Seat; to: Seat; card: CardId }>
  | Fact<'eliminated' | 'reshuffled', { seat: Seat }>
  /** The Discard Phase ends: what was unspent is lost, and champions are prepared. */
  | Fact<'cleared', { seat: Seat; gold: number; combat: number }>
  /** The cards are named only to their owner. */
  | Fact<'drew', { seat: Seat; count: number; cards?: readonly CardId[] }>;

export type Event = RosterEvent | Motion | Deed;
export type Emit<Emitted = Event> = ((event: Emitted) => void) | undefined;

export function moved(card: CardId, from: Place, to: Place, rule: RuleId): Event {
  return { type: 'moved', card, from, to, rule };
}

/** Only draws are secret. */
export function conceal(event: Event, viewer: Seat | undefined): Event {
  if (event.type === 'drew' && event.seat !== viewer) return { ...event, cards: undefined };
  if (event.type === 'moved' && event.from.zone === 'deck' && event.from.seat !== viewer) {
    return { ...event, card: undefined };
  }
  return event;
}
