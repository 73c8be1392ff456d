import type { About } from '../core/definition.ts';

export default {
  title: 'Heroes of Tenefyr',
  tagline: 'Co-op · push your luck',
  makers: 'Pepijn van Loon and Broken Mill',
  ours: 'Every card, skill and boss stage, the length of the track and the marked house rulings are ours.',
  emblem: 'dragon-head',
  colour: 'teal',
  hasCards: true,
} satisfies About;
