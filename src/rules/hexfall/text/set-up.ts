/** Setting up with real pieces, step by step. */
import { tally } from '../../core/lists.ts';
import { capitalised, counted, listed } from '../../core/words.ts';
import { boardOf } from '../board/board.ts';
import { boxedTiles } from '../board/layouts.ts';
import { boxOf, type Content, TERRAIN } from '../engine/content.ts';
import type { Options } from '../engine/state.ts';
import { heroName } from './names.ts';

/** What is not yet chosen is left to the table. */
type Chosen = Pick<Options, 'expansion' | 'overseer'> & Partial<Options>;

export function setUpSteps(content: Content, chosen: Chosen, isKit = false): string[] {
  const { expansion, overseer, board, difficulty, names = [] } = chosen;
  const box = boxOf(expansion);
  const tiles = board ? boardOf(board).tiles.map(({ terrain }) => terrain) : boxedTiles(expansion);
  const kinds = listed(
    [...tally(tiles)].map(([terrain, count]) => counted(count, TERRAIN[terrain].name.toLowerCase())),
  );
  const heroes = box.heroes.map(
    (id, seat) => `${heroName(id)} (${names[seat] ? `${names[seat]}, ` : ''}${content.heroes[id].health} Health)`,
  );
  const steps = [
    `${board ? 'Take' : 'Shuffle'} ${tiles.length} tiles: ${kinds}.`,
    board
      ? `Lay them face up as in the picture${isKit ? ', letters and all' : ''}.`
      : 'Lay them face down in any connected shape, then flip them all.',
    `Stand each structure on its tile, with ${content.villageHealth} hearts on each village and a shard on each ruin.`,
    overseer &&
      !board &&
      'Choose the Overseer. If portals touch two villages, agree that heroes shield villages, or deal again.',
    `Share out all the heroes: ${listed(heroes)}.`,
    `Put each hero in any village${board ? ', here and on the screen' : ''}. Leave none empty beside a portal.`,
    `Put ${counted(box.spawns, 'Grunt')} on each portal${isKit ? ', from number 1 on Portal A' : ''}. Keep the other monsters and a die at hand.`,
    difficulty
      ? `The monsters’ figures are those for ${capitalised(difficulty)}${isKit ? ': lay out that card' : ''}.`
      : 'Choose a difficulty, and begin with the monster phase.',
  ];
  return steps.filter((step) => step !== false);
}
