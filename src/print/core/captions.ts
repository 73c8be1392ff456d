/** The label, scale ruler and credit along two edges of every sheet. */
import { range } from '../../rules/core/lists.ts';
import type { Box, Shape, Size } from './drawing.ts';
import { CAPTION_HEIGHT, type Captions, PRINTER_MARGIN } from './grid.ts';
import { BLACK } from './palette.ts';
import { boxAround, boxOf, centreOf, inset, lines, overlaps, splitAcross, splitDown, turned } from './shapes.ts';
import { SMALLEST_POINTS, text } from './text.ts';

export const CREDIT =
  'Pictures by Lorc, Delapouite and the other artists of game-icons.net, CC BY 3.0 (creativecommons.org/licenses/by/3.0)';

const RULER = 100;
const TYPE = { points: SMALLEST_POINTS, colour: '#55504a' };

/** @param used Where the pieces are. A caption that a shifted back would touch is left off that side. */
export function drawCaptions(title: string, paper: Size, captions: Captions, used?: Box): Shape[] {
  const printable = inset(boxOf(paper), PRINTER_MARGIN);
  const split = captions === 'ends' ? splitDown : splitAcross;
  const strips = [
    { strip: split(printable, CAPTION_HEIGHT)[0], draw: (line: Box) => drawHeading(title, line) },
    { strip: split(printable, -CAPTION_HEIGHT)[1], draw: drawCredit },
  ];
  return strips
    .filter(({ strip }) => !used || !overlaps(strip, used))
    .map(({ strip, draw }) => {
      const centre = centreOf(strip);
      const line = boxAround(centre, Math.max(strip.width, strip.height) - 2, CAPTION_HEIGHT - 0.4);
      return turned(draw(line), centre, captions === 'ends' ? 0 : -90);
    });
}

function drawHeading(title: string, line: Box): Shape[] {
  const [words, { x, y, height }] = splitAcross(line, -RULER);
  const foot = y + height;
  const ticks = range(RULER + 1).map((mm) => [
    { x: x + mm, y: foot },
    { x: x + mm, y: foot - height * (mm % 10 === 0 ? 1 : mm % 5 === 0 ? 0.6 : 0.35) },
  ]);
  const edge = [x, x + RULER].map((end) => ({ x: end, y: foot }));
  const [name, scale] = splitAcross(words, -27);
  return [
    text(title, name, TYPE),
    text(`${RULER} mm at actual size`, inset(scale, 1.5, 0), { ...TYPE, align: 'right' }),
    lines([edge, ...ticks], { stroke: BLACK, weight: 0.12 }),
  ];
}

function drawCredit(line: Box): Shape[] {
  return [text(`Unofficial, made with Tableside. ${CREDIT}`, line, { ...TYPE, align: 'centre' })];
}
