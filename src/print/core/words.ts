/** Text with inline symbols as measured words. Widths here are in ems, so that one measuring serves every size. */
import { sumBy } from '../../rules/core/lists.ts';
import type { Colour, Direction, FontId } from './drawing.ts';
import { letteredWidthOf } from './lettering.ts';
import { isEmbedded, visible, widthOf } from './letters.ts';

/**
 * A run has no markup, so its text is always just text. A no-break space keeps a symbol with its number.
 * Runs follow each other from left to right, so a name in Hebrew or Arabic that has its own turns nothing else round.
 */
export type Run =
  | string
  | { readonly text: string; readonly colour?: Colour }
  | { readonly bold: string; readonly colour?: Colour }
  | { readonly italic: string; readonly colour?: Colour }
  | { readonly icon: string; readonly colour?: Colour };

export type Rich = string | readonly Run[];

interface Look {
  readonly font: FontId;
  readonly colour: Colour | undefined;
  readonly lettered?: Direction;
}

/** Letters of one look, or the name of one symbol. */
export interface Span extends Omit<Look, 'font'> {
  readonly text: string;
  readonly font: FontId | 'symbol';
  readonly width: number;
}

export type Line = readonly Span[];

export const SYMBOL_EMS = 1.15;

/** The blocks that Unicode keeps for right-to-left scripts. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export function widthOfLine(line: Line): number {
  return sumBy(line, (span) => span.width);
}

export function isGap([first]: Line): boolean {
  return first?.text === ' ' || first?.text === '\n';
}

/** What a line may not end inside, with the spaces and line ends between as words of their own. */
export function wordsOf(rich: Rich, baseFont: FontId): Line[] {
  const words: Span[][] = [];
  for (const run of typeof rich === 'string' ? [rich] : rich) {
    for (const [index, span] of spansOf(typeof run === 'string' ? { text: run } : run, baseFont).entries()) {
      const last = words.at(-1);
      if (index === 0 && last && !isGap(last) && !isGap([span])) last.push(span);
      else words.push([span]);
    }
  }
  return words;
}

/** A word as its letters, each with its marks. */
export function lettersOf(word: Line): Span[] {
  const letters = new Intl.Segmenter('en');
  return word.flatMap(({ font, ...span }) =>
    font === 'symbol'
      ? [{ font, ...span }]
      : [...letters.segment(span.text)].map(({ segment }) => spanOf(segment, { font, ...span })),
  );
}

function spansOf(run: Exclude<Run, string>, baseFont: FontId): Span[] {
  const { colour } = run;
  if ('icon' in run) return [{ text: run.icon, font: 'symbol', colour, width: SYMBOL_EMS }];
  const [typed, font] =
    'bold' in run
      ? [run.bold, 'bold' as const]
      : 'italic' in run
        ? [run.italic, 'italic' as const]
        : [run.text, baseFont];
  const text = typed
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n\u00a0\ufeff]/g, ' ');
  return text.split(/(\n)/).flatMap((paragraph) => {
    // The order of every word, digit and bracket depends on its neighbours, so the device is given them all.
    let lettered = RIGHT_TO_LEFT.test(paragraph) ? directionOf(paragraph) : undefined;
    const isMixed = lettered === undefined;
    return (paragraph.match(/ |[^ ]+/g) ?? []).flatMap((word) => {
      if (isMixed && word !== ' ') lettered = isEmbedded(word) ? undefined : 'ltr';
      return (lettered ? unspacedWordsIn(word) : [visible(word)]).map((one) => spanOf(one, { font, colour, lettered }));
    });
  });
}

function directionOf(paragraph: string): Direction {
  return RIGHT_TO_LEFT.test(/\p{L}/u.exec(paragraph)?.[0] ?? '') ? 'rtl' : 'ltr';
}

let dictionary: Intl.Segmenter | undefined;

/** Chinese, Japanese and Thai have no spaces between words. Punctuation stays with the word that it belongs to. */
function unspacedWordsIn(text: string): string[] {
  dictionary ??= new Intl.Segmenter('en', { granularity: 'word' });
  const words: string[] = [];
  for (const { segment, isWordLike } of dictionary.segment(text)) {
    const last = words.at(-1) ?? '';
    const begins = (isWordLike || /^[\p{Ps}\p{Pi}]/u.test(segment)) && /[\p{L}\p{M}、。，；：！？」』）]$/u.test(last);
    words.push(begins ? segment : (words.pop() ?? '') + segment);
  }
  return words;
}

function spanOf(text: string, { font, colour, lettered }: Look): Span {
  return { text, font, colour, lettered, width: (lettered ? letteredWidthOf : widthOf)(text, font) };
}
