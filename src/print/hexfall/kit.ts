import { capitalised } from '../../rules/core/words.ts';
import {
  type Box,
  boxOf,
  type Content,
  DIFFICULTIES,
  HEROES,
  MARKER_ICONS,
  MAX_RAGE,
  MONSTER_KINDS,
  MONSTERS,
  type MonsterKind,
  POWER_UP_IDS,
  POWER_UPS,
  TERRAIN,
  TERRAINS,
  type Terrain,
} from '../../rules/hexfall/engine/content.ts';
import type { Kit, Piece } from '../core/kit.ts';
import { COLOURS, type Ink } from '../core/palette.ts';
import { rulesSummary } from '../core/summary.ts';
import { type Token, token } from '../core/token.ts';
import { heroBoard, monsterCard } from './boards.ts';
import { GAME_COLOUR, HERO_COLOURS, MONSTER_COLOURS, TERRAIN_COLOURS } from './colours.ts';
import { type Figure, standee } from './standees.ts';
import { summaryOf } from './summary.ts';
import { tileBack, tileFace } from './tiles.ts';

/** Covers one square of a hero's health track. */
const MARKER_SIZE = 17;
const SPARE_HEARTS = 3;

function structuresIn(box: Box): Terrain[] {
  return TERRAINS.filter((terrain) => terrain !== 'plain' && box.tiles[terrain] > 0);
}

function tiles(box: Box, size: number, ink: Ink, { design }: Content): Piece[] {
  const back = tileBack(size, ink, design);
  return [...structuresIn(box), 'plain' as const].map((terrain) => ({
    id: `${terrain}-tile`,
    name: `${TERRAIN[terrain].name} tile`,
    count: box.tiles[terrain],
    front: tileFace(terrain, size, ink, design),
    back,
  }));
}

function kindsIn(box: Box): MonsterKind[] {
  return MONSTER_KINDS.filter((kind) => box.monsters[kind] > 0);
}

function standees(box: Box, ink: Ink): Piece[] {
  const piece = (id: string, figure: Figure, count = 1): Piece => ({
    id,
    name: figure.name,
    count,
    front: standee(figure, ink),
  });
  return [
    ...box.heroes.map((hero) => piece(hero, { ...HEROES[hero], colour: HERO_COLOURS[hero] })),
    ...kindsIn(box).map((kind) =>
      piece(kind, { ...MONSTERS[kind], colour: MONSTER_COLOURS[kind] }, box.monsters[kind]),
    ),
    ...structuresIn(box).map((terrain) =>
      piece(terrain, { ...TERRAIN[terrain], colour: TERRAIN_COLOURS[terrain] }, box.tiles[terrain]),
    ),
  ];
}

function markers(box: Box, content: Content, ink: Ink): Piece[] {
  const piece = (id: string, name: string, count: number, look: Token): Piece => ({
    id,
    name,
    count,
    front: token(look, ink, MARKER_SIZE),
  });
  const wound = (amount: number, count: number): Piece =>
    piece(`wound-${amount}`, `Wound marker, ${amount}`, count, {
      colour: MONSTER_COLOURS.boss,
      icon: 'bleeding-wound',
      caption: `−${amount}`,
    });
  const { health, rage, shard } = MARKER_ICONS;
  return [
    piece('heart', 'Village heart', box.tiles.village * content.villageHealth + SPARE_HEARTS, {
      colour: COLOURS.red,
      icon: health,
    }),
    ...box.heroes.map((hero) =>
      piece(`${hero}-health`, `${HEROES[hero].name}’s health marker`, 1, {
        colour: HERO_COLOURS[hero],
        icon: HEROES[hero].icon,
        caption: 'Health',
      }),
    ),
    piece('rage', 'Rage marker', MAX_RAGE, { colour: COLOURS.orange, icon: rage, caption: 'Rage' }),
    piece('shard', 'Shard', box.tiles.ruin, { colour: COLOURS.teal, icon: shard, caption: 'Shard' }),
    ...POWER_UP_IDS.map((id) => {
      const { name, icon } = POWER_UPS[id];
      return piece(id, name, box.tiles.ruin, { colour: GAME_COLOUR, icon, caption: name });
    }),
    wound(1, box.monsters.grunt + box.monsters.brute),
    wound(3, box.monsters.brute + 2),
  ];
}

export default {
  colour: GAME_COLOUR,
  emblem: TERRAIN.portal.icon,

  options: () => [
    { kind: 'number', name: 'hex', label: 'Tile size in mm', min: 50, max: 100, fallback: 80 },
    { kind: 'switch', name: 'expansion', label: 'With the expansion' },
  ],

  components(content, { ink }, choices) {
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
      front: monsterCard(difficulty, kindsIn(box), content, ink),
    }));
    return [
      { id: 'tiles', title: 'Tiles', pieces: tiles(box, Number(choices.hex), ink, content) },
      { id: 'standees', title: 'Standees', pieces: standees(box, ink) },
      { id: 'markers', title: 'Markers', pieces: markers(box, content, ink) },
      { id: 'heroes', title: 'Hero boards', pieces: boards },
      { id: 'monsters', title: 'Monster cards', pieces: cards },
      rulesSummary(summaryOf(content, expansion), ink),
    ];
  },
} satisfies Kit<Content>;
