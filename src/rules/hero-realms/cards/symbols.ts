/** The picture that stands for each faction and resource, on screen and on paper. */
import { hash } from '../../core/chance.ts';
import { at } from '../../core/lists.ts';
import { FACTIONS, type Faction, RESOURCES, type Resource } from './cards.ts';

const FACTION_ICONS = new Map([
  ['imperial', 'crown'],
  ['guild', 'domino-mask'],
  ['necros', 'death-skull'],
  ['wild', 'oak-leaf'],
]);
const SPARE_ICONS = [
  'tower-flag',
  'cursed-star',
  'cut-diamond',
  'spider-web',
  'lightning-helix',
  'caravel',
  'unstable-orb',
];

export function factionIcon(faction: Faction): string {
  return FACTION_ICONS.get(faction) ?? at(SPARE_ICONS, (hash(faction) >>> 0) % SPARE_ICONS.length);
}

/** What a designer may put in braces. */
export const KEYWORDS = [...RESOURCES, ...FACTIONS, 'defense', 'expend', 'ally', 'sacrifice'];

export const RESOURCE_ICONS: Readonly<Record<Resource, string>> = {
  gold: 'two-coins',
  combat: 'crossed-swords',
  health: 'hearts',
};
