/** What a designer gives a card or a set, and no rule reads. */
import type { Album, Pictured } from './album.ts';
import type { CardId } from './contract.ts';
import { isEqual } from './json.ts';
import { tally } from './lists.ts';
import type { OwnColumns } from './own-columns.ts';

export const DESIGN_LIMITS = { line: 80, wording: 2000 } as const;

export interface Named {
  /** What a game knows it by. It outlasts a change of name, and is left out while it is the name. */
  readonly id?: CardId;
  readonly name: string;
  /** Cards of different sets may share a name. */
  readonly set?: string;
}

export interface Look extends Pictured {
  readonly set?: string;
  readonly subtype?: string;
  /** One of `COLOUR_NAMES`, or `#rrggbb`. */
  readonly colour?: string;
  /** The designer's words, after those that the notation gives. */
  readonly text?: string;
  /** The designer's words, in place of those that the notation gives. */
  readonly wording?: string;
  readonly flavour?: string;
  readonly artist?: string;
}

// biome-ignore format: a list of words
export const COLOUR_NAMES = [
  'red', 'orange', 'yellow', 'gold', 'green', 'teal', 'cyan', 'blue', 'violet', 'purple', 'plum', 'pink',
  'brown', 'slate', 'grey', 'gray', 'silver', 'white', 'black',
] as const;

/** What holds for a whole set. */
export interface Design {
  /** The line at the foot of each card that is not a built-in one. */
  readonly designer?: string;
  readonly back?: Pictured;
  /** The photos that the cards and the back name. */
  readonly album?: Album;
}

/** A card as it is drawn. Only `inSet` gives it a design, so none is ever stored on a card. */
export type InSet<Card> = Card & { readonly design?: Design };

/** A row that fits none of the game's kinds of card. It prints as it was typed. */
export interface LooseCard extends Named, Look {
  readonly type: string;
  readonly copies: number;
  readonly icon: string;
  /** Its cells in the game's own columns. */
  readonly typed: Readonly<Record<string, string>>;
  /** What those that hold notation say. */
  readonly words: Readonly<Record<string, string>>;
  /** Why it cannot be played. */
  readonly reasons: readonly Reason[];
}

export interface Reason {
  readonly column: string;
  /** It follows "as": "it has no defense". */
  readonly why: string;
}

/** What a card game's content holds besides its cards. */
export interface Designed {
  readonly design?: Design;
  /** Each with its place among the set's rows. */
  readonly loose?: readonly (LooseCard & { readonly place: number })[];
  readonly own?: OwnColumns;
}

export function idOf({ id, name }: Named): CardId {
  return id ?? name;
}

export function inSet<Card extends Named>(card: Card, { design }: Designed): InSet<Card> {
  return design ? { ...card, design } : card;
}

/** Tells a card from the others: its name, with its set where that is shared. */
export function titlesAmong(cards: readonly Named[]): (card: Named) => string {
  const counts = tally(cards.map(({ name }) => name));
  return ({ id, name, set = id }) => (set && Number(counts.get(name)) > 1 ? `${name} (${set})` : name);
}

/** Another picture, or more copies, does not make it another card. */
export function isAmong(card: Named, others: readonly Named[]): boolean {
  const rulesOf = (each: Named & Look & { copies?: number; icon?: string; design?: Design }): object => {
    const { id, set, subtype, colour, wording, flavour, artist, picture, framing, copies, icon, design, ...rules } =
      each;
    return rules;
  };
  return others.some((other) => other.name === card.name && isEqual(rulesOf(other), rulesOf(card)));
}

/**
 * The part of a set that a game takes. The designer's own columns stay behind, so that no link gives away their notes.
 *
 * @param leftOut The cards that it does without.
 */
export function partInPlay<Content>(content: Content, leftOut: readonly CardId[] = []): Content {
  const { own: _, loose: __, ...parts } = content as Designed;
  const gone = new Set(leftOut);
  const kept = (part: unknown): unknown => (Array.isArray(part) ? part.filter((card) => !gone.has(idOf(card))) : part);
  return Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, kept(part)])) as Content;
}
