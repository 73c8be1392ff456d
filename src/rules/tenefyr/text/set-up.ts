/** Setting up with real cards, step by step. */
import { capitalised, counted, listed } from '../../core/words.ts';
import type { Difficulty } from '../cards/cards.ts';

interface Chosen {
  readonly heroes: number;
  /** From the token to the skull. */
  readonly steps: number;
  /** The mark on our own track. */
  readonly difficulty?: Difficulty;
  /** Clockwise from the first player, where they are chosen. */
  readonly party?: readonly string[];
}

export function setUpSteps({ heroes, steps, difficulty, party }: Chosen): string[] {
  return [
    'Choose a boss. Shuffle its four stages into a pile and turn the top one face up.',
    party ? `Sit clockwise: ${listed(party)}.` : `Choose ${heroes} different heroes.`,
    'For each hero, shuffle the hero card with six 0s and six 1s, and lay the skill face up beside that deck.',
    'For each of the five levels, shuffle its dungeon cards and deal two piles of four. Turn each top card face up.',
    'Deal a face-up reward of the same level beside each pile. Put the other cards away unseen.',
    `Put the party token ${counted(steps, 'step')} from the skull${difficulty ? `, on ${capitalised(difficulty)}` : ''}.`,
    `Give ${party?.[0] ?? 'anyone'} the first-player marker. On every enemy, read the strength for ${heroes} heroes.`,
  ];
}
