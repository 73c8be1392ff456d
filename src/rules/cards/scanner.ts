/** Splits what was typed into words, and says where it stopped making sense. */
import { unique } from '../core/lists.ts';
import { listed } from '../core/words.ts';

/** What was typed does not fit. The message says what was expected. */
export class Misfit extends Error {}

const WORD = /->|\d+(?:\.\d+)?|\p{L}+|\S/gu;

/** Letter case, spacing, the hyphens in keywords and a phone's fancy dashes make no difference. */
function plain(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‐-―−]/g, '-')
    .replaceAll('→', '->')
    .replace(/(?<=\p{L})[-_](?=\p{L})/gu, ' ');
}

export function wordsIn(text: string): string[] {
  return plain(text).match(WORD) ?? [];
}

/** Every number in a card file is read here. A spreadsheet may save 12 as `12.0`, `12,0` or `1.2E+01`. */
export function wholeIn(typed: string, min: number, max: number): number | undefined {
  const text = plain(typed).replace(/^([-+]) /, '$1');
  if (!/^[-+]?\d+(?:[.,]\d+)?(?:e[-+]?\d+)?$/.test(text)) return undefined;
  const fits = (value: number): boolean => Number.isInteger(value) && value >= min && value <= max;
  // 1.000 is one in London and a thousand in Berlin, and 1,000 the other way round.
  if (/[1-9][.,]\d{3}$/.test(text) && fits(Number(text.replace(/[.,]/, '')))) return undefined;
  const value = Number(text.replace(',', '.')) + 0;
  return fits(value) ? value : undefined;
}

/** One letter too many, too few, wrong or out of place. Naming that keyword alone helps more than a list of all. */
export function isSlipFor(typed: string, label: string): boolean {
  const nearby = (word: string): string[] => [
    word,
    ...[...word].map((_, index) => word.slice(0, index) + word.slice(index + 1)),
  ];
  const [first = ''] = label.split('-');
  return typed.length > 2 && typed.length < 30 && nearby(typed).some((stem) => nearby(first).includes(stem));
}

/** A place in the text. It remembers the furthest that any reading got, which is where the mistake is. */
export class Words {
  position = 0;
  private furthest = 0;
  private wanted: string[] = [];
  private readonly words: readonly string[];
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
    this.words = wordsIn(text);
  }

  /** Takes all that is left as it was typed. It serves for a name, so it follows nothing but keywords and numbers. */
  takeRest(): string {
    const taken = this.words.slice(0, this.position).join('').length;
    this.position = this.words.length;
    return this.text.replace(new RegExp(`^(\\s*\\S){${taken}}\\s*`, 'u'), '');
  }

  get next(): string | undefined {
    return this.words[this.position];
  }

  take(phrase: readonly string[], label: string): boolean {
    const fits = phrase.every((word, index) => this.words[this.position + index] === word);
    if (fits) this.position += phrase.length;
    else this.want(label);
    return fits;
  }

  want(label: string): undefined {
    if (this.position > this.furthest) [this.furthest, this.wanted] = [this.position, []];
    if (this.position === this.furthest) this.wanted.push(label);
  }

  misfit(): Misfit {
    const [before, found] = [this.words[this.furthest - 1], this.words[this.furthest]];
    const place = found ? ` in place of “${found.slice(0, 30)}”` : before ? ` after “${before}”` : '';
    const wanted = unique(this.wanted);
    const likely = wanted.filter((label) => isSlipFor(found ?? '', label));
    return new Misfit(listed(likely.length > 0 ? likely : wanted, 'or') + place);
  }
}
