import type { CardId, Seat } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import type { Difficulty } from '../cards/cards.ts';

export interface Options {
  /** In seat order: a hero card's id, and what to call its seat. */
  readonly heroes: readonly { readonly card: CardId; readonly name: string }[];
  /** Who runs each hero, or empty. */
  readonly people?: readonly string[];
  /** A boss's name. */
  readonly boss: string;
  readonly difficulty: Difficulty;
  readonly suddenDeath: boolean;
  readonly noRedraw: boolean;
}

export interface Hero {
  card: CardId;
  name: string;
  /** Kept sorted: a card is picked from it only as it is drawn. */
  deck: CardId[];
  /** The last is the topmost. */
  discard: CardId[];
  /** Absent from when it is used until the party is back in the village. */
  skill: CardId | null;
}

/** A dungeon, or the boss. */
export interface Site {
  /** Enemies not yet beaten, the face-up one included. */
  left: number;
  /** The face-up one. Those beneath it are picked from their level's unseen cards as they are turned over. */
  enemy: CardId | null;
  reward: CardId | null;
}

export interface Turn {
  seat: Seat;
  /** The hand, and once it is kept, the skill and the extra cards played with it. */
  cards: CardId[];
  redraws: number;
  /** What it added, once it is over. */
  power: number;
}

export interface Fight {
  site: number;
  enemy: CardId;
  /** As printed for this party, plus whatever its rule has added. */
  strength: number;
  total: number;
  /** What abilities played so far add to each later turn. */
  rally: number;
  turns: Turn[];
  result: 'open' | 'won' | 'lost';
}

export const STEPS = [
  'deal',
  'village',
  'reveal',
  'forced-discard',
  'draw',
  'hand',
  'extra-draw',
  'onward',
  'reward',
  'won',
  'lost',
] as const;

/** It holds no secret: no pile has an order until a card is drawn from it. */
export interface Tenefyr {
  boss: string;
  difficulty: Difficulty;
  suddenDeath: boolean;
  noRedraw: boolean;
  heroes: Hero[];
  /** The ten dungeons by level, then the boss. */
  sites: Site[];
  /** By level, then the boss's stages: the enemies that nobody has seen. */
  unseen: CardId[][];
  /** By level: the rewards that were not dealt. */
  spareRewards: CardId[][];
  /** Thinned cards, spent rewards and beaten stages. */
  removed: CardId[];
  /** How far the token is from the skull. */
  steps: number;
  trips: number;
  first: Seat;
  step: (typeof STEPS)[number];
  /** Where the party is, if not in the village. */
  site: number | null;
  /** The fight in progress or, as a record, the last one. */
  fight: Fight | null;
  /** One seat for each card that is about to be drawn or discarded, the next one last. */
  owed: Seat[];
}

export type Move =
  | { readonly type: 'enter'; readonly site: number }
  | { readonly type: 'keep' }
  /** Keeps the hand and adds the hero's skill to it. */
  | { readonly type: 'skill' }
  | { readonly type: 'redraw' }
  | { readonly type: 'go-on' }
  | { readonly type: 'retreat' }
  | { readonly type: 'reward'; readonly seat: Seat };

export function fightOf({ fight }: Tenefyr): Fight {
  if (!fight) throw new Error('No fight has begun.');
  return fight;
}

/** The turn being taken or, between fights, the last one. */
export function turnOf(state: Tenefyr): Turn {
  return at(fightOf(state).turns, -1);
}

export function newFight(site: number, enemy: CardId, strength: number): Fight {
  return { site, enemy, strength, total: 0, rally: 0, turns: [], result: 'open' };
}

export function newTurn(seat: Seat): Turn {
  return { seat, cards: [], redraws: 0, power: 0 };
}

/** What a hero holds or has played in the fight in progress. */
export function cardsInPlay({ fight }: Tenefyr, seat: Seat): readonly CardId[] {
  return (fight?.result === 'open' && fight.turns.find((turn) => turn.seat === seat)?.cards) || [];
}

export function shuffleIn({ deck }: Hero, cards: readonly CardId[]): void {
  for (const card of cards) deck.push(card);
  deck.sort();
}
