import { range } from '../../rules/core/lists.ts';
import { capitalised } from '../../rules/core/words.ts';
import { type Content, DIFFICULTIES } from '../../rules/tenefyr/cards/cards.ts';
import { EXIT_COST } from '../../rules/tenefyr/engine/expedition.ts';
import { sunburst } from '../core/card.ts';
import type { Box, Drawing, Shape } from '../core/drawing.ts';
import { COLOURS, type Ink, paletteOf, TINTS, tinted } from '../core/palette.ts';
import { boxOf, centreOf, inset, picture, rectangle, splitAcross, splitDown } from '../core/shapes.ts';
import { label, text } from '../core/text.ts';

const COLUMNS = 6;
/** Room for a token. */
const SPACE = 28;
const MARGIN = 4;
const BANNER = 16;

function lengthOf({ steps }: Content): number {
  return Math.max(...Object.values(steps));
}

/** The spaces count down to the skull, in rows that read like lines of text. */
export function spaceOn(content: Content, stepsLeft: number): Box {
  const index = lengthOf(content) - stepsLeft;
  const [x, y] = [MARGIN + (index % COLUMNS) * SPACE, MARGIN + BANNER + Math.floor(index / COLUMNS) * SPACE];
  return { x, y, width: SPACE, height: SPACE };
}

export function trackBoard(content: Content, ink: Ink): Drawing {
  const { steps } = content;
  const length = lengthOf(content);
  const rows = Math.ceil((length + 1) / COLUMNS);
  const size = { width: COLUMNS * SPACE + 2 * MARGIN, height: rows * SPACE + BANNER + 2 * MARGIN };
  const [palette, danger] = [paletteOf(COLOURS.teal, ink), paletteOf(COLOURS.red, ink)];
  const [banner] = splitDown(inset(boxOf(size), MARGIN), BANNER);
  const [title, costs] = splitAcross(inset(banner, 4, 2), 75);

  const space = (left: number): Shape[] => {
    const box = inset(spaceOn(content, left), 1);
    if (left === 0)
      return [rectangle(box, danger.field, 3), picture('skull-crossed-bones', centreOf(box), 19, danger.onField)];
    const starts = DIFFICULTIES.filter((difficulty) => steps[difficulty] === left).map(capitalised);
    const [figure, caption] = splitDown(inset(box, 1), 16);
    return [
      rectangle(box, starts.length > 0 ? tinted(TINTS.gold, ink) : palette.paper, 3),
      label(String(left), figure, { font: 'title', points: 30, colour: palette.deep }),
      label(starts.join(', '), caption, { points: 11, anchor: 'top' }),
    ];
  };

  const shapes = [
    ...sunburst(inset(banner, 1), palette),
    text('Steps to the boss', title, { font: 'title', points: 22, colour: palette.onField }),
    text(`Retreat or clear: move ${EXIT_COST.retreat}. Lose a fight: move ${EXIT_COST.beaten}.`, costs, {
      font: 'bold',
      points: 11.5,
      colour: palette.onField,
      align: 'right',
    }),
    ...range(length + 1).flatMap(space),
  ];
  return { ...size, ground: palette.ground, shapes };
}
