/** Hero boards and monster cards, from whatever figures the table plays with. */
import { at, range } from '../../rules/core/lists.ts';
import { capitalised } from '../../rules/core/words.ts';
import {
  boxOf as boxFor,
  type Content,
  type Difficulty,
  HEROES,
  type HeroId,
  MARKER_ICONS,
  MONSTER_KINDS,
  MONSTERS,
  type MonsterKind,
  POWER_UPS,
  type Stats,
  TERRAIN,
} from '../../rules/hexfall/engine/content.ts';
import { abilitiesOf, facesFrom, MONSTER_NOTES } from '../../rules/hexfall/text/abilities.ts';
import { medallion, sunburst } from '../core/card.ts';
import { type Box, type Colour, type Drawing, type Shape, TOLERANCE } from '../core/drawing.ts';
import { COLOURS, type Ink, mix, PARCHMENT, type Palette, paletteOf } from '../core/palette.ts';
import {
  boxAround,
  boxOf,
  centreOf,
  columnsOf,
  inset,
  lineAbove,
  picture,
  rectangle,
  rowsOf,
  splitAcross,
  splitDown,
} from '../core/shapes.ts';
import { label, type Run, text } from '../core/text.ts';
import { HERO_COLOURS, MONSTER_COLOURS } from './colours.ts';

/** Four fit on a sheet of A4 or Letter. */
const BOARD = { width: 95, height: 130 };

const TRACK = { width: 85, height: 53 };
const LARGEST_SQUARE = 17;

const DIFFICULTY_COLOURS: Readonly<Record<Difficulty, Colour>> = {
  easy: COLOURS.green,
  normal: COLOURS.blue,
  hard: COLOURS.orange,
  extreme: COLOURS.red,
};

interface Stat {
  readonly name: string;
  readonly icon: string;
  readonly value: string;
}

function statsOf({ attack, defense, health }: Stats): Stat[] {
  return [
    { name: 'Attack', icon: HEROES.warrior.icon, value: String(attack).replace('-', '−') },
    { name: 'Defense', icon: POWER_UPS.shield.icon, value: String(defense) },
    { name: 'Health', icon: MARKER_ICONS.health, value: String(health) },
  ];
}

export function heroBoard(hero: HeroId, content: Content, ink: Ink): Drawing {
  const { name, icon } = HEROES[hero];
  const figures = content.heroes[hero];
  const palette = paletteOf(HERO_COLOURS[hero], ink);
  const seals = { name: 'Seals on', icon: TERRAIN.portal.icon, value: facesFrom(figures.sealsOn) };
  const abilities = abilitiesOf(hero, content).flatMap((ability): Run[] => [
    { bold: `${ability.name}. `, colour: palette.accent },
    `${ability.text}\n`,
  ]);
  return drawBoard({ title: name, subtitle: 'Move 2, and attack, loot or seal', icon, height: 29 }, palette, (body) => {
    const [row, rest] = splitDown(body, 16);
    const [words, track] = splitDown(rest, -TRACK.height);
    const cells = columnsOf(row, 4);
    return [
      ...[...statsOf(figures), seals].flatMap((stat, index) => drawStat(stat, at(cells, index), 19, palette)),
      lineAbove(words, palette.rule),
      text(abilities, inset(words, 0, 1), { points: 12.5 }),
      ...drawTrack(figures.health, track, palette, ink),
    ];
  });
}

export function kindsIn(expansion: boolean): MonsterKind[] {
  return MONSTER_KINDS.filter((kind) => boxFor(expansion).monsters[kind] > 0);
}

export function monsterCard(difficulty: Difficulty, expansion: boolean, content: Content, ink: Ink): Drawing {
  const kinds = kindsIn(expansion);
  const palette = paletteOf(DIFFICULTY_COLOURS[difficulty], ink);
  const banner = {
    title: capitalised(difficulty),
    subtitle: 'Spawn, target, move, attack',
    icon: MONSTERS.boss.icon,
    height: 22,
  };
  return drawBoard(banner, palette, (body) =>
    rowsOf(body, kinds.length).flatMap((row, index) => {
      const kind = at(kinds, index);
      const own = paletteOf(MONSTER_COLOURS[kind], ink);
      const [portrait, details] = splitAcross(inset(row, 0, 1), 21);
      const [top, note] = splitDown(details, 0.56 * details.height);
      const [name, figures] = splitAcross(top, 19);
      const cells = columnsOf(figures, 3);
      return [
        ...(index > 0 ? [lineAbove(row, palette.rule)] : []),
        ...medallion(MONSTERS[kind].icon, { ...portrait, width: 18.5 }, own),
        text(MONSTERS[kind].name, name, { font: 'title', points: 15 }),
        ...statsOf(content.monsters[difficulty][kind]).flatMap((stat, column) =>
          drawStat(stat, at(cells, column), 16, own),
        ),
        text(MONSTER_NOTES[kind], note, { points: 10, anchor: 'top' }),
      ];
    }),
  );
}

interface Banner {
  readonly title: string;
  readonly subtitle: string;
  readonly icon: string;
  readonly height: number;
}

function drawBoard({ title, subtitle, icon, height }: Banner, palette: Palette, fill: (body: Box) => Shape[]): Drawing {
  const inner = inset(boxOf(BOARD), 3);
  const [banner, body] = splitDown(inner, height);
  const [portrait, words] = splitAcross(inset(banner, 2), height - 1);
  const [above, below] = splitDown(words, 0.6 * words.height);
  const shapes = [
    rectangle(inner, palette.paper, 0, 2),
    ...sunburst(banner, palette),
    ...medallion(icon, { ...portrait, width: portrait.height }, palette),
    text(title, above, { font: 'title', points: 27, colour: palette.onField, anchor: 'bottom' }),
    text(subtitle, below, { points: 10.5, colour: palette.onField }),
    ...fill(inset(body, 3, 1.5)),
  ];
  return { ...BOARD, ground: palette.ground, shapes };
}

function drawStat({ name, icon, value }: Stat, box: Box, points: number, palette: Palette): Shape[] {
  const [number, caption] = splitDown(boxAround(centreOf(box), box.width, 11.5), -3.5);
  return [
    label([{ icon, colour: palette.accent }, `\u00a0${value}`], number, { points }),
    label(name, caption, { font: 'body', points: 8.5, colour: palette.muted }),
  ];
}

/** The side of a square on a health track, which is as large as the board allows. */
export function trackSquare(health: number): number {
  const sides = range(health).map((index) =>
    Math.min(TRACK.width / (index + 1), TRACK.height / Math.ceil(health / (index + 1))),
  );
  return Math.min(LARGEST_SQUARE, Math.max(...sides));
}

/** From full Health down to 1. */
function drawTrack(health: number, box: Box, palette: Palette, ink: Ink): Shape[] {
  const side = trackSquare(health);
  const columns = Math.min(health, Math.floor(TRACK.width / side + TOLERANCE));
  const rows = Math.ceil(health / columns);
  const grid = boxAround(centreOf(box), columns * side, rows * side);
  const cells = rowsOf(grid, rows).flatMap((row) => columnsOf(row, columns));
  const wash = (share: number): Colour => mix(PARCHMENT, palette.accent, share);
  return range(health).flatMap((index) => {
    const cell = inset(at(cells, index), 0.5);
    const paint = ink === 'full' ? { fill: wash(index === 0 ? 0.38 : 0.16) } : palette.rule;
    return [
      rectangle(cell, paint, 2),
      ...(ink === 'full' ? [picture(MARKER_ICONS.health, centreOf(cell), 0.8 * cell.width, PARCHMENT)] : []),
      label(String(health - index), splitDown(cell, 0.92 * cell.height)[0], { points: side, colour: palette.deep }),
    ];
  });
}
