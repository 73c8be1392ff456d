import type { Emit, GameEvent, Seat } from '../core/contract.ts';
import type { RuleIdOf } from '../core/rulebook.ts';
import type rulebook from './rulebook.ts';

export type RuleId = RuleIdOf<typeof rulebook>;

/** What a player did that belongs in the summary of their turn. */
export type Cue =
  | { readonly deed: 'damage' | 'heal'; readonly seat: Seat; readonly amount: number }
  | { readonly deed: 'buy' | 'stun' | 'sacrifice'; readonly seat: Seat; readonly card: string }
  | { readonly deed: 'force-discard' | 'begin'; readonly seat: Seat };

export type Event = GameEvent<RuleId, Cue>;
export type Tell = Emit<Event> | undefined;
