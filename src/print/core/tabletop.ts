/** What a picture of a table, set up for play, is made of. */
import { range, sumBy } from '../../rules/core/lists.ts';
import type { Box, Colour, Drawing, Point, Shape, Size } from './drawing.ts';
import { memoised } from './memoised.ts';
import { type Miniature, miniature } from './miniature.ts';
import { type Ink, mix, PARCHMENT, paletteOf } from './palette.ts';
import { boxAround, boxOf, centreOf, columnsOf, inset, rectangle, splitAcross, splitDown } from './shapes.ts';
import { label, type Rich, text } from './text.ts';

export const TABLE: Size = { width: 186, height: 106 };
/** Inside the table's rim. */
export const TABLE_TOP: Box = inset(boxOf(TABLE), 3);

const CAPTION = 4.2;
const OUTLINE = { stroke: '#857c70', weight: 0.25, dash: 1 };

/** Something on the table, with its name under it. */
export interface Heap {
  readonly name: Rich;
  /** In cards' widths. */
  readonly span: number;
  /** @param centre Of the card in its middle. */
  draw(centre: Point, card: (drawing: Drawing) => Miniature, size: Size): Shape[];
}

export function tableWith(shapes: readonly Shape[], colour: Colour, ink: Ink): Drawing {
  const cloth = ink === 'full' ? { fill: mix(PARCHMENT, colour, 0.1) } : paletteOf(colour, ink).rule;
  return { ...TABLE, shapes: [rectangle(inset(boxOf(TABLE), 0.2), cloth, 4), ...shapes] };
}

export function caption(words: Rich, { x, y }: Point, width: number): Shape {
  return label(words, { x: x - width / 2, y, width, height: CAPTION }, { points: 8.5 });
}

/** A space that is left for a pile. */
export function space(name: Rich): Heap {
  return {
    name,
    span: 1,
    draw: (centre, _, { width, height }) => [rectangle(boxAround(centre, width, height), OUTLINE, 1)],
  };
}

/** A set that lacks the card has a space. */
export function pile(name: Rich, top: Drawing | undefined, depth = 1): Heap {
  if (!top) return space(name);
  return { name, span: 1, draw: (centre, card) => stacked(card(top), centre, depth) };
}

export function stacked(top: Miniature, { x, y }: Point, depth: number): Shape[] {
  return range(depth).map((layer) => top.at({ x: x + 0.3 * (depth - 1 - layer), y: y + 0.3 * (depth - 1 - layer) }));
}

export function row(name: Rich, faces: readonly (Drawing | undefined)[]): Heap {
  const pitch = 1.08;
  return {
    name,
    span: pitch * faces.length,
    draw: ({ x, y }, card, size) =>
      faces.flatMap((face, index) =>
        pile('', face).draw({ x: x + (index - (faces.length - 1) / 2) * pitch * size.width, y }, card, size),
      ),
  };
}

export function hand(name: Rich, back: Drawing, count: number): Heap {
  return {
    name,
    span: 2,
    draw: (centre, card) =>
      fanned(
        range(count).map(() => card(back)),
        centre,
        0.16,
        5,
      ),
  };
}

/** @param step Between cards, as a share of their width, and `turn` in degrees. */
export function fanned(cards: readonly Miniature[], { x, y }: Point, step: number, turn: number): Shape[] {
  return cards.map((card, index) => {
    const place = index - (cards.length - 1) / 2;
    const drop = (place * place * step * card.width * turn * Math.PI) / 360;
    return card.at({ x: x + place * step * card.width, y: y + drop }, place * turn);
  });
}

/**
 * Heaps side by side, as large as a box allows.
 *
 * @param real The size of a card.
 * @param tallness Of the tallest heap, in cards' heights.
 */
export function laidOut(heaps: readonly Heap[], box: Box, real: Size, tallness = 1): Shape[] {
  const gap = 0.3;
  const spans = sumBy(heaps, ({ span }) => span + gap);
  const scale = Math.min(box.width / spans / real.width, (box.height - CAPTION - 1.5) / (tallness * real.height));
  const size = { width: scale * real.width, height: scale * real.height };
  const card = memoised((drawing: Drawing) => miniature(drawing, scale));
  const top = centreOf(box).y - (tallness * size.height + CAPTION + 1.5) / 2;
  const unit = Math.min(box.width / spans, 1.25 * size.width);
  let left = centreOf(box).x - (spans * unit) / 2;
  return heaps.flatMap(({ name, span, draw }) => {
    const width = (span + gap) * unit;
    const x = left + width / 2;
    left += width;
    return [
      ...draw({ x, y: top + size.height / 2 }, card, size),
      caption(name, { x, y: top + tallness * size.height + 1.5 }, width),
    ];
  });
}

/** Players sit clockwise from the far left, unless as few as `abreast` all sit on the near side, with more room. */
export function seating(players: number, abreast = 1): { middle: Box; seats: Box[] } {
  if (players <= abreast) {
    const [middle, near] = splitDown(TABLE_TOP, 0.44 * TABLE_TOP.height);
    return { middle, seats: columnsOf(near, players) };
  }
  const [far, rest] = splitDown(TABLE_TOP, 0.33 * TABLE_TOP.height);
  const [middle, near] = splitDown(rest, -far.height);
  const seats = [...columnsOf(far, Math.ceil(players / 2)), ...columnsOf(near, Math.floor(players / 2)).reverse()];
  return { middle, seats };
}

/** One player's place, with their name and what `fill` lays out in it. */
export function seatIn(box: Box, name: Rich, colour: Colour, ink: Ink, fill: (room: Box) => Shape[]): Shape[] {
  const mat = inset(box, 1);
  const inner = inset(mat, 1.5, 0.8);
  const [heading, room] = inner.width > 4 * inner.height ? splitAcross(inset(inner, 2, 0.6), 32) : splitDown(inner, 5);
  const { paper, accent } = paletteOf(colour, ink);
  return [
    rectangle(mat, paper, 2),
    text(name, heading, { font: 'title', points: 10.5, colour: accent }),
    ...fill(room),
  ];
}
