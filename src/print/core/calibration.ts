/** One sheet that shows a printer's flip edge, and how far its backs drift. */
import { range } from '../../rules/core/lists.ts';
import { drawCaptions } from './captions.ts';
import type { Drawing, Point, Shape, Size } from './drawing.ts';
import { behind } from './grid.ts';
import { BLACK } from './palette.ts';
import { FLIPS, type Flip, PAPERS, type PaperId } from './settings.ts';
import { boxAround, circle, lines } from './shapes.ts';
import type { Page } from './sheets.ts';
import { label, text } from './text.ts';

const STEP = 0.5;
const PITCH = 8;
const STROKE = 9;
const LINE = { stroke: BLACK, weight: 0.35 };

/** Behind each line, the back has one that is already moved by this offset. The pair that meets names the right one. */
export const READINGS = range(13).map((index) => ({
  letter: String.fromCharCode(65 + index),
  number: String(index + 1),
  offset: (index - 6) * STEP,
}));

const STEPS = [
  'Print both pages on one sheet, two-sided and at actual size, just as you will print a kit.',
  'Hold it up to the light with this side towards you.',
  'See which circle has the dot behind it. That is your flip edge.',
  'Find the letter, and then the number, whose line runs straight on into the line on the back.',
  'Tap those three in the print shop. On the command line, give --flip, and the two small figures as --offset.',
];

export function calibrationPages(paperId: PaperId): Page[] {
  const { width, height } = PAPERS[paperId];
  const paper = { width, height };
  const page = (side: string, shapes: Shape[]): Page => {
    const captions = drawCaptions(`Calibration · ${side}`, paper, 'ends');
    const draw = (): Drawing => ({ ...paper, outline: 'page', shapes: [...shapes, ...captions] });
    return { name: `Calibration, ${side}`, holds: [], size: paper, draw };
  };
  return [page('front', drawFront(paper)), page('back', drawBack(paper))];
}

/** Both scales are in the sheet's upper half, so the back's copy for the other flip edge lands well clear of them. */
function letterAt(index: number): Point {
  return { x: 26 + index * PITCH, y: 108 };
}

function numberAt(index: number, paper: Size): Point {
  return { x: paper.width - 28, y: 24 + index * PITCH };
}

function circleFor(flip: Flip, { width, height }: Size): Point {
  return { x: width / 2 + (flip === 'long' ? -32 : 32), y: height / 2 };
}

function drawFront(paper: Size): Shape[] {
  const scales = READINGS.flatMap(({ letter, number, offset }, index) => {
    const [across, down] = [letterAt(index), numberAt(index, paper)];
    const figure = { font: 'body', points: 7 } as const;
    return [
      lines(
        [
          [{ ...across, y: across.y - STROKE }, across],
          [{ ...down, x: down.x - STROKE }, down],
        ],
        LINE,
      ),
      label(letter, boxAround({ ...across, y: across.y - STROKE - 3 }, 7), { points: 13 }),
      label(String(offset), boxAround({ ...across, y: across.y - STROKE - 8 }, 7), figure),
      label(number, boxAround({ ...down, x: down.x - STROKE - 4 }, 7), { points: 13 }),
      label(String(offset), boxAround({ ...down, x: down.x - STROKE - 11 }, 7), figure),
    ];
  });
  const circles = FLIPS.flatMap((flip) => {
    const centre = circleFor(flip, paper);
    const name = flip === 'long' ? 'Long edge' : 'Short edge';
    return [circle(centre, 24, LINE), label(name, boxAround({ ...centre, y: centre.y + 17 }, 40, 7), { points: 13 })];
  });
  const steps = STEPS.flatMap((step, index) => [{ bold: `${index + 1}. ` }, `${step}\n`]);
  return [
    text('Line up the backs', { x: 22, y: 16, width: 125, height: 12 }, { font: 'title', points: 26 }),
    text(steps, { x: 22, y: 32, width: 128, height: 50 }, { points: 13, anchor: 'top' }),
    ...scales,
    ...circles,
  ];
}

function drawBack(paper: Size): Shape[] {
  const through = (point: Point, flip: Flip): Point => behind({ ...point, turn: 0 }, paper, flip);
  const strokes = READINGS.flatMap(({ offset }, index) => {
    const [across, down] = [letterAt(index), numberAt(index, paper)];
    return [
      [0, STROKE].map((along) => ({ x: across.x + offset, y: across.y + along })),
      [0, STROKE].map((along) => ({ x: down.x + along, y: down.y + offset })),
    ];
  });
  return [
    lines(
      FLIPS.flatMap((flip) => strokes.map((ends) => ends.map((end) => through(end, flip)))),
      LINE,
    ),
    circle(through(circleFor('long', paper), 'long'), 12, { fill: BLACK }),
  ];
}
