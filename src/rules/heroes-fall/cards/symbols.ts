/** The pictures that stand for powers and kinds of card, on screen and on paper alike. */

import { POWERS, type Power } from '../engine/powers.ts';
import type { DungeonKind } from './cards.ts';

export const POWER_ICONS: Record<Power, string> = { strength: 'biceps', agility: 'wingfoot', magic: 'magic-swirl' };

/** What a designer may put in braces. */
export const KEYWORDS = POWERS;

export const KIND_ICONS: Record<DungeonKind, string> = {
  monster: 'crossed-swords',
  trap: 'wolf-trap',
  relic: 'open-treasure-chest',
  boss: 'crown',
};
