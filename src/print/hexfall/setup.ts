/** The table as it is before round 1. */
import { at, countBy } from '../../rules/core/lists.ts';
import type { BoardCode, TileId } from '../../rules/hexfall/board/board.ts';
import { boardOf } from '../../rules/hexfall/board/board.ts';
import { hasTemples, optionsWith } from '../../rules/hexfall/board/layouts.ts';
import { type Content, HEROES, MARKER_ICONS, MONSTERS, TERRAIN } from '../../rules/hexfall/engine/content.ts';
import { heroesOn, monstersOn } from '../../rules/hexfall/engine/figures.ts';
import { setUp } from '../../rules/hexfall/engine/setup.ts';
import type { Options, State } from '../../rules/hexfall/engine/state.ts';
import type { Box, Colour, Drawing, Point, Shape } from '../core/drawing.ts';
import { miniatureIn } from '../core/miniature.ts';
import { COLOURS, type Ink, PARCHMENT, paletteOf, WHITE } from '../core/palette.ts';
import { centreOf, circle, columnsOf, inset, picture, rowsOf, splitAcross, splitDown } from '../core/shapes.ts';
import { caption, TABLE_TOP, tableWith } from '../core/tabletop.ts';
import { text } from '../core/text.ts';
import { heroBoard, monsterCard } from './boards.ts';
import { GAME_COLOUR, HERO_COLOURS, MONSTER_COLOURS, TERRAIN_COLOURS } from './colours.ts';
import { drawBoard, plotOf } from './maps.ts';

interface Counter {
  readonly icon: string;
  readonly colour: Colour;
}

const SHARD: Counter = { icon: MARKER_ICONS.shard, colour: COLOURS.teal };
const GRUNT: Counter = { icon: MONSTERS.grunt.icon, colour: MONSTER_COLOURS.grunt };
const HEART: Counter = { icon: MARKER_ICONS.health, colour: COLOURS.red };

/**
 * @param players How many people share out the heroes.
 * @param chosen The difficulty and each hero's person, where they are known.
 */
export function tableSetUp(
  content: Content,
  players: number,
  map: BoardCode,
  ink: Ink = 'full',
  chosen: Partial<Options> = {},
): Drawing {
  const state = setUp(optionsWith({ ...chosen, board: map, expansion: hasTemples(map) }), content);
  const [field, side] = splitAcross(TABLE_TOP, 0.55 * TABLE_TOP.width);
  const [boards, notes] = splitDown(inset(side, 1, 0), 0.62 * side.height);
  const shapes = [
    ...drawField(state, field, ink),
    ...drawBoards(state, content, players, boards, ink),
    ...drawNotes(state, content, notes),
  ];
  return tableWith(shapes, GAME_COLOUR, ink);
}

function drawCounter({ icon, colour }: Counter, centre: Point, size: number, ink: Ink): Shape[] {
  const paint = ink === 'full' ? { fill: colour, stroke: PARCHMENT } : { fill: WHITE, stroke: colour };
  return [
    circle(centre, size, { ...paint, weight: 0.3 }),
    picture(icon, centre, 0.68 * size, paletteOf(colour, ink).onField),
  ];
}

function countersOn(state: State, tile: TileId): Counter[] {
  return [
    ...heroesOn(state, tile).map(({ id }) => ({ icon: HEROES[id].icon, colour: HERO_COLOURS[id] })),
    ...monstersOn(state, tile).map(() => GRUNT),
    ...(state.shards.includes(tile) ? [SHARD] : []),
  ];
}

/** A structure stands at the back of its tile, with the figures and markers in front. */
function drawField(state: State, box: Box, ink: Ink): Shape[] {
  const { board } = state.options;
  const plot = plotOf(board, box, 22);
  const { size } = plot;
  const pieces = boardOf(board).tiles.flatMap(({ terrain }, tile) => {
    if (terrain === 'plain') return [];
    const { x, y } = at(plot.centres, tile);
    const counters = countersOn(state, tile);
    const { onField } = paletteOf(TERRAIN_COLOURS[terrain], ink);
    return [
      picture(TERRAIN[terrain].icon, { x, y: y - 0.26 * size }, 0.36 * size, onField),
      ...(terrain === 'village' ? drawCounter(HEART, { x: x + 0.3 * size, y: y - 0.2 * size }, 0.2 * size, ink) : []),
      ...counters.flatMap((counter, index) => {
        const across = (index - (counters.length - 1) / 2) * 0.35 * size;
        return drawCounter(counter, { x: x + across, y: y + 0.08 * size }, 0.32 * size, ink);
      }),
    ];
  });
  return [...drawBoard(board, plot, ink, true), ...pieces];
}

function drawBoards({ heroes, options }: State, content: Content, players: number, box: Box, ink: Ink): Shape[] {
  const boards = [
    ...heroes.map(({ id }, seat) => ({
      name: options.names[seat] || `Player ${1 + (seat % players)}`,
      drawing: heroBoard(id, content, ink),
    })),
    { name: 'Difficulty', drawing: monsterCard(options.difficulty, options.expansion, content, ink) },
  ];
  const cells = rowsOf(box, 2).flatMap((row) => columnsOf(row, Math.ceil(boards.length / 2)));
  return boards.flatMap(({ name, drawing }, index) => {
    const [room, below] = splitDown(at(cells, index), -5.2);
    return [
      miniatureIn(drawing, inset(room, 0.8, 0)).at(centreOf(room)),
      caption(name, { x: centreOf(below).x, y: below.y }, below.width),
    ];
  });
}

function drawNotes({ monsters, openPortals }: State, { villageHealth }: Content, box: Box): Shape[] {
  const grunts = countBy(monsters, ({ tile }) => tile === openPortals[0]);
  const notes: [Counter, string][] = [
    [{ ...TERRAIN.portal, colour: GAME_COLOUR }, 'Each structure stands on the tile with its letter.'],
    [GRUNT, `Each portal has ${grunts === 1 ? 'a Grunt' : `${grunts} Grunts`}, from 1 on Portal A.`],
    [SHARD, 'Each ruin has a shard.'],
    [HEART, `Each village has ${villageHealth} Health in hearts.`],
    [{ ...HEROES.warrior, colour: HERO_COLOURS.warrior }, 'Heroes start in any villages, at full Health.'],
    [{ icon: MONSTERS.brute.icon, colour: MONSTER_COLOURS.brute }, 'The other monsters and markers wait nearby.'],
  ];
  return rowsOf(box, notes.length).flatMap((row, index) => {
    const [{ icon, colour }, words] = at(notes, index);
    const [mark, line] = splitAcross(row, 7);
    return [picture(icon, centreOf(mark), 4.8, colour), text(words, line, { points: 10 })];
  });
}
