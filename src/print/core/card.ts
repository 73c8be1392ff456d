/** The face that every game's cards share, at every size. */

import { type Box, type Colour, type Drawing, type Shape, TOLERANCE } from './drawing.ts';
import { covered } from './framing.ts';
import type { Style } from './kit.ts';
import { BLACK, type Ink, PARCHMENT, type Palette, paletteOf, TINTS, tinted } from './palette.ts';
import { divideRules, drawRules, fitRules, heightOfRules, type Paragraph } from './paragraphs.ts';
import type { Scene } from './scene.ts';
import {
  boxAround,
  boxOf,
  centreOf,
  circle,
  inset,
  line,
  picture,
  rays,
  rectangle,
  splitAcross,
  splitDown,
} from './shapes.ts';
import { type Figures, smallFace } from './small-card.ts';
import { heightOf, label, lengthOf, type Rich, SMALLEST_POINTS, text } from './text.ts';
import { PLAIN_TRIM, type Trim, windowOn } from './trim.ts';

/** What a game's own drawing on a card needs to match the frame. */
export interface CardFrame {
  /** Inside the border. */
  readonly inner: Box;
  /** 1 on a 63 mm card. Multiply lengths and type sizes by it. */
  readonly scale: number;
  /** Between the border and text. */
  readonly padding: number;
  /** Of the corners of `inner`. */
  readonly radius: number;
  readonly palette: Palette;
  readonly ink: Ink;
}

/** A strip of the card, from border to border, that the game draws itself. */
export interface Panel {
  height(frame: CardFrame): number;
  draw(box: Box, frame: CardFrame): Shape[];
}

export interface Card extends Scene {
  readonly trim?: Trim;
  /** What a small face has in place of the name, and of everything under the picture. */
  readonly shortName?: string;
  readonly figures?: readonly Figures[];
  /** In a disc beside the name: a cost or a level. */
  readonly badge?: { readonly text: Rich; readonly tint?: Colour };
  /** A symbol in the picture's corner, so that colour is not the only sign of a faction or pile. */
  readonly emblem?: string;
  /** Straight under the picture. */
  readonly head?: Panel;
  /** A quiet line above the rules: "Wild champion". */
  readonly kind?: Rich;
  /** Paragraphs with a line between them. They shrink, then take the picture's room, then go on to another card. */
  readonly rules?: readonly Rich[];
  /** Small, at the bottom left. */
  readonly note?: Rich;
  /** In a dark pill at the bottom right. A small face has its figure alone, on a shield. */
  readonly plate?: { readonly text: Rich; readonly figure: string; readonly isDark?: boolean };
  /** At the very bottom, in the same place on every card. */
  readonly foot?: Panel;
}

const STANDARD_WIDTH = 63;
const RULES_POINTS = 10.5;
/** The picture's share of the card's inner height: at most, before text shrinks, and at least, if it is drawn at all. */
const PICTURE = { most: 0.5, roomy: 0.33, least: 0.12 };
/** The most of the inner height that a long name may take, as the title or in the note. */
const MOST_NAME = 0.25;
const BADGE = 7;
/** The line that says where the rules go on. */
const POINTER_HEIGHT = 3.6;

export function frameOf({ card, ink }: Style, colour: Colour): CardFrame {
  const scale = card.width / STANDARD_WIDTH;
  const inner = inset(boxOf(card), 2.8 * Math.sqrt(scale));
  return { inner, scale, padding: 2.4 * scale, radius: 1.8 * scale, palette: paletteOf(colour, ink), ink };
}

export function cardFace(card: Card, style: Style): Drawing {
  if (style.detail) return smallFace(card, style);
  if (card.own?.framing === 'whole') return covered(cardFace({ ...card, own: undefined }, style), card.own);
  const frame = frameOf(style, card.colour);
  const { inner, scale, padding, palette } = frame;
  const [title, belowTitle] = splitDown(inner, titleHeight(card, frame));
  const [aboveFoot, foot] = splitDown(belowTitle, belowTitle.height - (card.foot?.height(frame) ?? 0));
  const [middle, footer] = splitDown(aboveFoot, aboveFoot.height - footerHeight(card, frame));

  const headHeight = card.head?.height(frame) ?? 0;
  const room = middle.height - headHeight;
  const rules = fitRules(card, inner.width - 2 * padding, room - PICTURE.roomy * inner.height, RULES_POINTS * scale);
  const spare = room - heightOfRules(rules);
  const hasPicture = spare >= PICTURE.least * inner.height;
  const [art, belowArt] = splitDown(middle, hasPicture ? Math.min(PICTURE.most * inner.height, spare) : 0);
  const [head, body] = splitDown(belowArt, headHeight);
  const words = fillWith(rules, body, 1, frame);

  const shapes = [
    paperIn(splitDown(belowTitle, art.height)[1], frame),
    ...drawTitle(card, title, frame),
    ...(hasPicture ? drawArt(card, art, frame) : [underline(title, frame)]),
    ...(card.head?.draw(head, frame) ?? []),
    ...words.shapes,
    ...drawFooter(card, inset(footer, padding, 0), frame),
    ...(card.foot?.draw(foot, frame) ?? []),
  ];
  return { ...style.card, ground: palette.ground, shapes, continuations: continuationsOf(card, words.rest, style) };
}

/** As much of the rules as a box holds. If some are left, it says which card has them. */
function fillWith(
  rules: readonly Paragraph[],
  box: Box,
  number: number,
  { padding, palette }: CardFrame,
): { shapes: Shape[]; rest: Paragraph[] } {
  const column = inset(box, padding, 0);
  if (heightOfRules(rules) <= column.height + TOLERANCE) return { shapes: drawRules(rules, column, palette), rest: [] };
  const [above, pointer] = splitDown(column, -POINTER_HEIGHT);
  const [held, rest] = divideRules(rules, above.height);
  const onward = label(`Continued on card ${number + 1}`, pointer, { points: SMALLEST_POINTS, align: 'right' });
  return { shapes: [...drawRules(held, above, palette), onward], rest };
}

/** They have the card's name and colour but none of its figures, so that nobody plays one. */
function continuationsOf(
  { name, colour }: Pick<Card, 'name' | 'colour'>,
  rules: readonly Paragraph[],
  style: Style,
  number = 2,
): Drawing[] {
  if (rules.length === 0) return [];
  const frame = frameOf(style, colour);
  const { inner, padding, palette } = frame;
  const heading = { name, note: `Card ${number} · keep it out of the deck` };
  const [title, belowTitle] = splitDown(inner, titleHeight(heading, frame));
  const [body, footer] = splitDown(belowTitle, -footerHeight(heading, frame));
  const words = fillWith(rules, body, number, frame);
  const shapes = [
    paperIn(belowTitle, frame),
    ...drawTitle(heading, title, frame),
    underline(title, frame),
    ...words.shapes,
    ...drawFooter(heading, inset(footer, padding, 0), frame),
  ];
  const later = continuationsOf({ name, colour }, words.rest, style, number + 1);
  return [{ ...style.card, ground: palette.ground, shapes }, ...later];
}

export function sunburst(box: Box, palette: Palette): Shape[] {
  return [rectangle(box, palette.field), ...(palette.ray ? [rays(box, palette.ray)] : [])];
}

/** A picture on a disc, as large as the box allows. */
export function medallion(icon: string, box: Box, palette: Palette): Shape[] {
  const diameter = Math.min(box.width, box.height);
  const centre = centreOf(box);
  return [circle(centre, diameter, palette.disc), picture(icon, centre, 0.7 * diameter, palette.onField)];
}

/** The name stands on the border's colour. Low ink outlines the whole card instead. */
function paperIn(box: Box, { inner, radius, palette, ink }: CardFrame): Shape {
  return ink === 'full' ? rectangle(box, palette.paper, 0, radius) : rectangle(inner, palette.paper, radius);
}

type Title = Pick<Card, 'name' | 'badge'>;

function titleHeight({ name, badge }: Title, { inner, scale, padding }: CardFrame): number {
  const width = inner.width - 2 * padding - (badge ? (BADGE + 1) * scale : 0);
  const needed = heightOf(name, width, { font: 'title', points: SMALLEST_POINTS }) + 1.6 * scale;
  return Math.min(MOST_NAME * inner.height, Math.max(9.8 * scale, needed));
}

/** Takes the place of the picture, in its colour. */
function underline({ x, y, width, height }: Box, { scale, palette }: CardFrame): Shape {
  return line({ x, y: y + height }, { x: x + width, y: y + height }, { stroke: palette.accent, weight: 0.6 * scale });
}

function drawTitle({ name, badge }: Title, box: Box, { scale, padding, ink }: CardFrame): Shape[] {
  const type = { font: 'title', points: 14 * scale, colour: ink === 'full' ? PARCHMENT : BLACK } as const;
  const strip = inset(box, padding, 0.4 * scale);
  if (!badge) return [text(name, strip, type)];
  const [words, corner] = splitAcross(strip, -BADGE * scale);
  const disc = boxAround(centreOf(corner), corner.width);
  return [
    text(name, { ...words, width: words.width - scale }, type),
    circle(centreOf(disc), disc.width, tinted(badge.tint ?? TINTS.gold, ink)),
    label(badge.text, inset(disc, 0.3 * scale), { points: 13 * scale }),
  ];
}

function drawArt(card: Card, box: Box, { scale, padding, palette, ink }: CardFrame): Shape[] {
  const { emblem, trim = PLAIN_TRIM } = card;
  const size = Math.min(7.5 * scale, 0.6 * box.height);
  const corner = { x: box.x + 0.5 * padding + size / 2, y: box.y + box.height - 0.5 * padding - size / 2 };
  return [
    ...windowOn(card, box, trim, ink),
    ...(emblem ? [circle(corner, size, palette.disc), picture(emblem, corner, 0.72 * size, palette.onField)] : []),
  ];
}

type Footer = Pick<Card, 'note' | 'plate'>;

function footerHeight({ note, plate }: Footer, { inner, scale, padding }: CardFrame): number {
  if (plate) return 8.4 * scale;
  if (!note) return 0;
  const needed = heightOf(note, inner.width - 2 * padding, { points: SMALLEST_POINTS }) + 2.2 * scale;
  return Math.min(MOST_NAME * inner.height, needed);
}

function drawFooter({ note, plate }: Footer, box: Box, { scale, palette, ink }: CardFrame): Shape[] {
  const [strip] = splitDown(box, box.height - 1.7 * scale);
  const type = { font: 'bold', points: Math.max(SMALLEST_POINTS, 11.5 * scale) } as const;
  const plateWidth = plate ? Math.min(0.7 * strip.width, lengthOf(plate.text, type) + 4.4 * scale) : 0;
  const [left, pill] = splitAcross(strip, strip.width - plateWidth);
  const shapes: Shape[] = note ? [text(note, left, { points: SMALLEST_POINTS, colour: palette.muted })] : [];
  if (!plate) return shapes;
  return [
    ...shapes,
    rectangle(pill, tinted(BLACK, ink), Math.min(pill.width, pill.height) / 2),
    label(plate.text, inset(pill, scale, 0), { ...type, colour: ink === 'full' ? PARCHMENT : BLACK }),
  ];
}
