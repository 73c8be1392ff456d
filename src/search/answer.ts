import type { Statement } from '../rules/core/rulebook.ts';
import type { GameId } from '../rules/games.ts';

export const QUESTION_LIMIT = 2000;
export const QUESTION_TOO_LONG = `That is longer than the ${QUESTION_LIMIT.toLocaleString('en')} characters that a question may have.`;
export const UNSURE = 'Not sure which rule answers that. These are the nearest.';

export interface Topic extends Statement {
  /** A glossary term has its rule's. */
  readonly id: string;
  readonly kind: 'rule' | 'term' | 'card';
  readonly game: GameId;
  readonly title: string;
}

export interface Answer extends Topic {
  /** It answers the question, or one part of it. The others are only near. */
  readonly sure: boolean;
}

/** What is happening in the game that a question is asked in. */
export interface Situation {
  /** The rules behind the latest events, the latest first. */
  readonly rules: readonly string[];
  /** Words for what is being played, and what the prompt asks. */
  readonly words: string;
}
