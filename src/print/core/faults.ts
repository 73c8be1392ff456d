import { unique } from '../../rules/core/lists.ts';
import { listed } from '../../rules/core/words.ts';
import { type Drawing, leavesOf } from './drawing.ts';
import { missingFrom } from './lettering.ts';

const MOST_NAMED = 8;

/** Why this device cannot print a drawing, in sentences. */
export function problemsOf({ shapes, continuations = [] }: Drawing): string[] {
  const leaves = leavesOf([...shapes, ...continuations.flatMap((card) => card.shapes)]);
  const missing = unique(leaves.flatMap((leaf) => (leaf.kind === 'text' && leaf.lettered ? missingFrom(leaf) : [])));
  if (missing.length === 0) return [];
  const named = missing.slice(0, MOST_NAMED).map((letter) => `“${letter}”`);
  const letters = listed(missing.length > MOST_NAMED ? [...named, 'others like them'] : named, 'or');
  return [`No font on this device has ${letters}. Install one that does, or change the words.`];
}
