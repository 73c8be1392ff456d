/** What a set of cards is made of. */
import type { Designed, Look, Named } from '../../core/design.ts';
import { sumBy, unique } from '../../core/lists.ts';
import { counted } from '../../core/words.ts';
import type { Power, Powers } from '../engine/powers.ts';

export const DUNGEON_KINDS = ['monster', 'trap', 'relic', 'boss'] as const;
export type DungeonKind = (typeof DUNGEON_KINDS)[number];

/**
 * - `encounter`: on joining the encounter, and for as long as it is there.
 * - `party`: a hero, an equipped relic or an ally, on joining the party and for as long as it is there.
 * - `use`, `spend`: once an encounter, on its owner's turn. `spend` costs a card from hand.
 * - `win`, `lose`, `loot`: for a hero's or relic's owner, or for anyone facing a card in the encounter.
 */
export const TIMINGS = ['encounter', 'party', 'use', 'spend', 'win', 'lose', 'loot'] as const;
export type Timing = (typeof TIMINGS)[number];

/** One fighter; two or more; any looter; a boss, or a trap, in the encounter; any ally in play. */
export const TABLE_CONDITIONS = ['alone', 'crowd', 'looter', 'boss', 'trap', 'ally'] as const;
/** You have no allies; a rival has more levels; you are the active player. */
export const OWN_CONDITIONS = ['unaided', 'behind', 'active'] as const;
export const CONDITIONS = [...TABLE_CONDITIONS, ...OWN_CONDITIONS] as const;
export type Condition = (typeof CONDITIONS)[number];

/**
 * Monsters and traps are counted in the encounter. Allies, relics and rookies (heroes at level 1)
 * are counted in a party or, for `swell`, among all the fighters.
 */
export const COUNTS = ['monster', 'trap', 'ally', 'relic', 'rookie', 'fighter', 'looter'] as const;
export type Count = (typeof COUNTS)[number];

/** The leader is whoever has the most levels, and may be several players. */
export const TARGETS = ['you', 'rivals', 'everyone', 'leader'] as const;
export type Target = (typeof TARGETS)[number];

export const PREY = ['monster', 'trap', 'relic'] as const;
export type Prey = (typeof PREY)[number];

export const BANS = ['allies', 'relics'] as const;

/** Lasts while its card is in play or, if it is used, to the end of the encounter. */
export type LastingEffect =
  | { readonly kind: 'boost'; readonly power: Power | 'all'; readonly amount: number; readonly per?: Count }
  | {
      readonly kind: 'weaken';
      readonly who: Target;
      readonly power: Power | 'all';
      readonly amount: number;
      readonly per?: Count;
    }
  | { readonly kind: 'convert'; readonly from: Power; readonly to: Power; readonly amount: number }
  | { readonly kind: 'ward' }
  | { readonly kind: 'ban'; readonly what: (typeof BANS)[number] }
  | { readonly kind: 'swell'; readonly power: Power | 'all'; readonly amount: number; readonly per?: Count }
  | { readonly kind: 'swap'; readonly from: Power; readonly to: Power }
  | { readonly kind: 'shift'; readonly from: Power; readonly to: Power }
  | { readonly kind: 'silence'; readonly power: Power };

/** Happens once. */
export type InstantEffect =
  | { readonly kind: 'summon'; readonly amount: number }
  | { readonly kind: 'draw'; readonly who: Target; readonly amount: number }
  | { readonly kind: 'discard'; readonly who: Target; readonly amount: number }
  | { readonly kind: 'rout'; readonly who: Target }
  | { readonly kind: 'banish'; readonly what: Prey }
  | { readonly kind: 'snatch'; readonly what: Prey }
  | { readonly kind: 'recover'; readonly what: Prey };

export type Effect = LastingEffect | InstantEffect;

export interface Ability<Does extends Effect = Effect> {
  readonly timing: Timing;
  readonly condition?: Condition;
  readonly effect: Does;
}

interface Printed extends Named, Look {
  /** A picture from game-icons.net. */
  readonly icon: string;
  /** No two share a timing: see `abilityFaults`. */
  readonly abilities: readonly Ability[];
}

export interface Hero extends Printed {
  readonly kind: 'hero';
  /** One line of power icons for each level. */
  readonly levels: readonly Readonly<Powers>[];
}

export interface DungeonCard extends Printed {
  readonly kind: DungeonKind;
  /** The name of its dungeon deck. */
  readonly deck: string;
  readonly copies: number;
  readonly powers: Readonly<Powers>;
}

export type Card = Hero | DungeonCard;

export interface Content extends Designed {
  readonly heroes: readonly Hero[];
  readonly dungeon: readonly DungeonCard[];
}

export const LIMITS = { levels: 6, lineIcons: 8, icons: 30, amount: 9, abilities: 2, copies: 99, players: 6 } as const;
export const PARTY_SIZE = 3;
export const HAND_SIZE = 7;
/** A deck must deal every hand and still fill this many encounters. */
const SPARE_ENCOUNTERS = 3;

export function isLasting(effect: Effect): effect is LastingEffect {
  switch (effect.kind) {
    case 'summon':
    case 'draw':
    case 'discard':
    case 'rout':
    case 'banish':
    case 'snatch':
    case 'recover':
      return false;
    default:
      return true;
  }
}

/** Three cards, and one more for each player above two. */
export function encounterSize(players: number): number {
  return Math.max(3, players + 1);
}

export function decksOf({ dungeon }: Content): string[] {
  return unique(dungeon.map((card) => card.deck));
}

/** A deck's name as it is typed on the command line. */
export function deckId(deck: string): string {
  return deck.toLowerCase().replaceAll(' ', '-');
}

export function cardsOfDeck({ dungeon }: Content, deck: string): DungeonCard[] {
  return dungeon.filter((card) => card.deck === deck);
}

/** Those that are large enough for this many players. With none, all are given, so that one can say what it lacks. */
export function decksFor(content: Content, players: number): string[] {
  const playable = decksOf(content).filter((deck) => lacksOf(content, deck, players).length === 0);
  return playable.length > 0 ? playable : decksOf(content);
}

/** Why this many cannot play a digital game with this deck. Empty if they can. */
export function lacksOf(content: Content, deck: string, players: number): string[] {
  const { heroes } = content;
  const cards = cardsOfDeck(content, deck);
  const size = sumBy(cards, (card) => card.copies);
  const needed = players * HAND_SIZE + SPARE_ENCOUNTERS * encounterSize(players);
  const game = `A game for ${counted(players, 'player')}`;
  return [
    heroes.length < players * PARTY_SIZE && `${game} needs ${players * PARTY_SIZE} heroes, not ${heroes.length}.`,
    size < needed && `${game} needs a dungeon deck of ${needed} cards, not ${size}.`,
    unique(heroes.map(({ levels }) => levels.length)).length > 1 && 'Every hero needs the same number of levels.',
    heroes.some(({ levels }) => levels.length < 2) && 'Every hero needs at least 2 levels.',
  ].filter((lack) => typeof lack === 'string');
}
