import type { Content } from '../../rules/hero-realms/cards/cards.ts';
import { CARD_STOCK } from '../core/building.ts';
import type { Guide, Style } from '../core/kit.ts';
import { miniatureIn } from '../core/miniature.ts';
import { centreOf, columnsOf, inset } from '../core/shapes.ts';
import { tableSetUp } from './setup.ts';
import { trackerFaces } from './trackers.ts';

export const SORTING = 'Share the cards that have no cost into equal starting decks.';

export function guideOf(content: Content, style: Style, players: number): Guide {
  const { tens, units } = trackerFaces(style, true);
  return {
    needs: `${2 * players} small coins for the health trackers, and a craft knife with a steel rule, or a trimmer. Sleeves make home-made cards easier to shuffle. The app is optional, and can keep the score.`,
    stock: CARD_STOCK,
    step: {
      title: 'Sort',
      words: `${SORTING} Give each player a tens and a units tracker: a coin on each shows their health, here 50 and 0.`,
      draw: (box) =>
        columnsOf(inset(box, 3, 0), 2).map((half, side) =>
          miniatureIn(side ? units : tens, inset(half, 0.6)).at(centreOf(half)),
        ),
    },
    tableTitle: 'The table, set up for two',
    table: tableSetUp(content, 2, style),
  };
}
