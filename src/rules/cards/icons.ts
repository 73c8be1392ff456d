import { stemmer } from 'stemmer';
import { folded } from '../core/folding.ts';

function stemsOf(words: string): string[] {
  return (folded(words).match(/[a-z]{3,}/g) ?? []).filter((word) => !['the', 'and', 'old'].includes(word)).map(stemmer);
}

/** Finds the picture that is most nearly named by a card's words. A name's last word is mostly what the thing is. */
export function createIconFinder(icons: readonly string[]): (words: string) => string | undefined {
  const byStem = new Map<string, string>();
  for (const icon of icons.toSorted((left, right) => right.length - left.length))
    for (const stem of stemsOf(icon)) byStem.set(stem, icon);
  return (words) => byStem.get(stemsOf(words).findLast((stem) => byStem.has(stem)) ?? '');
}
