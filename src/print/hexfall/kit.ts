import { range } from '../../rules/core/lists.ts';
import { capitalised } from '../../rules/core/words.ts';
import { boardOf } from '../../rules/hexfall/board/board.ts';
import { hasTemples } from '../../rules/hexfall/board/layouts.ts';
import {
  type Box,
  boxOf,
  type Content,
  DIFFICULTIES,
  HEROES,
  MONSTERS,
  TERRAIN,
  TERRAINS,
  type Terrain,
} from '../../rules/hexfall/engine/content.ts';
import { isBoss } from '../../rules/hexfall/engine/figures.ts';
import { letterAt } from '../../rules/hexfall/text/names.ts';
import type { Kit, OwnBoard, Piece } from '../core/kit.ts';
import type { Ink } from '../core/palette.ts';
import { rulesSummary } from '../core/summary.ts';
import { heroBoard, kindsIn, monsterCard } from './boards.ts';
import { GAME_COLOUR, HERO_COLOURS, MONSTER_COLOURS, TERRAIN_COLOURS } from './colours.ts';
import { guideOf } from './guide.ts';
import { mapSheet } from './maps.ts';
import { markers } from './markers.ts';
import { type Figure, standee, standeeSide } from './standees.ts';
import { summaryOf } from './summary.ts';
import { tileBack, tileFace } from './tiles.ts';

function structuresIn(box: Box): Terrain[] {
  return TERRAINS.filter((terrain) => terrain !== 'plain' && box.tiles[terrain] > 0);
}

/** One piece for each number or letter, and a spare with neither, which is there to be reprinted. */
function series(
  id: string,
  name: string,
  marks: readonly string[],
  draw: (mark: string) => Pick<Piece, 'front'>,
): Piece[] {
  return [
    ...marks.map((mark) => ({ id: `${id}-${mark.toLowerCase()}`, name: `${name} ${mark}`, count: 1, ...draw(mark) })),
    { id, name, count: 0, ...draw('') },
  ];
}

/** The box's own tiles, and the further plains that a user's larger board needs. */
function tiles(
  { design }: Content,
  expansion: boolean,
  own: readonly OwnBoard[],
  size: number,
  ink: Ink,
): Record<'boxed' | 'further', Piece[]> {
  const box = boxOf(expansion);
  const back = tileBack(size, ink, design);
  const lettered = (terrain: Terrain, indices: readonly number[]): Piece[] =>
    series(`${terrain}-tile`, `${TERRAIN[terrain].name} tile`, indices.map(letterAt), (letter) => ({
      front: tileFace(terrain, size, ink, design, letter),
      back,
    }));
  const playable = own.filter(({ board }) => expansion || !hasTemples(board));
  const plains = Math.max(0, ...playable.map(({ board }) => boardOf(board).sites.plain.length));
  return {
    boxed: [...structuresIn(box), 'plain' as const].flatMap((terrain) => lettered(terrain, range(box.tiles[terrain]))),
    further: lettered('plain', range(plains).slice(box.tiles.plain)).filter(({ count }) => count > 0),
  };
}

function standees(expansion: boolean, ink: Ink): Piece[] {
  const box = boxOf(expansion);
  const sides = (figure: Figure): Pick<Piece, 'front' | 'upright'> => ({
    front: standee(figure, ink),
    upright: standeeSide(figure, ink),
  });
  const one = (id: string, figure: Figure): Piece => ({ id, name: figure.name, count: 1, ...sides(figure) });
  const marked = (id: string, figure: Figure, marks: readonly string[]): Piece[] =>
    series(id, figure.name, marks, (mark) => sides({ ...figure, name: `${figure.name} ${mark}`.trim(), mark }));
  return [
    ...box.heroes.map((hero) => one(hero, { ...HEROES[hero], colour: HERO_COLOURS[hero] })),
    ...kindsIn(expansion).flatMap((kind) => {
      const figure = { ...MONSTERS[kind], colour: MONSTER_COLOURS[kind] };
      const numbers = range(box.monsters[kind]).map((index) => String(index + 1));
      return isBoss({ kind }) ? [one(kind, figure)] : marked(kind, figure, numbers);
    }),
    ...structuresIn(box).flatMap((terrain) =>
      marked(
        terrain,
        { ...TERRAIN[terrain], colour: TERRAIN_COLOURS[terrain] },
        range(box.tiles[terrain]).map(letterAt),
      ),
    ),
  ];
}

export default {
  colour: GAME_COLOUR,
  emblem: TERRAIN.portal.icon,

  options: () => [
    { kind: 'number', name: 'hex', label: 'Tile size in mm', min: 50, max: 100, fallback: 80 },
    { kind: 'switch', name: 'expansion', label: 'With the expansion' },
  ],

  components(content, { ink }, choices, own = []) {
    const expansion = choices.expansion === true;
    const box = boxOf(expansion);
    const boards = box.heroes.map((hero) => ({
      id: `${hero}-board`,
      name: `${HEROES[hero].name}’s board`,
      count: 1,
      front: heroBoard(hero, content, ink),
    }));
    const cards = DIFFICULTIES.map((difficulty) => ({
      id: `${difficulty}-monsters`,
      name: `${capitalised(difficulty)} monster card`,
      count: 1,
      front: monsterCard(difficulty, expansion, content, ink),
    }));
    const { boxed, further } = tiles(content, expansion, own, Number(choices.hex), ink);
    return [
      { id: 'tiles', title: 'Tiles', pieces: boxed },
      { id: 'plains', title: 'Further plains, for your boards', pieces: further },
      { id: 'standees', title: 'Standees', pieces: standees(expansion, ink) },
      { id: 'markers', title: 'Markers', pieces: markers(box, content, ink) },
      { id: 'heroes', title: 'Hero boards', pieces: boards },
      { id: 'monsters', title: 'Monster cards', pieces: cards },
      rulesSummary(summaryOf(content, expansion), ink),
      mapSheet(expansion, own, ink),
    ];
  },

  guide: (content, { ink }, { expansion }) => guideOf(content, expansion === true, ink),
} satisfies Kit<Content>;
