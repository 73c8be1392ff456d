import type { DungeonKind } from '../../rules/heroes-fall/cards/cards.ts';
import type { Power } from '../../rules/heroes-fall/engine/powers.ts';
import type { Colour } from '../core/drawing.ts';
import { COLOURS } from '../core/palette.ts';

export const GAME_COLOUR = COLOURS.red;
export const EMBLEM = 'dungeon-gate';

export const POWER_COLOURS: Record<Power, Colour> = {
  strength: COLOURS.red,
  agility: COLOURS.green,
  magic: COLOURS.blue,
};

export const KIND_COLOURS: Record<DungeonKind, Colour> = {
  monster: COLOURS.slate,
  trap: COLOURS.violet,
  relic: COLOURS.gold,
  boss: COLOURS.plum,
};
