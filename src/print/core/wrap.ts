/** Breaks text with inline symbols into lines. Widths here are in ems, so that one measuring serves every size. */
import { sumBy } from '../../rules/core/lists.ts';
import type { Colour, FontId } from './drawing.ts';
import { printable, widthOf } from './letters.ts';

/** There is no markup, so a user's text is always just text. A no-break space keeps a symbol with its number. */
export type Run =
  | string
  | { readonly text: string; readonly colour?: Colour }
  | { readonly bold: string; readonly colour?: Colour }
  | { readonly icon: string; readonly colour?: Colour };

export type Rich = string | readonly Run[];

/** Letters in one font and colour, or the name of one symbol. */
export interface Span {
  readonly text: string;
  readonly font: FontId | 'symbol';
  readonly colour: Colour | undefined;
  readonly width: number;
}

export type Line = readonly Span[];

export interface Words {
  /** Unbreakable words, with the spaces and line ends between them as words of their own. */
  readonly words: readonly Line[];
  readonly missing: readonly string[];
}

export const SYMBOL_EMS = 1.15;

export function widthOfLine(line: Line): number {
  return sumBy(line, (span) => span.width);
}

export function wordsOf(rich: Rich, baseFont: FontId): Words {
  const words: Span[][] = [];
  const missing: string[] = [];
  const add = (span: Span): void => {
    const last = words.at(-1);
    if (last && !isGap(last) && !isGap([span])) last.push(span);
    else words.push([span]);
  };
  for (const given of typeof rich === 'string' ? [rich] : rich) {
    const run = typeof given === 'string' ? { text: given } : given;
    if ('icon' in run) {
      add({ text: run.icon, font: 'symbol', colour: run.colour, width: SYMBOL_EMS });
      continue;
    }
    const font = 'bold' in run ? 'bold' : baseFont;
    const letters = printable('bold' in run ? run.bold : run.text);
    missing.push(...letters.missing);
    for (const text of letters.text.match(/[ \n]|[^ \n]+/g) ?? []) add(spanOf(text, font, run.colour));
  }
  return { words, missing };
}

/** A word wider than the line is left whole, on a line that is too long. */
export function wrap(words: readonly Line[], width: number): Line[] {
  const lines: Span[][] = [];
  let line: Span[] | undefined;
  let used = 0;
  let space: Line = [];
  for (const word of words) {
    if (word[0]?.text === '\n') {
      if (!line) lines.push([]);
      line = undefined;
    } else if (isGap(word)) {
      space = word;
    } else if (line && used + widthOfLine(space) + widthOfLine(word) <= width) {
      line.push(...space, ...word);
      used += widthOfLine(space) + widthOfLine(word);
    } else {
      line = [...word];
      used = widthOfLine(word);
      lines.push(line);
    }
  }
  return lines;
}

/** As much of a line as fits before an ellipsis. */
export function cutShort(line: Line, width: number): Line {
  const ellipsis = spanOf('…', 'body', undefined);
  const letters = line.flatMap(({ font, ...span }) =>
    font === 'symbol' ? [{ font, ...span }] : [...span.text].map((letter) => spanOf(letter, font, span.colour)),
  );
  let room = width - ellipsis.width;
  const kept = letters.filter((letter) => {
    room -= letter.width;
    return room >= 0;
  });
  return [...kept, ellipsis];
}

/** Neighbours in one font and colour as one span, so that a PDF's text can be searched and copied. */
export function joined(line: Line): Line {
  const spans: Span[] = [];
  for (const span of line) {
    const last = spans.at(-1);
    if (last && span.font !== 'symbol' && last.font === span.font && last.colour === span.colour) {
      spans[spans.length - 1] = { ...last, text: last.text + span.text, width: last.width + span.width };
    } else spans.push(span);
  }
  return spans;
}

function spanOf(text: string, font: FontId, colour: Colour | undefined): Span {
  return { text, font, colour, width: widthOf(text, font) };
}

function isGap([first]: Line): boolean {
  return first?.text === ' ' || first?.text === '\n';
}
