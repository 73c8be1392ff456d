import type { HeroId, MonsterKind, Terrain } from '../../rules/hexfall/engine/content.ts';
import type { Colour } from '../core/drawing.ts';
import { COLOURS } from '../core/palette.ts';

/** The hues that the screens use, darkened for paper. */
export const HERO_COLOURS: Readonly<Record<HeroId, Colour>> = {
  warrior: COLOURS.gold,
  ranger: COLOURS.blue,
  mage: COLOURS.slate,
  barbarian: COLOURS.red,
  rogue: COLOURS.green,
  bard: COLOURS.plum,
};

export const MONSTER_COLOURS: Readonly<Record<MonsterKind, Colour>> = {
  grunt: '#56622a',
  brute: '#7a4326',
  boss: '#7d1a2b',
  ancient: '#27304f',
};

export const TERRAIN_COLOURS: Readonly<Record<Terrain, Colour>> = {
  plain: COLOURS.green,
  portal: COLOURS.violet,
  village: '#96662a',
  ruin: COLOURS.slate,
  temple: COLOURS.teal,
};

export const GAME_COLOUR = COLOURS.violet;
