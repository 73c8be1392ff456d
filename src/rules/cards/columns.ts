/** The kinds of column that a game's card file is made of. */
import { listed } from '../core/words.ts';
import { type Entry, type Form, oneOf, parse } from './notation.ts';
import { Misfit, wholeIn } from './scanner.ts';

export const MAX_CARDS = 2000;
export const TOO_MANY = 'A set holds at most 2,000 cards, copies counted';
export const MAX_NAME = 60;
export const MAX_TEXT = 600;
const MAX_NOTATION = 400;

interface Use {
  /** What goes in it, for the manual and the editor. */
  readonly help: string;
  /** The types of card that have it. Left out, all do. */
  readonly types?: readonly string[];
  /** Those cards cannot leave it blank. */
  readonly needed?: boolean;
  /** Other headings that mean the same. */
  readonly aliases?: readonly string[];
}

/** How the editor offers a column. */
export type Control =
  | { readonly kind: 'line' | 'paragraph' | 'icon' | 'switch' }
  | { readonly kind: 'number'; readonly min: number; readonly max: number }
  | { readonly kind: 'choice'; readonly choices: readonly string[] }
  | { readonly kind: 'notation'; readonly form: Form<unknown>; readonly manual: Manual };

export interface Manual {
  readonly title: string;
  /** How the entries may be put together, in a few sentences. */
  readonly notes: readonly string[];
  readonly entries: readonly Entry[];
  /** What joins one more effect to a cell, where it can hold several. */
  readonly joiner?: string;
}

export interface Column<Value = unknown> extends Use {
  /** Where that is not its key. */
  readonly heading?: string;
  readonly control: Control;
  /** What a cell should hold, to follow "expected". */
  readonly expected: string;
  /** What a blank cell stands for. */
  readonly fallback?: Value;
  /** Reads a cell that is not blank, or throws a `Misfit`. A cell may still say "none". */
  read(cell: string): Value | undefined;
  write(value: Value): string;
}

/** How people mark an empty cell. */
export function isNothing(cell: string): boolean {
  return /^(?:[-‐-―−]{1,3}|none|n\/a)$/i.test(cell);
}

/** What a spreadsheet saves in place of a cell that it took for a formula, such as `+1 Blade`. */
const FAILED_FORMULA = /^(?:#(?:NAME\?|N\/A|(?:REF|VALUE|NUM|NULL|ERROR|DIV\/0)!)|Err:\d+)$/;

/** A form's own account of a mistake helps only where a cell has several parts. */
function readWhole<Value>(form: Form<Value>, expected: string): (cell: string) => Value | undefined {
  return (cell) => {
    try {
      return parse(form, cell);
    } catch (error) {
      if (isNothing(cell)) return undefined;
      throw error instanceof Misfit ? new Misfit(expected) : error;
    }
  };
}

function words(kind: 'line' | 'paragraph', maxLength: number, use: Use): Column<string> {
  const expected = `some words, up to ${maxLength} characters`;
  return {
    ...use,
    control: { kind },
    expected,
    read(cell) {
      if (/[^\P{Cc}\n]/u.test(cell)) throw new Misfit('words without hidden control characters');
      if (cell.length > maxLength) throw new Misfit(`up to ${maxLength} characters, not ${cell.length}`);
      if (FAILED_FORMULA.test(cell))
        throw new Misfit(
          'words, not a spreadsheet’s error. Type an apostrophe before a cell that starts with +, - or =',
        );
      if (kind === 'line') return cell.replaceAll('\n', ' ');
      return isNothing(cell) ? undefined : cell;
    },
    write: (value) => value,
  };
}

export function nameColumn(use: Use): Column<string> {
  return words('line', MAX_NAME, { needed: true, ...use });
}

export function numberColumn(min: number, max: number, use: Use & { fallback?: number }): Column<number> {
  const expected = `a whole number from ${min} to ${max}`;
  return {
    ...use,
    control: { kind: 'number', min, max },
    expected,
    read(cell) {
      const value = wholeIn(cell, min, max);
      // "None" can stand for a blank only where a blank is none: a blank number of copies is one.
      if (value === undefined && (use.fallback || !isNothing(cell))) throw new Misfit(expected);
      return value;
    },
    write: String,
  };
}

export function choiceColumn<const Word extends string>(choices: readonly Word[], use: Use): Column<Word> {
  const expected = listed(use.needed ? choices : [...choices, 'none'], 'or');
  return {
    ...use,
    control: { kind: 'choice', choices },
    expected,
    read: readWhole(oneOf(choices), expected),
    write: (value) => value,
  };
}

const YES = ['yes', 'y', 'true', 'x', '1'];
const NO = ['no', 'n', 'false', '0'];

export function switchColumn(use: Use): Column<true> {
  const read = readWhole(oneOf([...YES, ...NO]), 'yes or no');
  return {
    ...use,
    control: { kind: 'switch' },
    expected: 'yes or no',
    read: (cell) => YES.includes(read(String(wholeIn(cell, 0, 1) ?? cell)) ?? '') || undefined,
    write: () => 'yes',
  };
}

export function notationColumn<Value>(form: Form<Value>, manual: Manual, use: Use): Column<Value> {
  return {
    ...use,
    control: { kind: 'notation', form: form as Form<unknown>, manual },
    expected: `an entry such as “${manual.entries[0]?.example}”`,
    read(cell) {
      if (cell.length > MAX_NOTATION) throw new Misfit(`up to ${MAX_NOTATION} characters, not ${cell.length}`);
      return isNothing(cell) ? undefined : parse(form, cell);
    },
    write: form.write,
  };
}

/** The reader checks the name against the game's pictures, and picks one for a blank cell. */
export function iconColumn(use: Partial<Use> = {}): Column<string> {
  return {
    help: 'The picture’s name. Left blank, one is chosen for you.',
    ...use,
    control: { kind: 'icon' },
    expected: 'the name of a picture that the card editor offers, or a blank',
    read: (cell) => (isNothing(cell) ? undefined : cell.toLowerCase().replace(/[\s_]+/g, '-')),
    write: (value) => value,
  };
}

export const NAME = nameColumn({ help: 'Different for each card.', aliases: ['card', 'title'] });

export function copiesColumn(use: Use, max = MAX_CARDS): Column<number> {
  return numberColumn(1, max, { fallback: 1, aliases: ['count', 'quantity', 'qty', 'amount'], ...use });
}

export function textColumn(use: Partial<Use> = {}): Column<string> {
  return words('paragraph', MAX_TEXT, {
    help: 'Free wording. It prints, but a card that has any cannot be played digitally.',
    ...use,
  });
}
