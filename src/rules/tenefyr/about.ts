import type { About, Outline } from '../core/definition.ts';

export default {
  title: 'Heroes of Tenefyr',
  makers: 'Pepijn van Loon and Broken Mill',
  ours: 'Every card, skill and boss stage, the length of the track and the marked house rulings are ours.',
  emblem: 'dragon-head',
  colour: 'teal',
  hasCards: true,
} satisfies About;

export const OUTLINE: Outline = {
  pitch: 'Push your luck in dungeons together, then face the boss.',
  players: '1–4',
  minutes: '30–45',
  weight: 'Light',
  estimated: ['players', 'minutes', 'weight'],
};
