/** From what a person asks for to the pages that print. The preview and the PDF both come from here. */
import { someOf } from '../../rules/cards/card-format.ts';
import { MAX_CARDS } from '../../rules/cards/columns.ts';
import { folded } from '../../rules/core/folding.ts';
import { at, sumBy, unique } from '../../rules/core/lists.ts';
import { counted, listed } from '../../rules/core/words.ts';
import { choicesFor } from './choices.ts';
import { problemsOf } from './faults.ts';
import { LEAST_DPI, lowDpiOf } from './framing.ts';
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
  /** What tells its file from the whole kit's. */
  readonly extent: 'reprints' | 'parts' | undefined;
  /** The names of the cards whose rules go on to another card. */
  readonly continued: readonly string[];
  /** The pieces whose own picture has too few pixels for its printed size, each with its dpi. */
  readonly blurred: readonly string[];
  /** Letters that this device has no font for, each with its piece's name. With any, no PDF is made. */
  readonly problems: readonly string[];
}

/** Of one piece. */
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
  return [...own, tuckBox(piecesIn(boxed.map(withContinuations)), livery, settings), dividers(boxed, livery, settings)];
}

function isWanted({ id, isExtra }: Component, wanted: Order['components']): boolean {
  return wanted ? wanted.includes(id) : !isExtra;
}

/** A card's continuations are read and not played, so one of each serves all its copies, and has no back. */
function withContinuations(component: Component): Component {
  const pieces = component.pieces.flatMap((piece) => {
    const { id, name, count, front } = piece;
    return [
      piece,
      ...(front.continuations ?? []).map((card) => ({ id, name, count: Math.min(count, 1), front: card })),
    ];
  });
  return { ...component, pieces };
}

/** One of each piece, for choosing reprints. */
export function distinctPieces(catalogue: readonly Component[]): Piece[] {
  return [...new Map(catalogue.flatMap(({ pieces }) => pieces.map((piece) => [piece.id, piece]))).values()];
}

/** Throws, with a message for the person who asked, if the order names something unknown or too large. */
export function planOf(catalogue: readonly Component[], order: Order): Plan {
  const components = order.reprints ? [reprinted(catalogue, order.reprints)] : chosenFrom(catalogue, order.components);
  const printed = components.map(withContinuations);
  const sheets = sheetsOf(printed, order.settings);
  const pieces = components.flatMap((component) => component.pieces).filter(({ count }) => count > 0);
  const problems = pieces.flatMap(({ name, front, back }) =>
    [...problemsOf(front), ...(back ? problemsOf(back) : [])].map((problem) => `${name}: ${problem}`),
  );
  const isWhole = catalogue.every((component) => component.isExtra || components.includes(component));
  return {
    pages: pagesOf(sheets, order.title, order.settings),
    sheets: sheets.length,
    pieces: piecesIn(printed),
    extent: order.reprints ? 'reprints' : isWhole ? undefined : 'parts',
    continued: unique(pieces.filter(({ front }) => front.continuations?.length).map(({ name }) => name)),
    blurred: unique(pieces.flatMap(blurredSidesOf)),
    problems: unique(problems),
  };
}

export function continuedNote({ continued }: Plan): string {
  return `The rules of ${someOf(continued)} go on to a further card, which is kept out of the deck.`;
}

function blurredSidesOf({ name, front, back }: Piece): string[] {
  const [frontDpi, backDpi] = [lowDpiOf(front), back && lowDpiOf(back)];
  return [...(frontDpi ? [`${name}: ${frontDpi} dpi`] : []), ...(backDpi ? [`The back: ${backDpi} dpi`] : [])];
}

export function blurredNote({ blurred }: Plan): string {
  return `${counted(blurred.length, 'picture is', 'pictures are')} under ${LEAST_DPI} dpi at this size, and will look blurred: ${someOf(blurred)}.`;
}

function chosenFrom(catalogue: readonly Component[], wanted: Order['components']): Component[] {
  const ids = catalogue.map(({ id }) => id);
  const unknown = wanted?.find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new RangeError(`There is no component "${unknown}". Choose from ${listed(ids)}.`);
  return catalogue.filter((component) => isWanted(component, wanted));
}

function reprinted(catalogue: readonly Component[], reprints: readonly Reprint[]): Component {
  const total = sumBy(reprints, ({ count }) => count);
  if (total > MAX_CARDS) {
    const [most, asked] = [MAX_CARDS, total].map((count) => count.toLocaleString('en-GB'));
    throw new RangeError(`A reprint holds at most ${most} pieces, not ${asked}.`);
  }
  const all = distinctPieces(catalogue);
  const pieces = reprints.map(({ id, count }) => ({ ...pieceCalled(id, all), count }));
  return { id: 'reprints', title: 'Reprints', pieces };
}

/** By its id or name, however that is typed. The closest spelling wins, as "Épée" and "Epee" may be two cards. */
function pieceCalled(typed: string, pieces: readonly Piece[]): Piece {
  const exact = pieces.find(({ id }) => id === typed);
  if (exact) return exact;
  for (const plain of [(words: string) => words.normalize('NFC').toLowerCase(), folded]) {
    const found = pieces.filter(({ id, name }) => [id, name].map(plain).includes(plain(typed)));
    if (found.length === 1) return at(found, 0);
    const ids = found.map(({ id }) => `"${id}"`);
    if (found.length > 1) throw new RangeError(`"${typed}" could be ${listed(ids, 'or')}. Give one of those.`);
  }
  throw new RangeError(`There is no piece "${typed}" in this kit.`);
}
