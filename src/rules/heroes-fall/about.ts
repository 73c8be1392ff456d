import type { About } from '../core/definition.ts';

export default {
  title: 'Heroes Fall',
  tagline: 'Race to the boss · 1–6',
  makers: 'Foxhound Press',
  ours: 'Every hero and dungeon card, the solo score and the marked house rulings are ours.',
  emblem: 'dungeon-gate',
  colour: 'coral',
  hasCards: true,
} satisfies About;
