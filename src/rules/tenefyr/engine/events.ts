/** What can happen in Heroes of Tenefyr. */
import type { CardId, Emit, GameEvent, Seat } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import type { EnemyRule } from '../cards/cards.ts';
import { BOSS, type Exit, type RuleId } from './expedition.ts';
import type { Tenefyr } from './state.ts';

/** Where a card lies. A hand stays in `hand` once it is played, until the fight ends. */
export type Place =
  | { readonly zone: 'deck' | 'hand' | 'skill' | 'used-skill'; readonly seat: Seat }
  /** `index` counts from the bottom. */
  | { readonly zone: 'discard'; readonly seat: Seat; readonly index: number }
  /** The face-up cards of a dungeon, or of the boss. */
  | { readonly zone: 'enemy' | 'reward'; readonly site: number }
  | { readonly zone: 'unseen' | 'spare-rewards'; readonly level: number }
  | { readonly zone: 'removed' };

export type Fact<Type extends string, Fields = unknown> = GameEvent<RuleId> & {
  readonly type: Type;
} & Readonly<Fields>;

/** The phases of both modes, each with the rule that governs it. */
const PHASE_RULES = {
  deal: 'layout',
  village: 'choosing',
  reveal: 'going-on',
  strength: 'strength',
  'forced-discard': 'forced-discards',
  draw: 'turn',
  hand: 'turn',
  hands: 'running-total',
  'extra-draw': 'extra-draws',
  onward: 'going-on',
  reward: 'rewards',
  won: 'goal',
  lost: 'goal',
} as const satisfies Record<string, RuleId>;

type AnyPhase = keyof typeof PHASE_RULES;
export type PhaseBegan<Phase extends AnyPhase> = Fact<'phase-began', { phase: Phase }>;

/** Trips and the track, at the table as in the game. */
export type ExpeditionEvent =
  /** `trips` includes this one, unless it is to the boss. */
  | Fact<'entered', { site: number; trips: number }>
  | Fact<'went-on'>
  /** `victor` dealt the final blow. */
  | Fact<'fight-ended', { victor: Seat | null }>
  | Fact<'marker-passed', { to: Seat }>
  | Fact<'fell-short', { short: number }>
  /** `from` and `to` are the token's steps from the skull. */
  | Fact<'returned', { exit: Exit; from: number; to: number }>
  | Fact<'summoned', { isOnSkull: boolean }>
  | Fact<'defeated', { site: number }>;

/** What the cards did. A card's journey is a `moved` just before it. */
type Deed =
  /** A dungeon left unfinished shows its next enemy. */
  | Fact<'revealed', { site: number; card: CardId }>
  | Fact<'fight-began', { site: number; enemy: CardId; strength: number }>
  /** The rule is in force. What it then does has events of its own. */
  | Fact<'rule-imposed', { enemyRule: EnemyRule }>
  /** `added` is what the card added to the enemy's `strength`. */
  | Fact<'forced', { seat: Seat; card: CardId; added: number; strength: number }>
  | Fact<'turn-began', { seat: Seat }>
  | Fact<'redrew', { seat: Seat; cards: readonly CardId[] }>
  | Fact<'enraged', { added: number; strength: number }>
  | Fact<'skill-used' | 'drew-extra' | 'recovered' | 'took-treasure', { seat: Seat; card: CardId }>
  /** `total`, `strength` and `rally` are the fight's, with this turn counted. */
  | Fact<
      'turn-ended',
      { seat: Seat; cards: readonly CardId[]; power: number; total: number; strength: number; rally: number }
    >
  /** `left` counts the enemies, or the stages, still unbeaten there. */
  | Fact<'looted', { seat: Seat; card: CardId; site: number; left: number }>
  | Fact<'stage-broken', { seat: Seat; left: number }>
  | Fact<'boss-fell'>
  | Fact<'cleared', { site: number; reward: CardId }>
  | Fact<'thinned', { seat: Seat; cards: readonly CardId[] }>
  | Fact<'delayed', { from: number; to: number }>
  /** Every discard pile goes into its deck whole, with no `moved` for its cards. */
  | Fact<'reshuffled'>;

export type Event =
  ExpeditionEvent | PhaseBegan<Tenefyr['step']> | Fact<'moved', { card: CardId; from: Place; to: Place }> | Deed;

export function beginPhase<Phase extends AnyPhase>(
  state: { step: Phase },
  phase: NoInfer<Phase>,
  emit?: Emit<PhaseBegan<NoInfer<Phase>>>,
): void {
  if (state.step === phase) return;
  state.step = phase;
  emit?.({ type: 'phase-began', phase, rule: PHASE_RULES[phase] });
}

export function moved(card: CardId, from: Place, to: Place, rule: RuleId): Event {
  return { type: 'moved', card, from, to, rule };
}

/** The journey of a card that has just been put on top of a discard pile. */
export function discarded({ heroes }: Tenefyr, seat: Seat, from: Place, rule: RuleId): Event {
  const { discard } = at(heroes, seat);
  return moved(at(discard, -1), from, { zone: 'discard', seat, index: discard.length - 1 }, rule);
}

export function entered(site: number, trips: number): ExpeditionEvent {
  return { type: 'entered', site, trips, rule: site === BOSS ? 'boss-fight' : 'choosing' };
}

const EXIT_RULES = { retreat: 'retreat', cleared: 'clearing', beaten: 'lost-fight' } as const;

export function returned(exit: Exit, from: number, to: number): ExpeditionEvent {
  return { type: 'returned', exit, from, to, rule: EXIT_RULES[exit] };
}

export function summoned(steps: number): ExpeditionEvent {
  return { type: 'summoned', isOnSkull: steps === 0, rule: steps === 0 ? 'skull' : 'early-boss' };
}

export function defeated(site: number): ExpeditionEvent {
  return { type: 'defeated', site, rule: site === BOSS ? 'boss-fight' : 'sudden-death' };
}
