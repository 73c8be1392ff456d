import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import { folded } from '../rules/core/folding.ts';
import { at, countBy, sumBy, unique } from '../rules/core/lists.ts';
import { FILLER, IRREGULAR, SYNONYMS } from './vocabulary.ts';

export interface Answer {
  readonly id: string;
  readonly kind: 'rule' | 'term' | 'card';
  readonly title: string;
  readonly text: string;
  readonly house?: boolean;
}

export interface Source extends Answer {
  /** Everyday phrasings: searched, never shown. */
  readonly asked?: string;
}

/** Best first, with scores that compare between games. A question that nothing answers gives an empty list. */
export type Assistant = (question: string) => (Answer & { readonly score: number })[];

export const QUESTION_LIMIT = 2000;
export const QUESTION_TOO_LONG = `That is longer than the ${QUESTION_LIMIT.toLocaleString('en')} characters that a question may have.`;
/** What a word is worth in each part of an answer. Only its best place counts. */
const FIELD_WEIGHTS = { title: 1, asked: 1, lead: 0.8, text: 0.6 };
const SYNONYM_WEIGHT = 0.7;
const TYPO_WEIGHT = 0.85;
/** For each two words that are also side by side in the answer. */
const PAIR_BONUS = 0.12;
/** For a question that says all of a title. It is what lifts a card that is asked for by name. */
const TITLE_BONUS = 0.3;
/** These help to rank answers, but do not make one: "who designed it" is not about who goes first. */
const QUESTION_WORDS = new Set(['who', 'when', 'where', 'mani']);
const KIND_WEIGHTS = { rule: 1, term: 0.8, card: 0.7 };
/** The share of a question, weighed by how telling its words are, that an answer must speak to. */
const LEAST_COVERAGE = 0.34;

function stemsOf(text: string): string[] {
  const words = folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !FILLER.has(word)).map((word) => stemmer(IRREGULAR.get(word) ?? word));
}

function pairsOf(stems: readonly string[]): string[] {
  return stems.slice(1).map((stem, index) => `${stems[index]} ${stem}`);
}

/** The commonest slip on a phone, which an edit distance counts as two. */
function withLettersSwapped(stem: string): string[] {
  return [...stem.slice(1)].map((letter, index) => stem.slice(0, index) + letter + stem[index] + stem.slice(index + 2));
}

export function createAssistant(sources: readonly Source[]): Assistant {
  const index = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHTS),
    tokenize: stemsOf,
    searchOptions: { tokenize: (stem) => [stem] },
  });
  index.addAll(
    sources.map(({ kind, title, text, asked }, id) => ({
      id,
      title,
      asked,
      text,
      lead: kind === 'card' ? '' : text.split(/[.!?] /)[0],
    })),
  );
  const synonyms = SYNONYMS.map((words) => words.map(stemmer));
  const pairs = sources.map(
    ({ title, text, asked = '' }) => new Set([title, text, ...asked.split(',')].map(stemsOf).flatMap(pairsOf)),
  );
  const titles = sources.map(({ title }) => stemsOf(title));

  function isKnown(stem: string): boolean {
    return index.search(stem).length > 0 || synonyms.some((group) => group.includes(stem));
  }

  /** The known words that a word may be: itself, or what it is a typo or the start of. */
  function readingsOf(stem: string): string[] {
    if (isKnown(stem)) return [stem];
    if (stem.length < 4) return [];
    const near = (fuzzy: number): string[] => index.search(stem, { fuzzy, prefix: true }).flatMap(({ terms }) => terms);
    const slips = [...withLettersSwapped(stem).filter(isKnown), ...near(1)];
    return unique(slips.length === 0 && stem.length > 6 ? near(2) : slips);
  }

  /** How well each answer matches one word, from 0 to 1, and how telling the word is. */
  function weigh(stem: string): { readings: string[]; matches: Map<number, number>; rarity: number } {
    const readings = readingsOf(stem);
    const matches = new Map<number, number>();
    function add(term: string, weight: number): void {
      for (const { id, match } of index.search(term)) {
        const fields = Object.values(match).flat() as (keyof typeof FIELD_WEIGHTS)[];
        matches.set(id, Math.max(matches.get(id) ?? 0, ...fields.map((field) => weight * FIELD_WEIGHTS[field])));
      }
    }
    for (const reading of readings) add(reading, reading === stem ? 1 : TYPO_WEIGHT);
    for (const synonym of synonyms.filter((group) => readings.some((reading) => group.includes(reading))).flat())
      add(synonym, SYNONYM_WEIGHT);
    const rules = sumBy([...matches], ([id, match]) => (at(sources, id).kind === 'rule' ? match : 0));
    return { readings, matches, rarity: Math.log(1 + countBy(sources, ({ kind }) => kind === 'rule') / (rules + 1)) };
  }

  return (question) => {
    if (question.length > QUESTION_LIMIT) throw new RangeError(QUESTION_TOO_LONG);
    const stems = unique(stemsOf(question));
    const words = stems.map(weigh);
    const subjects = words.filter((_, index) => !QUESTION_WORDS.has(at(stems, index)));
    // Half of it is in words that this game never uses, so it is about something else.
    if (2 * countBy(subjects, ({ matches }) => matches.size === 0) >= subjects.length) return [];
    const said = words.map(({ readings }) => readings[0] ?? '');
    const whole = sumBy(words, ({ rarity }) => rarity);
    return sources
      .flatMap(({ asked: _, ...answer }, id) => {
        const coverage = sumBy(words, ({ matches, rarity }) => rarity * (matches.get(id) ?? 0)) / whole;
        if (!subjects.some(({ matches }) => matches.has(id)) || coverage < LEAST_COVERAGE) return [];
        const title = at(titles, id);
        const titleShare = countBy(title, (stem) => said.includes(stem)) / Math.max(title.length, 1);
        const bonus =
          PAIR_BONUS * countBy(pairsOf(said), (pair) => at(pairs, id).has(pair)) +
          TITLE_BONUS * coverage * titleShare ** 2;
        return [{ ...answer, score: KIND_WEIGHTS[answer.kind] * coverage + bonus }];
      })
      .sort((left, right) => right.score - left.score);
  };
}
