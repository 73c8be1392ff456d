/** The picture that stands for each faction and effect, on screen and on paper. */
import type { Effect, Faction } from './cards.ts';

export const FACTION_ICONS: Readonly<Record<Faction, string>> = {
  imperial: 'crown',
  guild: 'domino-mask',
  necros: 'death-skull',
  wild: 'oak-leaf',
};

export const EFFECT_ICONS: Readonly<Record<Effect['kind'], string>> = {
  gold: 'coins',
  combat: 'crossed-swords',
  health: 'hearts',
  draw: 'card-draw',
  discard: 'card-discard',
  loot: 'card-exchange',
  cull: 'card-burn',
  'opp-discard': 'card-discard',
  stun: 'knockout',
  prepare: 'cycle',
  'recall-card': 'card-pickup',
  'recall-champion': 'card-pickup',
  'next-card-to-top': 'upgrade',
  'next-action-to-top': 'upgrade',
  'next-card-to-hand': 'upgrade',
};
