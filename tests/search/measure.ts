import { readFileSync } from 'node:fs';
import type { GameId } from '../../src/rules/games.ts';
import { createAssistant } from '../../src/search/assistant.ts';

export interface Question {
  readonly question: string;
  /** The ids of the rules that answer it. Any one is right. */
  readonly rules: readonly string[];
}

export interface Outcome {
  readonly isFirst: boolean;
  readonly isInTopThree: boolean;
  readonly isSure: boolean;
}

export function readQuestions(set: string, game: GameId): Question[] {
  return JSON.parse(readFileSync(new URL(`${set}/${game}.json`, import.meta.url), 'utf8'));
}

/** Asks each question as the game's rules page would, with no game in progress. */
export async function outcomesOf(game: GameId, questions: readonly Question[]): Promise<Outcome[]> {
  const ask = createAssistant(game);
  return Promise.all(
    questions.map(async ({ question, rules }) => {
      const answers = await ask(question);
      const hits = answers.slice(0, 3).map(({ id }) => rules.includes(id));
      return { isFirst: hits[0] === true, isInTopThree: hits.includes(true), isSure: answers[0]?.sure === true };
    }),
  );
}
