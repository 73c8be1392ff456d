/** Each card's colour and picture. */
import { at } from '../../rules/core/lists.ts';
import type { Card } from '../../rules/tenefyr/cards/cards.ts';
import { dressed } from '../core/designed.ts';
import type { Colour } from '../core/drawing.ts';
import { COLOURS } from '../core/palette.ts';
import type { Scene } from '../core/scene.ts';

export const LEVEL_COLOURS = [COLOURS.green, COLOURS.teal, COLOURS.blue, COLOURS.violet, COLOURS.plum];

export function colourOf(card: Card): Colour {
  switch (card.kind) {
    case 'dungeon':
      return at(LEVEL_COLOURS, card.level - 1);
    case 'reward':
      return COLOURS.gold;
    case 'stage':
      return COLOURS.red;
    case 'skill':
      return COLOURS.orange;
    case 'hero':
      return COLOURS.brown;
    case 'basic':
      return COLOURS.slate;
  }
}

const LAIRS: Scene['terrains'] = ['cave', 'graves', 'walls', 'peaks'];

export function sceneOf(card: Card): Scene {
  const isFoe = card.kind === 'dungeon' || card.kind === 'stage';
  return dressed(
    {
      name: card.name,
      icon: card.icon,
      colour: colourOf(card),
      terrains: isFoe ? LAIRS : undefined,
    },
    card,
  );
}
