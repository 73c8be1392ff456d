/** The steps that build any kit, each with its picture, for the way that this one is printed. */
import { range } from '../../rules/core/lists.ts';
import type { Box, Drawing, Point, Shape } from './drawing.ts';
import type { Piece, Step } from './kit.ts';
import { miniatureIn } from './miniature.ts';
import { outlineOf } from './outline.ts';
import { BLACK, WHITE } from './palette.ts';
import type { Settings } from './settings.ts';
import {
  boxAround,
  centreOf,
  columnsOf,
  inset,
  line,
  lines,
  path,
  polygon,
  rectangle,
  rowsOf,
  turned,
} from './shapes.ts';

export const CARD_STOCK = 'Use card of 250–300 g/m², or any paper if the cards go in sleeves.';

const PAPER = { fill: WHITE, stroke: '#7d756b', weight: 0.2 };
const PEN = { stroke: BLACK, weight: 0.3 };

/** @param stock What the pieces are best printed on. */
export function buildingSteps({ front, back = front }: Piece, stock: string, settings: Settings): Step[] {
  const isTile = front.outline === 'hexagon';
  const marks = settings.marks === 'lines' ? 'along the thin lines' : 'from mark to mark';
  return [
    {
      title: 'Print',
      words: `Use actual size (100%), and check the ruler on a sheet. ${stock} The pages to read go on plain paper.`,
      draw: (box) => drawSheets(front, box),
    },
    backsStep(front, back, settings),
    {
      title: 'Cut',
      words: isTile
        ? `Cut from the front, ${marks}, with a knife and a steel rule. For tiles, cut along the flat edges first, then the slanting ones.`
        : `Cut from the front, ${marks}, with a knife and a steel rule, or a trimmer. The small crosses guide the cuts that remain once the margins have gone.`,
      draw: (box) => drawCutting(front, box),
    },
  ];
}

function backsStep(front: Drawing, back: Drawing, { layout, flip }: Settings): Step {
  const pair = (box: Box, between: (centre: Point) => Shape[]): Shape[] => {
    const halves = columnsOf(inset(box, 2, 0), 2);
    const sides = halves.map((half, side) => miniatureIn(side ? back : front, inset(half, 2.5, 3)).at(centreOf(half)));
    return [...between(centreOf(box)), ...sides];
  };
  switch (layout) {
    case 'duplex':
      return {
        title: 'Backs',
        words: `Print two-sided, flipping on the ${flip} edge. Try one sheet first: if its backs are off centre, Calibrate in the print shop lines them up.`,
        draw: (box) => pair(box, ({ x, y }) => [arrow({ x: x - 2, y }, { x: x + 2, y })]),
      };
    case 'fold':
      return {
        title: 'Fold and glue',
        words:
          'Where a sheet has a long dashed line, fold it there, printed side out. Glue the halves together, and let them dry under a book before you cut.',
        draw: (box) =>
          pair(box, ({ x }) => [
            rectangle(inset(box, 1.5, 0.8), PAPER),
            line({ x, y: box.y }, { x, y: box.y + box.height }, { ...PEN, dash: 1 }),
          ]),
      };
    case 'fronts':
      return {
        title: 'Backs',
        words:
          front.outline === 'hexagon'
            ? 'This kit has none. Glue each sheet of tiles to thick card before you cut, so that nothing shows through when they lie face down.'
            : 'This kit has none. Once a card is cut, slip it into an opaque sleeve with an old playing card behind it.',
        draw(box) {
          const piece = miniatureIn(front, inset(box, 10, 3));
          const { x, y } = centreOf(box);
          const behind = boxAround({ x: x + 3, y: y + 1 }, piece.width + 1.5, piece.height + 1.5);
          return [rectangle(behind, { ...PAPER, fill: '#d8d0c0' }, 1), piece.at({ x: x - 2, y: y - 1 }, -5)];
        },
      };
  }
}

export function arrow(from: Point, to: Point): Shape {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const barb = (by: number): Point => ({ x: to.x - 1.4 * Math.cos(angle + by), y: to.y - 1.4 * Math.sin(angle + by) });
  return lines(
    [
      [from, to],
      [barb(0.55), to, barb(-0.55)],
    ],
    PEN,
  );
}

function drawSheets(front: Drawing, box: Box): Shape[] {
  const centre = centreOf(box);
  const sheet = boxAround(centre, 16.5, 22.5);
  const printed = inset({ ...sheet, y: sheet.y + 0.7 }, 1.3, 1.8);
  const cells = rowsOf(printed, 3).flatMap((row) => columnsOf(row, front.outline ? 2 : 3));
  const piece = miniatureIn(front, cells[0] ?? printed);
  const ruler = range(11).map((tick) => [1, 1.8].map((down) => ({ x: centre.x - 1 + 0.8 * tick, y: sheet.y + down })));
  return [
    ...[-12, 12].map((turn) =>
      turned([rectangle(inset({ ...sheet, x: sheet.x + turn / 2 }, 1, 1.4), PAPER)], centre, turn / 2),
    ),
    rectangle(sheet, PAPER),
    lines(ruler, { ...PEN, weight: 0.15 }),
    ...cells.map((cell) => piece.at(centreOf(cell))),
  ];
}

function drawCutting(front: Drawing, box: Box): Shape[] {
  const room = inset(box, 2, 0);
  const count = front.outline ? 2 : 3;
  const piece = miniatureIn(front, { width: room.width / count, height: 15.5 });
  const foot = box.y + 17.5;
  const centres = range(count).map((index) => ({
    x: centreOf(box).x + (index - (count - 1) / 2) * piece.width,
    y: foot - piece.height / 2,
  }));
  const corners = centres.flatMap(({ x, y }) =>
    outlineOf({ ...piece, outline: front.outline }).map((corner) => ({
      x: corner.x + x - piece.width / 2,
      y: corner.y + y - piece.height / 2,
    })),
  );
  const crosses = corners.flatMap(({ x, y }) => [
    [-1, 1].map((arm) => ({ x: x + arm, y })),
    [-1, 1].map((arm) => ({ x, y: y + arm })),
  ]);
  const rule = { ...box, y: foot + 0.2, height: 4.5 };
  const ticks = range(Math.floor(rule.width / 1.5)).map((tick) =>
    [0, tick % 5 === 0 ? 2.2 : 1.2].map((down) => ({ x: rule.x + 1 + 1.5 * tick, y: rule.y + down })),
  );
  const tip = { x: box.x + 0.62 * box.width, y: foot };
  const knife = [
    polygon([tip, { x: tip.x + 6, y: foot - 2.2 }, { x: tip.x + 6, y: foot }], { ...PEN, fill: '#e8e8ea' }),
    path(`M${tip.x + 6} ${foot - 2.3}h11a1.2 1.2 0 0 1 0 2.4h-11Z`, { ...PEN, fill: '#f2c94c' }),
  ];
  return [
    ...centres.map((centre) => piece.at(centre)),
    lines(crosses, { ...PEN, weight: 0.2 }),
    rectangle(rule, { ...PAPER, fill: '#dcdde0' }),
    lines(ticks, { ...PEN, weight: 0.15 }),
    turned(knife, tip, -42),
  ];
}
