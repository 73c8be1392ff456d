/** The shape of a set of cards. Each card is one flat record, so it is one row of a spreadsheet. */
import type { CardId } from '../../core/contract.ts';
import type { Designed, Look } from '../../core/design.ts';

export const MIN_HEROES = 2;
export const MAX_HEROES = 4;
export const DUNGEON_LEVELS = 5;

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const COUNTED_ABILITIES = [
  'draw',
  'recover',
  'heal',
  'rally',
  'combo',
  'salvage',
  'lead',
  'finish',
  'steady',
  'gambit',
] as const;

/** What a card does when it is played. `wording.ts` says what each means. */
export type Ability =
  | { readonly type: (typeof COUNTED_ABILITIES)[number]; readonly amount: number }
  | { readonly type: 'echo' }
  /** `hero` is a hero card's name. */
  | { readonly type: 'bonus'; readonly amount: number; readonly hero: string };

export const COUNTED_RULES = [
  'drain',
  'chaos',
  'hand',
  'ambush',
  'limit',
  'enrage',
  'armour',
  'ward',
  'cap',
  'curse',
] as const;

/** What an enemy does while it is being fought. */
export type EnemyRule =
  { readonly type: (typeof COUNTED_RULES)[number]; readonly amount: number } | { readonly type: 'silence' };

export const BOONS = ['thin', 'purge', 'delay', 'treasure'] as const;

/** What a reward gives. A treasure joins a deck, and its amount is its power. */
export interface Boon {
  readonly type: (typeof BOONS)[number];
  readonly amount: number;
}

/** Against two, three and four heroes. */
export type Strength = readonly [number, number, number];

interface AnyCard extends Look {
  readonly id: CardId;
  readonly name: string;
  readonly icon: string;
  /** How many the box holds. */
  readonly copies: number;
}

interface Played {
  readonly power: number;
  readonly ability?: Ability;
}

interface Fought {
  readonly strength: Strength;
  readonly rule?: EnemyRule;
}

/** The thirteenth card of a starting deck. */
export interface HeroCard extends AnyCard, Played {
  readonly kind: 'hero';
}

/** Lies beside the deck, and may be added to one kept hand on each trip. */
export interface SkillCard extends AnyCard, Played {
  readonly kind: 'skill';
  /** A hero card's name. */
  readonly hero: string;
}

/** Each hero starts with a quarter of the copies. */
export interface BasicCard extends AnyCard, Played {
  readonly kind: 'basic';
}

/** An enemy at one end. The power and ability belong to the loot at the other. */
export interface DungeonCard extends AnyCard, Fought, Played {
  readonly kind: 'dungeon';
  readonly level: number;
  readonly loot: string;
  readonly lootIcon: string;
}

export interface RewardCard extends AnyCard {
  readonly kind: 'reward';
  readonly level: number;
  readonly boon: Boon;
  /** Only a treasure has one. */
  readonly ability?: Ability;
}

/** One of a boss's four stages. */
export interface StageCard extends AnyCard, Fought {
  readonly kind: 'stage';
  /** The name that its stages share. */
  readonly boss: string;
}

export type Card = HeroCard | SkillCard | BasicCard | DungeonCard | RewardCard | StageCard;
export type Kind = Card['kind'];
export type CardOf<Wanted extends Kind> = Extract<Card, { kind: Wanted }>;

export interface Content extends Designed {
  readonly cards: readonly Card[];
  /** How far the token starts from the skull. */
  readonly steps: Readonly<Record<Difficulty, number>>;
}

export function cardsOf<Wanted extends Kind>({ cards }: Content, kind: Wanted): CardOf<Wanted>[] {
  return cards.filter((card): card is CardOf<Wanted> => card.kind === kind);
}

export function bossesOf(content: Content): string[] {
  return [...new Set(cardsOf(content, 'stage').map(({ boss }) => boss))];
}

/** A card's id, unless it has been renamed: "Knight’s Sword" as "knight-s-sword". Signs and marks stay, as "Jab+" is not "Jab++". */
export function slug(name: string): string {
  return name.toLowerCase().replace(/[ '’]/g, '-');
}
