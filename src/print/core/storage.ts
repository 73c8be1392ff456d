/** A tuck box sized to the deck, and a divider for each pile. */
import { counted } from '../../rules/core/words.ts';
import { medallion, sunburst } from './card.ts';
import type { Box, Colour, Drawing, Point, Shape, Size } from './drawing.ts';
import { gridFor } from './grid.ts';
import { CARD_SIZES, type Component, piecesIn } from './kit.ts';
import { BLACK, type Palette, paletteOf } from './palette.ts';
import { PAPERS, type Settings } from './settings.ts';
import { boxAround, boxOf, centreOf, inset, lines, polygon, rectangle, splitDown, turned } from './shapes.ts';
import { label } from './text.ts';

export interface Livery {
  readonly title: string;
  readonly colour: Colour;
  readonly emblem: string;
}

/** A card's thickness on 300 g/m² stock, and what it adds to the card's width and height. */
const BARE = { thickness: 0.32, margin: 0 };
const SLEEVED = { thickness: 0.6, margin: 3.5 };
const SLACK = 1.5;
const LEAST_DEPTH = 8;
const GLUE_FLAP = 9;
const TUCK_FLAP = 13;
const DIVIDER_TAB = 8;

function heldSize({ size, sleeved }: Settings): Size {
  const { margin } = sleeved ? SLEEVED : BARE;
  return { width: CARD_SIZES[size].width + margin, height: CARD_SIZES[size].height + margin };
}

/** A deck too thick for one sheet's box is shared between the fewest equal boxes. */
export function tuckBox(cards: number, livery: Livery, settings: Settings): Component {
  const held = heldSize(settings);
  const face = { width: held.width + SLACK, height: held.height + SLACK };
  const { thickness } = settings.sleeved ? SLEEVED : BARE;
  const depthOf = (boxes: number): number => Math.max(LEAST_DEPTH, Math.ceil(cards / boxes) * thickness + SLACK);
  const fits = (boxes: number): boolean =>
    gridFor({ ...netSize(face, depthOf(boxes)), outline: 'page' }, PAPERS[settings.paper], 0).slots.length > 0;
  let count = 1;
  while (count < cards && !fits(count)) count++;
  const front = drawNet(face, depthOf(count), counted(Math.ceil(cards / count), 'card'), livery, settings);
  return { id: 'box', title: 'Tuck box', isExtra: true, pieces: [{ id: 'box', name: 'Tuck box', count, front }] };
}

export function dividers(decks: readonly Component[], livery: Livery, settings: Settings): Component {
  const palette = paletteOf(livery.colour, settings.ink);
  const held = heldSize(settings);
  const size = { width: held.width, height: held.height + DIVIDER_TAB };
  const [tab, body] = splitDown(boxOf(size), DIVIDER_TAB);
  const pieces = decks.map((deck) => {
    const shapes = [
      label(deck.title, inset(tab, 2.5, 0.8), { font: 'title', points: 13, colour: palette.onField }),
      ...drawPanel(inset(body, 3, 1.5), counted(piecesIn([deck]), 'card'), livery, palette),
    ];
    const front = { ...size, ground: palette.ground, shapes };
    return { id: `divider-${deck.id}`, name: `Divider: ${deck.title}`, count: 1, front, back: front };
  });
  return { id: 'dividers', title: 'Dividers', isExtra: true, pieces };
}

function netSize(face: Size, depth: number): Size {
  return { width: GLUE_FLAP + 2 * (face.width + depth), height: face.height + 2 * (depth + TUCK_FLAP) };
}

function drawPanel(box: Box, caption: string, { title, emblem }: Livery, palette: Palette): Shape[] {
  const centre = centreOf(box);
  const band = (share: number): Box =>
    boxAround({ x: centre.x, y: centre.y + share * box.height }, 0.88 * box.width, 0.18 * box.height);
  return [
    ...sunburst(box, palette),
    ...medallion(emblem, boxAround(centre, 0.6 * box.width), palette),
    label(title, band(-0.35), { font: 'title', points: 0.29 * box.width, colour: palette.onField }),
    label(caption, band(0.35), { points: 0.19 * box.width, colour: palette.onField }),
  ];
}

/** From the left: the glue flap, the back with a lid at each end, a side, the front and the other side. */
function drawNet(face: Size, depth: number, caption: string, livery: Livery, { ink }: Settings): Drawing {
  const palette = paletteOf(livery.colour, ink);
  const size = netSize(face, depth);
  const top = depth + TUCK_FLAP;
  const wall = (x: number, width: number): Box => ({ x, y: top, width, height: face.height });
  const back = wall(GLUE_FLAP, face.width);
  const side = wall(back.x + face.width, depth);
  const front = wall(side.x + depth, face.width);
  const otherSide = wall(front.x + face.width, depth);
  const lid = { ...back, y: TUCK_FLAP, height: depth };
  const base = { ...lid, y: top + face.height };

  const spine = (box: Box, length: number, turn: number): Shape => {
    const type = { font: 'title', points: Math.min(15, 1.6 * depth), colour: palette.onField } as const;
    return turned([label(livery.title, boxAround(centreOf(box), length - 4, depth - 1), type)], centreOf(box), turn);
  };
  const dustFlap = ({ x }: Box): number[][] => {
    const reach = Math.min(top - 2, 0.3 * face.width);
    return [
      [x + 0.6, top],
      [x + 0.2 * depth, top - reach],
      [x + 0.8 * depth, top - reach],
      [x + depth, top],
    ];
  };
  const lidEnd = back.x + face.width;
  const upperEdge = [
    [
      [0, top + 5],
      [back.x, top],
      [back.x, TUCK_FLAP],
      [back.x + 1, 5],
      [back.x + 6, 0],
    ],
    [
      [lidEnd - 6, 0],
      [lidEnd - 1, 5],
      [lidEnd, TUCK_FLAP],
      [lidEnd, top],
    ],
    dustFlap(side),
    dustFlap(otherSide),
  ].flatMap((run) => run.map(([x = 0, y = 0]): Point => ({ x, y })));
  const lowerEdge = upperEdge.map(({ x, y }) => ({ x, y: size.height - y })).reverse();
  const across = ({ x, width }: Box, y: number): Point[] => [x, x + width].map((end) => ({ x: end, y }));
  const folds = [
    ...[back, side, front, otherSide].map(({ x }) => [top, base.y].map((y) => ({ x, y }))),
    ...[back, side, otherSide].flatMap((box) => [across(box, top), across(box, base.y)]),
    across(back, lid.y),
    across(back, base.y + depth),
  ];
  const flap = wall(0, GLUE_FLAP);
  const instruction = label(
    'Cut solid lines, fold dashed lines, glue here',
    boxAround(centreOf(flap), face.height - 10, 6),
    { font: 'body', points: 7 },
  );

  const shapes = [
    ...[back, side, front, otherSide, lid, base].map((box) => rectangle(box, { fill: palette.ground })),
    ...[back, front].flatMap((box) => drawPanel(inset(box, 3), caption, livery, palette)),
    spine(side, face.height, 90),
    spine(otherSide, face.height, -90),
    spine(lid, face.width, 180),
    spine(base, face.width, 180),
    turned([instruction], centreOf(flap), -90),
    lines(folds, { stroke: '#9a948c', weight: 0.2, dash: 1.5 }),
    polygon([...upperEdge, ...lowerEdge], { stroke: BLACK, weight: 0.2 }),
  ];
  return { ...size, outline: 'page', shapes };
}
