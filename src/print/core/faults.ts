import { unique } from '../../rules/core/lists.ts';
import { listed } from '../../rules/core/words.ts';
import { type Drawing, faultsOf } from './drawing.ts';
import { SMALLEST_POINTS } from './text.ts';

const QUOTED_LETTERS = 40;

/** What would print wrongly on a drawing, in sentences. */
export function problemsOf({ shapes }: Drawing): string[] {
  const faults = faultsOf(shapes);
  const of = (kind: string): string[] => unique(faults.filter((fault) => fault.kind === kind).map(({ text }) => text));
  const missing = of('missing-letter').map(quoted);
  return [
    ...(missing.length > 0 ? [`The font has no ${listed(missing, 'or')}, so “?” prints instead.`] : []),
    ...of('overflow').map((text) => `${quoted(text)} does not fit at ${SMALLEST_POINTS} pt and is cut short.`),
  ];
}

function quoted(text: string): string {
  const letters = [...text.replace(/\s+/g, ' ').trim()];
  return `“${letters.slice(0, QUOTED_LETTERS).join('')}${letters.length > QUOTED_LETTERS ? '…' : ''}”`;
}
