/** The picture that stands for each faction and resource, on screen and on paper. */
import type { Faction, Resource } from './cards.ts';

export const FACTION_ICONS: Readonly<Record<Faction, string>> = {
  imperial: 'crown',
  guild: 'domino-mask',
  necros: 'death-skull',
  wild: 'oak-leaf',
};

export const RESOURCE_ICONS: Readonly<Record<Resource, string>> = {
  gold: 'two-coins',
  combat: 'crossed-swords',
  health: 'hearts',
};
