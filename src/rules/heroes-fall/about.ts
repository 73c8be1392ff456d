import type { About, Outline } from '../core/definition.ts';

export default {
  title: 'Heroes Fall',
  makers: 'Foxhound Press',
  ours: 'Every hero and dungeon card, the solo score and the marked house rulings are ours.',
  emblem: 'dungeon-gate',
  colour: 'coral',
  hasCards: true,
} satisfies About;

export const OUTLINE: Outline = {
  pitch: 'Race your friends to the boss, and trap them on the way.',
  players: '1–6',
  minutes: '20–30',
  weight: 'Light',
  estimated: ['players', 'minutes', 'weight'],
};
