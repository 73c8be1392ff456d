import { optionsWith } from '../../rules/hexfall/board/layouts.ts';
import { boxOf, type Content, MONSTERS } from '../../rules/hexfall/engine/content.ts';
import { monsterName } from '../../rules/hexfall/text/names.ts';
import { arrow } from '../core/building.ts';
import type { Box, Shape } from '../core/drawing.ts';
import type { Guide } from '../core/kit.ts';
import { miniatureIn } from '../core/miniature.ts';
import { BLACK, type Ink } from '../core/palette.ts';
import { centreOf, line, lines, splitAcross } from '../core/shapes.ts';
import { text } from '../core/text.ts';
import { MONSTER_COLOURS } from './colours.ts';
import { tableSetUp } from './setup.ts';
import { FOOT, STANDEE, standee } from './standees.ts';

export const FOLDING =
  'Their dashed lines are folds: never cut them. Score all three, fold at the middle with the pictures outside, then fold both feet under and glue one over the other.';

export function guideOf(content: Content, expansion: boolean, ink: Ink): Guide {
  return {
    needs:
      'one six-sided die, a craft knife with a steel rule, and a glue stick. A coin in each standee’s base keeps it steady. The app is optional: it calls the pieces by their printed numbers and letters.',
    stock: 'Card of 200–250 g/m² suits every piece; glue tiles to thicker card if you can.',
    step: {
      title: 'Fold the standees',
      words: FOLDING,
      draw: (box) => drawFolding(box, ink),
    },
    tableTitle: 'The table, set up',
    table: tableSetUp(content, boxOf(expansion).heroes.length, optionsWith({ expansion }).board, ink),
  };
}

/** A standee as it is cut out, with its folds named, and then from the side as it stands. */
function drawFolding(box: Box, ink: Ink): Shape[] {
  const name = monsterName({ kind: 'grunt', number: 1 });
  const figure = { name, icon: MONSTERS.grunt.icon, colour: MONSTER_COLOURS.grunt, mark: '1' };
  const flat = miniatureIn(standee(figure, ink), box);
  const [left, right] = splitAcross(box, 24);
  const { y } = centreOf(box);
  const edge = left.x + flat.width;
  const reach = flat.height * (0.5 - FOOT / STANDEE.height);
  const folds = [-reach, 0, reach].flatMap((down) => [
    line({ x: edge, y: y + down }, { x: edge + 2.5, y: y + down }, { stroke: BLACK, weight: 0.2, dash: 0.5 }),
    text(down ? 'foot' : 'top', { x: edge + 3.2, y: y + down - 2, width: 8, height: 4 }, { points: 8 }),
  ]);
  const peak = { x: centreOf(right).x + 1, y: box.y + 2 };
  const floor = box.y + box.height - 2;
  const leg = (side: number, lift: number): { x: number; y: number }[] => [
    peak,
    { x: peak.x + 4.5 * side, y: floor - lift },
    { x: peak.x - 3 * side, y: floor - lift },
  ];
  return [
    flat.at({ x: left.x + flat.width / 2, y }),
    ...folds,
    arrow({ x: right.x - 4, y }, { x: right.x + 2, y }),
    lines([[...leg(-1, 0).reverse(), ...leg(1, 0.9).slice(1)]], { stroke: MONSTER_COLOURS.grunt, weight: 0.55 }),
  ];
}
