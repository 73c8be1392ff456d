/** The frame and back that every game's cards share. */
import { sumBy } from '../../rules/core/lists.ts';
import type { Box, Colour, Drawing, Shape } from './drawing.ts';
import type { Style } from './kit.ts';
import { BLACK, type Ink, PARCHMENT, type Palette, paletteOf, TINTS, tinted } from './palette.ts';
import {
  boxAround,
  boxOf,
  centreOf,
  circle,
  inset,
  lineAbove,
  picture,
  rays,
  rectangle,
  splitAcross,
  splitDown,
} from './shapes.ts';
import { heightOf, label, lengthOf, type Rich, SMALLEST_POINTS, sizesFrom, text } from './text.ts';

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
  /** On a 63 mm card. It is scaled for other sizes. */
  readonly height: number;
  draw(box: Box, frame: CardFrame): Shape[];
}

export interface Card {
  readonly name: string;
  readonly colour: Colour;
  readonly icon: string;
  /** In a disc beside the name: a cost or a level. */
  readonly badge?: { readonly text: Rich; readonly tint?: Colour };
  /** A symbol in the picture's corner, so that colour is not the only sign of a faction or pile. */
  readonly emblem?: string;
  /** Straight under the picture. */
  readonly head?: Panel;
  /** A quiet line above the rules: "Wild champion". */
  readonly kind?: string;
  /** Paragraphs with a line between them. The picture gives way first, and then they shrink. */
  readonly rules?: readonly Rich[];
  /** Small, at the bottom left. */
  readonly note?: string;
  /** In a dark pill at the bottom right. */
  readonly plate?: Rich;
  /** At the very bottom, in the same place on every card. */
  readonly foot?: Panel;
}

const STANDARD_WIDTH = 63;
const RULES_POINTS = 10.5;
/** The picture's share of the card's inner height: at most, before text shrinks, and at least. */
const PICTURE = { most: 0.5, roomy: 0.33, least: 0.12 };

export function frameOf({ card, ink }: Style, colour: Colour): CardFrame {
  const scale = card.width / STANDARD_WIDTH;
  const inner = inset(boxOf(card), 2.8 * Math.sqrt(scale));
  return { inner, scale, padding: 2.4 * scale, radius: 1.8 * scale, palette: paletteOf(colour, ink), ink };
}

export function cardFace(card: Card, style: Style): Drawing {
  const frame = frameOf(style, card.colour);
  const { inner, scale, padding, palette } = frame;
  const heightFor = (panel?: Panel): number => (panel?.height ?? 0) * scale;
  const [title, belowTitle] = splitDown(inner, 9.8 * scale);
  const [aboveFoot, foot] = splitDown(belowTitle, belowTitle.height - heightFor(card.foot));
  const footerHeight = card.plate ? 8.4 * scale : card.note ? 2.6 + 2 * scale : 0;
  const [middle, footer] = splitDown(aboveFoot, aboveFoot.height - footerHeight);

  const room = middle.height - heightFor(card.head);
  const rules = fitRules(card, frame, room - PICTURE.roomy * inner.height);
  const wanted = Math.min(PICTURE.most * inner.height, room - rules.height);
  const [art, belowArt] = splitDown(middle, Math.max(PICTURE.least * inner.height, wanted));
  const [head, body] = splitDown(belowArt, heightFor(card.head));

  const shapes = [
    rectangle(inner, palette.paper, frame.radius),
    ...drawTitle(card, title, frame),
    ...drawArt(card, art, frame),
    ...(card.head?.draw(head, frame) ?? []),
    ...drawRules(rules, inset(body, padding, 0), frame),
    ...drawFooter(card, inset(footer, padding, 0), frame),
    ...(card.foot?.draw(foot, frame) ?? []),
  ];
  return { ...style.card, ground: palette.ground, shapes };
}

export interface Back {
  readonly title: string;
  readonly colour: Colour;
  readonly icon: string;
  /** Tells piles apart: "Level II". */
  readonly pile?: string;
}

export function cardBack({ title, colour, icon, pile }: Back, style: Style): Drawing {
  const { inner, scale, palette } = frameOf(style, colour);
  const field = inset(inner, 1.2 * scale);
  const centre = centreOf(field);
  const band = (offset: number): Box =>
    boxAround({ x: centre.x, y: centre.y + offset * scale }, 47 * scale, 13 * scale);
  const type = { font: 'title', colour: palette.onField } as const;
  const shapes = [
    ...sunburst(field, palette),
    ...(palette.ground ? [rectangle(inset(field, 1.4 * scale), { stroke: palette.onField, weight: 0.25 })] : []),
    ...medallion(icon, boxAround(centre, 37 * scale), palette),
    label(title, band(-28), { ...type, points: 17 * scale }),
    ...(pile ? [label(pile, band(28), { ...type, points: 15 * scale })] : []),
  ];
  return { ...style.card, ground: palette.ground, shapes };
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

function drawTitle({ name, badge }: Card, box: Box, { scale, padding, ink }: CardFrame): Shape[] {
  const type = { font: 'title', points: 14 * scale } as const;
  const line = inset(box, padding, 0.4 * scale);
  if (!badge) return [text(name, line, type)];
  const [words, corner] = splitAcross(line, -7 * scale);
  const disc = boxAround(centreOf(corner), corner.width);
  return [
    text(name, { ...words, width: words.width - scale }, type),
    circle(centreOf(disc), disc.width, tinted(badge.tint ?? TINTS.gold, ink)),
    label(badge.text, inset(disc, 0.3 * scale), { points: 13 * scale }),
  ];
}

function drawArt({ icon, emblem }: Card, box: Box, { scale, padding, palette }: CardFrame): Shape[] {
  const size = Math.min(6 * scale, 0.6 * box.height);
  const corner = { x: box.x + padding + size / 2, y: box.y + Math.min(padding, 0.2 * box.height) + size / 2 };
  return [
    ...sunburst(box, palette),
    ...medallion(icon, inset(box, 0.05 * box.height), palette),
    ...(emblem ? [picture(emblem, corner, size, palette.onField)] : []),
  ];
}

interface Rules {
  readonly paragraphs: readonly { rich: Rich; points: number; height: number; isKind: boolean }[];
  /** Above and below each paragraph. */
  readonly gap: number;
  readonly height: number;
}

/** The largest type that leaves the picture its room, or else the smallest. */
function fitRules({ kind, rules = [] }: Card, { inner, padding, scale }: CardFrame, room: number): Rules {
  const setAt = (size: number): Rules => {
    const paragraphs = [...(kind ? [kind] : []), ...rules].map((rich, index) => {
      const isKind = Boolean(kind) && index === 0;
      const points = isKind ? Math.max(SMALLEST_POINTS, 0.85 * size) : size;
      return { rich, points, isKind, height: heightOf(rich, inner.width - 2 * padding, { points }) };
    });
    const gap = 0.22 * (size - 3.5);
    return {
      paragraphs,
      gap,
      height: sumBy(paragraphs, ({ height, isKind }) => height + (isKind ? 1 : 2) * gap) + gap,
    };
  };
  const size = sizesFrom(RULES_POINTS * scale).find((points) => setAt(points).height <= room);
  return setAt(size ?? SMALLEST_POINTS);
}

function drawRules({ paragraphs, gap, height }: Rules, box: Box, { palette }: CardFrame): Shape[] {
  const heights = paragraphs.map((paragraph) => paragraph.height);
  const gaps = height - sumBy(heights, (one) => one);
  const tallest = fairShare(heights, box.height - gaps);
  let y = box.y + gap / 2;
  return paragraphs.flatMap((paragraph, index) => {
    const { rich, points, isKind } = paragraph;
    const hasRule = index > 0 && !paragraphs[index - 1]?.isKind;
    const rule = hasRule ? [lineAbove({ ...box, y }, palette.rule)] : [];
    const place = { ...box, y: y + gap, height: Math.min(paragraph.height, tallest) };
    y += place.height + (isKind ? 1 : 2) * gap;
    return [...rule, text(rich, place, { points, colour: isKind ? palette.muted : palette.text })];
  });
}

/** The most that any one may have, so that short paragraphs stay whole and only the longest are cut. */
function fairShare(heights: readonly number[], room: number): number {
  let left = room;
  for (const [index, height] of [...heights].sort((one, other) => one - other).entries()) {
    const share = left / (heights.length - index);
    if (height > share) return share;
    left -= height;
  }
  return room;
}

function drawFooter({ note, plate }: Card, box: Box, { scale, palette, ink }: CardFrame): Shape[] {
  const [line] = splitDown(box, box.height - 1.7 * scale);
  const type = { font: 'bold', points: Math.max(SMALLEST_POINTS, 11.5 * scale) } as const;
  const plateWidth = plate ? Math.min(0.7 * line.width, lengthOf(plate, type) + 4.4 * scale) : 0;
  const [left, pill] = splitAcross(line, line.width - plateWidth);
  const shapes: Shape[] = note ? [text(note, left, { points: SMALLEST_POINTS, colour: palette.muted })] : [];
  if (!plate) return shapes;
  return [
    ...shapes,
    rectangle(pill, tinted(BLACK, ink), Math.min(pill.width, pill.height) / 2),
    label(plate, inset(pill, scale, 0), { ...type, colour: ink === 'full' ? PARCHMENT : BLACK }),
  ];
}
