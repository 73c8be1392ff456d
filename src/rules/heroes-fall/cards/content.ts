import type { Content } from './cards.ts';
import { DROWNED_CRYPT } from './drowned-crypt.ts';
import { EMBER_FORGE } from './ember-forge.ts';
import { HEROES } from './heroes.ts';

/** No card of the published game is public, so every one of these is our own. */
export const STOCK: Content = { heroes: HEROES, dungeon: [...DROWNED_CRYPT, ...EMBER_FORGE] };
