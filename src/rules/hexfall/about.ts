import type { About } from '../core/definition.ts';

export default {
  title: 'The Siege of Hexfall',
  tagline: 'Co-op · seal the portals',
  makers: 'Roll Again Games',
  ours: 'The wording, the look of the pieces, the two expansion boards and the marked house rulings are ours.',
  emblem: 'magic-portal',
  colour: 'violet',
  hasCards: false,
} satisfies About;
