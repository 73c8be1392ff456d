/** Scores topics by the clues that they share with a question. It is BM25, with each sentence counted once for a clue. */
import { at, countBy, sumBy, tally } from '../rules/core/lists.ts';
import type { ClueKind, Clues } from './reading.ts';

export interface Evidence {
  /** Only rules decide how telling a clue is, or a hundred cards would make "combat" worthless. */
  readonly isRule: boolean;
  readonly sentences: readonly { readonly clues: Clues; readonly weight: number }[];
}

export interface Ranking {
  /** One for each topic. */
  readonly scores: readonly number[];
  /** What a topic would score if it were all about every clue. */
  readonly most: number;
}

interface Mention {
  readonly topic: number;
  readonly weight: number;
  /** How many clues the sentence has. */
  readonly size: number;
}

const CLUE_WEIGHTS: Record<ClueKind, number> = { subject: 1, word: 0.4, small: 0.45, pair: 0.4, turn: 0.35 };
/** A clue in this many of a topic's sentences earns half of its worth. */
const HALFWAY = 3;
/** How far that number grows with a topic's sentences: 0 for not at all, and 1 for in step. */
const LENGTH_EFFECT = 0.5;
/** What a topic gains from a sentence that is the question word for word, and how fast that fades as they differ. */
const ECHO = { weight: 0.4, fading: 4 };

export class Ranker {
  /** For each clue, every sentence that has it. */
  private readonly mentions = new Map<string, Mention[]>();
  private readonly halfways: readonly number[];
  private readonly rules: number;

  constructor(private readonly topics: readonly Evidence[]) {
    const lengthOf = ({ sentences }: Evidence): number => sumBy(sentences, ({ weight }) => weight);
    this.rules = countBy(topics, ({ isRule }) => isRule);
    const usual = sumBy(topics, (topic) => (topic.isRule ? lengthOf(topic) : 0)) / this.rules;
    this.halfways = topics.map((topic) => HALFWAY * (topic.isRule ? (lengthOf(topic) / usual) ** LENGTH_EFFECT : 1));
    for (const [topic, { sentences }] of topics.entries()) {
      for (const { clues, weight } of sentences) {
        const mention = { topic, weight, size: clues.size };
        for (const clue of clues.keys()) {
          const mentions = this.mentions.get(clue);
          if (mentions) mentions.push(mention);
          else this.mentions.set(clue, [mention]);
        }
      }
    }
  }

  knows(clue: string): boolean {
    return this.mentions.has(clue);
  }

  rank(clues: Clues): Ranking {
    const scores = this.topics.map(() => 0);
    let most = 0;
    for (const [clue, kind] of clues) {
      const strengths = this.strengthsOf(clue);
      const spread = sumBy(strengths, ([index, strength]) => (at(this.topics, index).isRule ? strength : 0));
      const worth = CLUE_WEIGHTS[kind] * Math.sqrt(Math.log(1 + this.rules / (spread + 0.5)));
      most += worth;
      for (const [index, strength] of strengths) scores[index] = at(scores, index) + worth * strength;
    }
    const echoes = this.echoesOf(clues);
    return {
      scores: scores.map((score, topic) => score + most * ECHO.weight * at(echoes, topic) ** ECHO.fading),
      most,
    };
  }

  /** How like the question each topic's nearest sentence is, from 0 to 1. "How do I win?" has little else to go by. */
  private echoesOf(clues: Clues): number[] {
    const echoes = this.topics.map(() => 0);
    for (const [{ topic, size }, shared] of tally([...clues.keys()].flatMap((clue) => this.mentions.get(clue) ?? [])))
      echoes[topic] = Math.max(at(echoes, topic), shared / Math.sqrt(size * clues.size));
    return echoes;
  }

  /** How far each topic that has a clue is about it, from 0 to 1. */
  private strengthsOf(clue: string): [topic: number, strength: number][] {
    const counts = new Map<number, number>();
    for (const { topic, weight } of this.mentions.get(clue) ?? []) counts.set(topic, (counts.get(topic) ?? 0) + weight);
    return [...counts].map(([topic, count]) => [topic, count / (count + at(this.halfways, topic))]);
  }
}
