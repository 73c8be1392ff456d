import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import { sumBy, unique } from '../core/lists.ts';
import { FILLER, SYNONYMS } from './vocabulary.ts';

export interface Answer {
  readonly id: string;
  readonly kind: 'rule' | 'term' | 'card';
  readonly title: string;
  readonly text: string;
  readonly house?: boolean;
}

export interface Found extends Answer {
  /** Comparable between games. */
  readonly score: number;
}

/** Best first. A question that nothing answers gives an empty list. */
export type Assistant = (question: string) => Found[];

export const QUESTION_LIMIT = 200;
const SYNONYM_WEIGHT = 0.6;
const TYPO_WEIGHT = 0.8;
/** The share of a question, weighed by how telling its words are, that an answer must speak to. */
const LEAST_COVERAGE = 0.4;

function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

function stemsOf(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !FILLER.has(word))
    .map(stemmer);
}

export function createAssistant(answers: readonly Answer[]): Assistant {
  const index = new MiniSearch({ fields: ['title', 'lead', 'text'], tokenize: stemsOf, processTerm: (stem) => stem });
  index.addAll(
    answers.map(({ kind, title, text }, id) => ({
      id,
      title,
      text,
      lead: kind === 'card' ? '' : text.split(/[.!?] /)[0],
    })),
  );
  const synonyms = SYNONYMS.map((words) => words.map(stemmer));

  function scoresOf(stem: string, fuzzy: number): [number, number][] {
    const results = index.search(stem, {
      tokenize: (one) => [one],
      boost: { title: 2, lead: 0.7 },
      fuzzy,
      weights: { fuzzy: TYPO_WEIGHT, prefix: 0 },
    });
    return results.map(({ id, score }) => [id, score]);
  }

  /** Each answer's best match for one word: the word itself, a synonym, or what it is a typo of. */
  function matchesOf(stem: string): Map<number, number> {
    const alike = unique(synonyms.filter((group) => group.includes(stem)).flat());
    const exact = scoresOf(stem, 0);
    const isTypo = exact.length === 0 && alike.length === 0 && stem.length > 3;
    const best = new Map(isTypo ? scoresOf(stem, stem.length > 5 ? 2 : 1) : exact);
    for (const [id, score] of alike.flatMap((synonym) => scoresOf(synonym, 0)))
      best.set(id, Math.max(best.get(id) ?? 0, score * SYNONYM_WEIGHT));
    return best;
  }

  return (question) => {
    const words = unique(stemsOf(question.slice(0, QUESTION_LIMIT))).map(matchesOf);
    const rarity = (matches: Map<number, number>): number => Math.log(1 + answers.length / (matches.size + 1));
    const whole = sumBy(words, rarity);
    return answers
      .flatMap((answer, id) => {
        const coverage = sumBy(words, (matches) => (matches.has(id) ? rarity(matches) : 0)) / whole;
        const score = coverage * sumBy(words, (matches) => matches.get(id) ?? 0);
        return coverage >= LEAST_COVERAGE ? [{ ...answer, score }] : [];
      })
      .sort((left, right) => right.score - left.score);
  };
}
