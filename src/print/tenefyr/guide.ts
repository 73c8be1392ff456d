import { inSet } from '../../rules/core/design.ts';
import { type Content, cardsOf, MIN_HEROES } from '../../rules/tenefyr/cards/cards.ts';
import { arrow, CARD_STOCK } from '../core/building.ts';
import type { Box, Shape } from '../core/drawing.ts';
import type { Guide, Style } from '../core/kit.ts';
import { miniatureIn } from '../core/miniature.ts';
import { centreOf, columnsOf, inset } from '../core/shapes.ts';
import { faceOf } from './faces.ts';
import { tableSetUp } from './setup.ts';

export const SORTING =
  'Part dungeon cards and rewards by the level at their top right, and stages by boss. A dungeon card is an enemy at one end and, turned round, loot at the other.';

export function guideOf(content: Content, style: Style): Guide {
  return {
    needs:
      'a craft knife with a steel rule, or a trimmer, and a glue stick to mount the track and tokens on thick card. Opaque sleeves make cards easier to shuffle and hide their backs. The app is optional, and can add up each fight.',
    stock: CARD_STOCK,
    step: {
      title: 'Sort',
      words: SORTING,
      draw: (box) => drawEnds(content, box, style),
    },
    tableTitle: 'The table, set up for two heroes',
    table: tableSetUp(content, MIN_HEROES, 'normal', style),
  };
}

function drawEnds(content: Content, box: Box, style: Style): Shape[] {
  const [card] = cardsOf(content, 'dungeon');
  if (!card) return [];
  const { x, y } = centreOf(box);
  const ends = columnsOf(box, 2).map((half, side) =>
    miniatureIn(faceOf(inSet(card, content), style), inset(half, 3, 0.5)).at(centreOf(half), 180 * side),
  );
  return [...ends, arrow({ x: x - 2, y }, { x: x + 2, y })];
}
