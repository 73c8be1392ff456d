import type { GameEvent, Seat } from '../../core/contract.ts';
import type { RuleIdOf } from '../../core/rulebook.ts';
import type rulebook from '../text/rulebook.ts';

export type RuleId = RuleIdOf<typeof rulebook>;

/** What a screen animates, or gathers into the summary of a turn. */
export type Cue =
  | { readonly deed: 'damage' | 'heal'; readonly seat: Seat; readonly amount: number }
  | { readonly deed: 'buy' | 'stun' | 'sacrifice'; readonly seat: Seat; readonly card: string }
  | { readonly deed: 'force-discard' | 'correct'; readonly seat: Seat };

export type Event = GameEvent<RuleId, Cue>;
export type Emit = ((event: Event) => void) | undefined;
