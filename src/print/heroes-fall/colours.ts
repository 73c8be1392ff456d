import { createRng, pick } from '../../rules/core/chance.ts';
import type { DungeonCard, DungeonKind } from '../../rules/heroes-fall/cards/cards.ts';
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

const KIND_COLOURS: Record<Exclude<DungeonKind, 'monster'>, Colour> = {
  trap: COLOURS.violet,
  relic: COLOURS.gold,
  boss: COLOURS.plum,
};

const OUR_DECKS = new Map<string, Colour>([
  ['Drowned Crypt', COLOURS.teal],
  ['Ember Forge', COLOURS.orange],
]);

/** None is a trap's, a relic's or a boss's. */
const DECK_COLOURS = [COLOURS.green, COLOURS.blue, COLOURS.brown, COLOURS.red, COLOURS.slate];

export function deckColourOf(deck: string): Colour {
  return OUR_DECKS.get(deck) ?? pick(DECK_COLOURS, createRng(deck));
}

/** A monster has its dungeon's colour. */
export function colourOf({ kind, deck }: DungeonCard): Colour {
  return kind === 'monster' ? deckColourOf(deck) : KIND_COLOURS[kind];
}
