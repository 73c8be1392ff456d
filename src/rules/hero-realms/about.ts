import type { About } from '../core/definition.ts';

export default {
  title: 'Hero Realms',
  tagline: 'Deck-building duel · 2–6',
  makers: 'Wise Wizard Games',
  ours: 'The cards are proxies: their names and numbers are the published ones, while the wording, the look and the marked house rulings are ours.',
  emblem: 'crossed-swords',
  colour: 'gold',
  hasCards: true,
} satisfies About;
