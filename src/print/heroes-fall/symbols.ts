import { POWER_ICONS } from '../../rules/heroes-fall/cards/symbols.ts';
import type { Power } from '../../rules/heroes-fall/engine/powers.ts';
import { POWER_COLOURS } from './colours.ts';

/** A power's picture, as it stands among words. */
export function symbolOf(power: Power): { icon: string; colour: string } {
  return { icon: POWER_ICONS[power], colour: POWER_COLOURS[power] };
}
