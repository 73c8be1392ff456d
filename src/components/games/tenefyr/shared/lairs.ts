/** Where an enemy is met. */
import type { Colour } from '../../../../print/core/drawing.ts';
import { at } from '../../../../rules/core/lists.ts';
import { levelOf } from '../../../../rules/tenefyr/engine/expedition.ts';
import type { Lair } from '../../../tabletop/Scenery.tsx';

/** The light of each level, and then of the boss's. The first is near enough to the village to be lit by fire. */
const LIGHTS: readonly Colour[] = ['#f08a2a', '#2fc4ae', '#4a8ff0', '#9a62f0', '#e052a8', '#f0452f'];

/** Of a level's two dungeons, one is built and one is dug. */
export function lairAt(site: number): Lair {
  return { place: site % 2 === 0 ? 'hall' : 'cavern', colour: at(LIGHTS, levelOf(site) - 1) };
}
