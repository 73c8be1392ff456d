/** From what a person asks for to the pages that print. The preview and the PDF both come from here. */
import { unique } from '../../rules/core/lists.ts';
import { listed } from '../../rules/core/words.ts';
import { choicesFor } from './choices.ts';
import { problemsOf } from './faults.ts';
import { CARD_SIZES, type Choices, type Component, type Kit, type Piece } from './kit.ts';
import type { Settings } from './settings.ts';
import { type Page, pagesOf, sheetsOf } from './sheets.ts';
import { dividers, piecesIn, tuckBox } from './storage.ts';

export interface Reprint {
  readonly id: string;
  readonly count: number;
}

/** Plain data, so that it can be sent to a worker. */
export interface Order {
  readonly title: string;
  readonly content: unknown;
  readonly settings: Settings;
  readonly choices?: Choices;
  /** The ids of the components wanted. Left out, all but the extras. */
  readonly components?: readonly string[];
  /** Single pieces, instead of components. */
  readonly reprints?: readonly Reprint[];
}

export interface Plan {
  readonly pages: readonly Page[];
  readonly sheets: number;
  readonly pieces: number;
  /** Missing letters and overflowing text, each with its piece's name. */
  readonly problems: readonly string[];
}

export const MAX_REPRINTS = 99;

/** Everything that could be printed. */
export function catalogueOf(kit: Kit, order: Order): Component[] {
  return withStorage(drawComponents(kit, order), kit, order);
}

/** The game's own components. Drawing them is the slow part of planning. */
export function drawComponents(kit: Kit, { content, settings, choices }: Order): Component[] {
  const style = { card: CARD_SIZES[settings.size], ink: settings.ink };
  return kit
    .components(content, style, choicesFor(kit.options(content), choices))
    .filter((component) => piecesIn([component]) > 0);
}

/** Adds a tuck box and dividers for the decks in the order, or for all of them if it names none. */
export function withStorage(own: Component[], kit: Kit, { title, settings, components: wanted }: Order): Component[] {
  const decks = own.filter(({ isDeck }) => isDeck);
  if (decks.length === 0) return own;
  const chosen = decks.filter((deck) => isWanted(deck, wanted));
  const boxed = chosen.length > 0 ? chosen : decks;
  const livery = { title, colour: kit.colour, emblem: kit.emblem };
  return [...own, tuckBox(piecesIn(boxed), livery, settings), dividers(boxed, livery, settings)];
}

function isWanted({ id, isExtra }: Component, wanted: Order['components']): boolean {
  return wanted ? wanted.includes(id) : !isExtra;
}

/** One of each piece, for choosing reprints. */
export function distinctPieces(catalogue: readonly Component[]): Piece[] {
  return [...new Map(catalogue.flatMap(({ pieces }) => pieces.map((piece) => [piece.id, piece]))).values()];
}

/** Throws, with a message for the person who asked, if the order names something unknown or too large. */
export function planOf(catalogue: readonly Component[], order: Order): Plan {
  const components = order.reprints ? [reprinted(catalogue, order.reprints)] : chosenFrom(catalogue, order.components);
  const sheets = sheetsOf(components, order.settings);
  const problems = components.flatMap(({ pieces }) =>
    pieces.flatMap(({ name, front, back }) =>
      [...problemsOf(front), ...(back ? problemsOf(back) : [])].map((problem) => `${name}: ${problem}`),
    ),
  );
  return {
    pages: pagesOf(sheets, order.title, order.settings),
    sheets: sheets.length,
    pieces: piecesIn(components),
    problems: unique(problems),
  };
}

function chosenFrom(catalogue: readonly Component[], wanted: Order['components']): Component[] {
  const ids = catalogue.map(({ id }) => id);
  const unknown = wanted?.find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new RangeError(`There is no component "${unknown}". Choose from ${listed(ids)}.`);
  return catalogue.filter((component) => isWanted(component, wanted));
}

function reprinted(catalogue: readonly Component[], reprints: readonly Reprint[]): Component {
  const all = distinctPieces(catalogue);
  const plain = (words: string): string => words.normalize('NFC').toLowerCase();
  const pieces = reprints.map(({ id, count }) => {
    const piece =
      all.find((one) => one.id === id) ?? all.find((one) => [one.id, one.name].map(plain).includes(plain(id)));
    if (!piece) throw new RangeError(`There is no piece "${id}" in this kit.`);
    return { ...piece, count };
  });
  return { id: 'reprints', title: 'Reprints', pieces };
}
