import { inSet } from '../../rules/core/design.ts';
import type { Content } from '../../rules/heroes-fall/cards/cards.ts';
import { arrow, CARD_STOCK } from '../core/building.ts';
import type { Box, Shape } from '../core/drawing.ts';
import type { Guide, Style } from '../core/kit.ts';
import { miniatureIn } from '../core/miniature.ts';
import { centreOf, clipped, columnsOf, rectangle } from '../core/shapes.ts';
import { coverFace } from './cover.ts';
import { faceOf } from './faces.ts';
import { coverDrop, tableSetUp } from './setup.ts';

export const SORTING =
  'Part the heroes, the covers and each dungeon deck, which is named at the foot of its cards. A cover hides a hero’s higher levels, and slides down a line for each one gained.';

export function guideOf(content: Content, style: Style, deck: string | undefined): Guide {
  return {
    needs:
      'a craft knife with a steel rule, or a trimmer. The game itself takes no dice or tokens. Sleeves make home-made cards easier to shuffle. The app is optional, and can judge each encounter.',
    stock: CARD_STOCK,
    step: {
      title: 'Sort',
      words: SORTING,
      draw: (box) => drawLevelling(content, box, style),
    },
    tableTitle: 'The table, set up for two',
    table: tableSetUp(content, 2, deck, style),
  };
}

/** The foot of one hero at its first level and at its second. */
function drawLevelling(content: Content, box: Box, style: Style): Shape[] {
  const [hero] = content.heroes;
  const room = { width: box.width / 2 - 3.5, height: Number.POSITIVE_INFINITY };
  const cover = miniatureIn(coverFace(style), room);
  const { x, y } = centreOf(box);
  if (!hero) return [miniatureIn(coverFace(style), box).at({ x, y })];
  const face = miniatureIn(faceOf(inSet(hero, content), style), room);
  const middle = box.y + box.height - 0.62 * face.height;
  const pairs = columnsOf(box, 2).flatMap((half, side) => {
    const across = side ? half.x + half.width - face.width / 2 : half.x + face.width / 2;
    const drop = coverDrop(hero, side + 1, style) * face.height;
    return [face.at({ x: across, y: middle }), cover.at({ x: across, y: middle + drop })];
  });
  return [clipped(pairs, rectangle(box, {}).d), arrow({ x: x - 2, y }, { x: x + 2, y })];
}
