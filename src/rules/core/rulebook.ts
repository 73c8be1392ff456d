export interface Rule {
  /** Stable: saved logs and links name it. */
  readonly id: string;
  readonly title: string;
  /** Our own words. The first sentence is the answer that a player came for. */
  readonly text: string;
  /** Our own ruling, with no support in any published text. */
  readonly house?: boolean;
}

export interface Section {
  readonly title: string;
  readonly rules: readonly Rule[];
}

export interface Term {
  readonly term: string;
  readonly text: string;
  readonly rule: string;
}

/** The default export of `<game>/rulebook.ts`, written `as const satisfies Rulebook`. */
export interface Rulebook {
  readonly sections: readonly Section[];
  readonly glossary: readonly Term[];
}

/** Typing a game's events with this makes the compiler check every "Why?". */
export type RuleIdOf<Book extends Rulebook> = Book['sections'][number]['rules'][number]['id'];

export function rulesOf(book: Rulebook): Rule[] {
  return book.sections.flatMap(({ rules }) => rules);
}

/** The default export of `<game>/phrasings.ts`: how players ask about a rule, in words that its text may lack. */
export type Phrasings<Book extends Rulebook = Rulebook> = Partial<Record<RuleIdOf<Book>, string>>;
