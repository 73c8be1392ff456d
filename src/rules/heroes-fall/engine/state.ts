import type { CardId, Seat } from '../../core/contract.ts';
import type { Pile } from '../../core/piles.ts';
import type { Powers } from './powers.ts';
import type { Margins, Victory } from './verdict.ts';

export const HERO_CHOICES = ['dealt', 'drafted', 'chosen'] as const;

export interface Options {
  readonly names: readonly string[];
  readonly deck: string;
  readonly heroes: (typeof HERO_CHOICES)[number];
  /** Who starts. Left out, it is rolled for. */
  readonly first?: Seat;
}

/** A hero in a party. The flags are for abilities that work once an encounter. */
export interface Member {
  readonly hero: CardId;
  level: number;
  relic: CardId | null;
  heroUsed: boolean;
  relicUsed: boolean;
}

export const STANCES = ['undecided', 'fight', 'loot'] as const;

export interface Party {
  members: Member[];
  allies: CardId[];
  stance: (typeof STANCES)[number];
}

export interface Foe {
  readonly card: CardId;
  /** Its one-off effect has happened. */
  readonly sprung: boolean;
}

/** Everything face up that bears on a verdict. */
export interface Board {
  active: Seat;
  encounter: Foe[];
  parties: Party[];
}

export interface TurnStep {
  readonly step: 'turn';
  readonly seat: Seat;
  /** How many turns in a row were passed before this one. */
  readonly passes: number;
  /** The turn is no pass if it is the active player's first, or once something is played. */
  readonly opening: boolean;
  played: boolean;
}

/** Work still to do. The last is done first. */
export type Step =
  | { readonly step: 'first-player' | 'begin' | 'spring' | 'play-round' | 'judge' | 'clear' }
  | { readonly step: 'deal-hero' | 'recruit' | 'starting-level' | 'declare' | 'level' | 'claim'; readonly seat: Seat }
  | { readonly step: 'draw' | 'discard'; readonly seat: Seat; count: number }
  | { readonly step: 'reveal'; count: number }
  | TurnStep;

export interface Outcome {
  readonly round: number;
  readonly encounter: Powers;
  readonly margins: Margins;
}

/** What every seat may see. */
export interface Table {
  readonly names: readonly string[];
  readonly deckName: string;
  round: number;
  first: Seat;
  board: Board;
  /** Heroes that nobody has taken. */
  bench: CardId[];
  /** Face up. The last is the topmost. */
  discards: CardId[];
  steps: Step[];
  /** How the latest judged encounter went. */
  outcome: Outcome | null;
  victory: Victory | null;
}

export interface State {
  table: Table;
  hands: CardId[][];
  deck: Pile;
}

export interface View {
  readonly table: Table;
  /** Means nothing in a public view, which is no seat's and has no hand. */
  readonly seat: Seat;
  readonly isPublic: boolean;
  readonly hand: CardId[];
  readonly handSizes: number[];
  deckSize: number;
}

/** What can be done on a turn of the play round. */
export type Play =
  | { readonly type: 'ally' | 'trap' | 'unleash'; readonly card: CardId }
  | { readonly type: 'equip'; readonly card: CardId; readonly hero: CardId }
  /** `card` is the hero or its relic; `pay` is the card discarded for an ability that costs one. */
  | { readonly type: 'use'; readonly card: CardId; readonly hero: CardId; readonly pay?: CardId };

export type Move =
  | Play
  | { readonly type: 'fight' | 'loot' | 'pass' | 'leave-relics' }
  | { readonly type: 'recruit' | 'level'; readonly hero: CardId }
  | { readonly type: 'discard' | 'claim'; readonly card: CardId };
