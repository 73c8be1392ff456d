/** From what a person asks for to the pages that print. The preview and the file both come from here. */
import { someOf } from '../../rules/cards/card-format.ts';
import { MAX_CARDS } from '../../rules/cards/columns.ts';
import { folded } from '../../rules/core/folding.ts';
import { at, sumBy, unique } from '../../rules/core/lists.ts';
import { counted, listed } from '../../rules/core/words.ts';
import { singlePages } from '../formats/pages.ts';
import { type Bundle, previewOf, withMargins } from '../formats/plates.ts';
import { pngBundle } from '../formats/pngs.ts';
import { ttsBundle } from '../formats/tts.ts';
import { choicesFor } from './choices.ts';
import { problemsOf } from './faults.ts';
import { LEAST_DPI, lowDpiOf } from './framing.ts';
import { openingPage } from './guide.ts';
import {
  CARD_SIZES,
  type Choices,
  type Component,
  type Guide,
  isForReading,
  type Kit,
  namesOf,
  type OwnBoard,
  type Piece,
  piecesIn,
} from './kit.ts';
import { sheetsOf } from './packing.ts';
import { type Format, PAPERS, type Settings } from './settings.ts';
import { rounded } from './shapes.ts';
import { type Page, pagesOf } from './sheets.ts';
import { dividers, type Livery, tuckBox } from './storage.ts';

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
  /** For a game with a map sheet. */
  readonly boards?: readonly OwnBoard[];
  /** The ids of the components wanted. Left out, all but the extras. */
  readonly components?: readonly string[];
  /** Single pieces, instead of components. */
  readonly reprints?: readonly Reprint[];
}

export interface Plan {
  /** Of a PDF, or the pictures of a zip as the preview shows them. */
  readonly pages: readonly Page[];
  /** Of paper, if it is for a home printer. */
  readonly sheets?: number;
  readonly bundle?: Bundle;
  readonly pieces: number;
  /** What tells its file from the whole kit's. */
  readonly extent: 'reprints' | 'parts' | undefined;
  /** The names of the cards whose rules go on to another card. */
  readonly continued: readonly string[];
  /** The pieces whose own picture has too few pixels for its printed size, each with its dpi. */
  readonly blurred: readonly string[];
  /** Letters that this device has no font for, each with its piece's name. With any, no file is made. */
  readonly problems: readonly string[];
}

/** Of one piece. */
export const MAX_REPRINTS = 99;

/** What the game itself draws, which is the slow part of planning. */
export interface Drawn {
  readonly components: readonly Component[];
  readonly guide: Guide;
}

/** Everything that could be printed. */
export function catalogueOf(kit: Kit, order: Order, { components: own, guide } = drawKit(kit, order)): Component[] {
  const livery = { title: order.title, colour: kit.colour, emblem: kit.emblem };
  const whole = [openingPage(guide, own, livery, order.settings), ...own];
  const isUsual = usualIn(order.settings.format, whole);
  const suited = whole.map((component) => (isUsual(component) ? component : { ...component, isExtra: true }));
  return [...suited, ...storageFor(own, livery, order)];
}

/** A print service makes cards of one size, or else a game's pieces, and on a virtual table nothing is built. */
function usualIn(format: Format, components: readonly Component[]): (component: Component) => boolean {
  if (format === 'pdf') return () => true;
  if (format === 'tts') return (component) => component !== components[0];
  return components.some(({ isDeck }) => isDeck)
    ? ({ isDeck = false }) => isDeck
    : (component) => !isForReading(component);
}

export function drawKit(kit: Kit, { content, settings, choices: given, boards }: Order): Drawn {
  const style = { card: CARD_SIZES[settings.size], ink: settings.ink };
  const choices = choicesFor(kit.options(content), given);
  const components = kit.components(content, style, choices, boards).filter((component) => piecesIn([component]) > 0);
  return { components, guide: kit.guide(content, style, choices) };
}

/** A tuck box and dividers for the decks in the order, or for all of them if it names none. */
function storageFor(own: readonly Component[], livery: Livery, { settings, components: wanted }: Order): Component[] {
  const decks = own.filter(({ isDeck }) => isDeck);
  if (decks.length === 0) return [];
  const chosen = decks.filter((deck) => isWanted(deck, wanted));
  const boxed = chosen.length > 0 ? chosen : decks;
  return [tuckBox(piecesIn(boxed.map(withContinuations)), livery, settings), dividers(boxed, livery, settings)];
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
  const components = order.reprints ? reprinted(catalogue, order.reprints) : chosenFrom(catalogue, order.components);
  const printed = components.map(withContinuations);
  const pieces = components.flatMap((component) => component.pieces).filter(({ count }) => count > 0);
  // A page to read only repeats what is wrong with a card, so the card is named first.
  const cutFirst = pieces.toSorted(
    (one, other) => Number(one.front.outline === 'page') - Number(other.front.outline === 'page'),
  );
  const problems = cutFirst.flatMap(({ name, front, back }) =>
    [...problemsOf(front), ...(back ? problemsOf(back) : [])].map((problem) => `${name}: ${problem}`),
  );
  const isWhole = catalogue.every((component) => component.isExtra || components.includes(component));
  return {
    ...laidOut(printed, order),
    pieces: piecesIn(printed),
    extent: order.reprints ? 'reprints' : isWhole ? undefined : 'parts',
    continued: unique(pieces.filter(({ front }) => front.continuations?.length).map(({ name }) => name)),
    blurred: unique(pieces.flatMap(blurredSidesOf)),
    problems: unique(problems),
  };
}

function laidOut(
  components: readonly Component[],
  { title, settings }: Order,
): Pick<Plan, 'pages' | 'sheets' | 'bundle'> {
  const { format } = settings;
  if (format === 'pdf') {
    const sheets = sheetsOf(components, settings);
    return { pages: pagesOf(sheets, title, settings), sheets: sheets.length };
  }
  const loose = components.map((component) => ({
    ...component,
    pieces: component.pieces.filter(({ count }) => count > 0).map(withMargins),
  }));
  if (format === 'pages') return { pages: singlePages(loose, settings) };
  const bundle = format === 'png' ? pngBundle(loose, settings) : ttsBundle(loose, title, settings);
  return { bundle, pages: bundle.plates.map(previewOf) };
}

/** What the file holds: "19 pictures of 825 × 1125 pixels". */
export function describePlan({ pages, sheets, bundle }: Plan, { paper, format }: Settings): string {
  if (sheets !== undefined) return `${counted(sheets, 'sheet')} of ${PAPERS[paper].name}`;
  const sizes = unique(
    bundle?.plates.map(({ pixels }) => `${pixels.width} × ${pixels.height} pixels`) ??
      pages.map(({ size }) => `${rounded(size.width)} × ${rounded(size.height)} mm`),
  );
  const count = counted(pages.length, bundle ? 'picture' : 'page');
  if (format === 'tts') return `${count} and a saved object`;
  return sizes.length === 1 ? `${count} of ${sizes}` : count;
}

export function isTwoSided({ pages, sheets = pages.length }: Plan): boolean {
  return pages.length > sheets;
}

export function continuedNote({ continued }: Plan): string {
  return `The rules of ${someOf(continued)} go on to a further card, which is kept out of the deck.`;
}

function blurredSidesOf({ name, front, back }: Piece): string[] {
  // The opening page shows its pictures far smaller than their cards do.
  if (front.outline === 'page') return [];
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

function reprinted(catalogue: readonly Component[], reprints: readonly Reprint[]): Component[] {
  const total = sumBy(reprints, ({ count }) => count);
  if (total > MAX_CARDS) {
    const [most, asked] = [MAX_CARDS, total].map((count) => count.toLocaleString('en-GB'));
    throw new RangeError(`A reprint holds at most ${most} pieces, not ${asked}.`);
  }
  const all = distinctPieces(catalogue);
  const pieces = reprints.map(({ id, count }) => ({ ...pieceCalled(id, all), count }));
  const cards = new Set(distinctPieces(catalogue.filter(({ isDeck }) => isDeck)).map(({ id }) => id));
  return [true, false].map((isDeck) => ({
    id: 'reprints',
    title: 'Reprints',
    isDeck,
    pieces: pieces.filter(({ id }) => cards.has(id) === isDeck),
  }));
}

/**
 * By its id or name, however that is typed. The closest spelling wins, as "Épée" and "Epee" may be two cards, and a
 * piece's first name wins over another's second.
 */
function pieceCalled(typed: string, pieces: readonly Piece[]): Piece {
  const exact = pieces.find(({ id }) => id === typed);
  if (exact) return exact;
  for (const plain of [(words: string) => words.normalize('NFC').toLowerCase(), folded]) {
    for (const names of [({ id, name }: Piece) => [id, name], namesOf]) {
      const found = pieces.filter((piece) => names(piece).map(plain).includes(plain(typed)));
      if (found.length === 1) return at(found, 0);
      const ids = found.map(({ id }) => `"${id}"`);
      if (found.length > 1) throw new RangeError(`"${typed}" could be ${listed(ids, 'or')}. Give one of those.`);
    }
  }
  throw new RangeError(`There is no piece "${typed}" in this kit.`);
}
