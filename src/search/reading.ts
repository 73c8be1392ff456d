/** Turns a sentence into what it says, so that two ways of saying one thing have much in common. */
import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import { folded } from '../rules/core/folding.ts';
import { at, range, unique } from '../rules/core/lists.ts';
import { COMMON_SLANG, IRREGULAR, SMALL_WORDS } from './vocabulary.ts';

/**
 * A `subject` is a thing or deed by its plain name, whatever slang was used, and a `pair` is two that are close together.
 * The rest are as they were said: a `word`, a `small` word, and a `turn` of two words.
 */
export type ClueKind = 'subject' | 'word' | 'small' | 'pair' | 'turn';
export type Clues = ReadonlyMap<string, ClueKind>;

const LONGEST_SLANG = 4;
const PAIR_REACH = 2;

export function wordsOf(text: string): string[] {
  return folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

const stemsByWord = new Map<string, string>();

function stemOf(word: string): string {
  const stem = stemsByWord.get(word) ?? stemmer(IRREGULAR.get(word) ?? word);
  stemsByWord.set(word, stem);
  return stem;
}

/** What each piece of slang stands for. A later line wins, and takes along all that stood for a word of its own. */
function meaningsOf(slang: string): Map<string, string> {
  const meanings = new Map<string, string>();
  for (const line of slang.trim().split(/\s*\n\s*/)) {
    const names = line.split(',').map((name) => wordsOf(name).map(stemOf).join(' '));
    for (const [name, meaning] of meanings) if (names.includes(meaning)) meanings.set(name, at(names, 0));
    for (const name of names) meanings.set(name, at(names, 0));
  }
  return meanings;
}

export function createReader(slang: string): (words: readonly string[]) => Clues {
  const meanings = meaningsOf(COMMON_SLANG + slang);
  const openers = new Set([...meanings.keys()].flatMap((phrase) => phrase.split(' ').slice(0, -1)));
  return (words) => {
    const stems = words.map(stemOf);
    const clues = new Map<string, ClueKind>();
    const subjects: string[] = [];
    for (let index = 0; index < stems.length; ) {
      const reach = openers.has(at(stems, index)) ? LONGEST_SLANG : 1;
      const phrases = range(reach).map((extra) => stems.slice(index, index + extra + 1).join(' '));
      const phrase = phrases.findLast((each) => meanings.has(each));
      if (phrase || !SMALL_WORDS.has(at(words, index))) subjects.push(meanings.get(phrase ?? '') ?? at(stems, index));
      index += phrase?.split(' ').length ?? 1;
    }
    for (const [index, stem] of stems.entries()) {
      clues.set(`"${stem}`, SMALL_WORDS.has(at(words, index)) ? 'small' : 'word');
      if (index > 0) clues.set(`"${stems[index - 1]} ${stem}`, 'turn');
    }
    for (const [index, subject] of subjects.entries()) {
      clues.set(subject, 'subject');
      for (const earlier of subjects.slice(Math.max(index - PAIR_REACH, 0), index))
        clues.set(earlier < subject ? `${earlier}+${subject}` : `${subject}+${earlier}`, 'pair');
    }
    return clues;
  };
}

/** The commonest slip on a phone, which an edit distance counts as two. */
function withLettersSwapped(word: string): string[] {
  return [...word.slice(1)].map((letter, index) => word.slice(0, index) + letter + word[index] + word.slice(index + 2));
}

/** Gives the known word that a typed word is a slip for, or the start of. Few slips are in a first letter, so "wife" is not "life". */
export function createSpeller(known: Iterable<string>): (word: string) => string {
  const words = unique([...known, ...wordsOf(COMMON_SLANG), ...SMALL_WORDS]);
  const stems = new Set(words.map(stemOf));
  const index = new MiniSearch({ fields: ['word'] });
  index.addAll(words.map((word, id) => ({ id, word })));
  const isKnown = (word: string): boolean => stems.has(stemOf(word));
  return (word) => {
    if (word.length < 4 || isKnown(word)) return word;
    const fuzzy = word.length > 7 ? 2 : word.length > 4 ? 1 : false;
    const near = index.search(word, { fuzzy, prefix: true }).map(({ id }) => at(words, id));
    return [...withLettersSwapped(word).filter(isKnown), ...near].find((other) => other[0] === word[0]) ?? word;
  };
}
