/** Breaks words into lines, whose widths are in ems. */
import { isGap, type Line, lettersOf, type Span, widthOfLine } from './words.ts';

/** A word wider than a whole line is broken between its letters. */
export function wrap(words: readonly Line[], width: number): Line[] {
  const lines: Span[][] = [];
  let line: Span[] | undefined;
  let used = 0;
  let space: Line = [];
  const parts = words.flatMap((word) => (widthOfLine(word) > width ? lettersOf(word).map((one) => [one]) : [word]));
  for (const word of parts) {
    if (word[0]?.text === '\n') {
      if (!line) lines.push([]);
      line = undefined;
    } else if (line && !isGap(word) && used + widthOfLine(space) + widthOfLine(word) <= width) {
      line.push(...space, ...word);
      used += widthOfLine(space) + widthOfLine(word);
    } else if (!isGap(word)) {
      line = [...word];
      used = widthOfLine(word);
      lines.push(line);
    }
    space = isGap(word) ? word : [];
  }
  return lines;
}

/** Neighbours of one look as one span, so that a PDF's text can be searched and the device letters whole phrases. */
export function joined(line: Line): Line {
  const spans: Span[] = [];
  for (const span of line) {
    const last = spans.at(-1);
    const isAlike = last?.font === span.font && last.colour === span.colour && last.lettered === span.lettered;
    if (isAlike && span.font !== 'symbol') {
      spans[spans.length - 1] = { ...last, text: last.text + span.text, width: last.width + span.width };
    } else spans.push(span);
  }
  return spans;
}
