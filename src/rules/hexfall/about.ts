import type { About, Outline } from '../core/definition.ts';

export default {
  title: 'The Siege of Hexfall',
  makers: 'Roll Again Games',
  ours: 'The wording, the look of the pieces, the two expansion boards and the marked house rulings are ours.',
  emblem: 'magic-portal',
  colour: 'violet',
  hasCards: false,
} satisfies About;

export const OUTLINE: Outline = {
  pitch: 'Hold three villages together against a rising tide of monsters.',
  players: '2–4',
  minutes: '30–45',
  weight: 'Medium',
  estimated: ['weight'],
};
