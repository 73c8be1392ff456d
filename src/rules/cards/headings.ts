/** Which of a game's columns a typed heading names, or was perhaps meant to. */
import { stemmer } from 'stemmer';
import { folded } from '../core/folding.ts';
import { unique } from '../core/lists.ts';
import type { CardFormat } from './card-format.ts';
import { type Column, isNothing } from './columns.ts';
import type { Matches } from './matching.ts';
import { isSlipFor, Misfit } from './scanner.ts';

/** These add nothing to a heading: "ally ability", "number of copies". */
const PADDING = new Set(wordsOf('ability effect value number of').map(stemmer));

/** These keep a heading from any column but their own: "flavour text", "old cost". */
const ASIDES = new Set(wordsOf('note comment idea flavour flavor old previous test credit artist role').map(stemmer));

function wordsOf(heading: string): string[] {
  return folded(heading).match(/\p{L}+|\p{N}+/gu) ?? [];
}

function stemsOf(heading: string): string[] {
  return wordsOf(heading).map(stemmer);
}

function isAside(heading: string): boolean {
  return stemsOf(heading).some((stem) => ASIDES.has(stem));
}

function spellingsOf(key: string, { aliases = [] }: Column): string[] {
  return [key, ...aliases];
}

/** Gives the key of the column that each cell of a header names. Where two could, the user's choice does, or the one spelt as ours. */
export type HeaderReader = (cells: readonly string[]) => (string | undefined)[];

export function createHeaderReader({ columns }: CardFormat, chosen: Matches): HeaderReader {
  const exact = new Map(Object.keys(columns).map((key) => [wordsOf(key).join(''), key]));
  const loose = new Map(
    Object.entries(columns).flatMap(([key, column]) =>
      spellingsOf(key, column).map((spelling) => [stemsOf(spelling).join(''), key]),
    ),
  );

  function keyFor(cell: string): string | undefined {
    const stems = stemsOf(cell.replace(/[(（[].*/s, '')).filter((stem, _, all) => stem !== 'card' || all.length === 1);
    const key = loose.get(stems.join('')) ?? loose.get(stems.filter((stem) => !PADDING.has(stem)).join(''));
    return key && isAside(cell) === isAside(key) ? key : undefined;
  }

  /** The surer a match, the higher its rank. */
  function match(cell: string): { key?: string; rank: number } {
    const choice = Object.hasOwn(chosen, folded(cell)) ? chosen[folded(cell)] : undefined;
    if (choice !== undefined) return Object.hasOwn(columns, choice) ? { key: choice, rank: 2 } : { rank: 0 };
    const key = exact.get(wordsOf(cell).join(''));
    if (key) return { key, rank: 1 };
    // "Faction / Color" gives two names for one thing.
    const [first = '', ...others] = cell.split('/');
    return { key: keyFor(cell) ?? (others.length > 0 && !isAside(cell) ? keyFor(first) : undefined), rank: 0 };
  }

  // Every row is tried as the header, and most of its cells have been seen before.
  const matches = new Map<string, ReturnType<typeof match>>();
  return (cells) => {
    for (const cell of cells) if (!matches.has(cell)) matches.set(cell, cell.length > 60 ? { rank: 0 } : match(cell));
    const found = cells.map((cell) => matches.get(cell) ?? { rank: 0 });
    const best = new Map<string | undefined, number>();
    for (const { key, rank } of found) best.set(key, Math.max(rank, best.get(key) ?? 0));
    return found.map(({ key, rank }) => (rank === best.get(key) ? key : undefined));
  };
}

/** A slip, a short form, or the column's name among other words. */
function resembles(typed: string, spelling: string): boolean {
  const [whole, wanted] = [wordsOf(typed).join(''), wordsOf(spelling).join('')];
  const [first = ''] = wordsOf(spelling);
  const isNear = (word: string, other: string): boolean =>
    isSlipFor(word, other) || stemmer(word) === stemmer(other) || (word.length > 2 && other.startsWith(word));
  return isNear(whole, wanted) || (first !== 'card' && wordsOf(typed).some((word) => isNear(word, first)));
}

/** What was expected instead, if a column cannot take a cell. */
export function misfitIn(column: Column, cell: string): string | undefined {
  try {
    column.read(cell);
    return undefined;
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    return error.message;
  }
}

/** Abilities and keywords give themselves away, in any language of heading. A number or a name could be anything. */
function holdsItsValues(column: Column, cells: readonly string[]): boolean {
  const { control } = column;
  const fits = (cell: string): boolean =>
    control.kind === 'choice'
      ? control.choices.includes(folded(cell))
      : control.kind === 'notation' && !misfitIn(column, cell);
  return 2 * cells.filter(fits).length > cells.length;
}

/** The columns that an unknown one may be meant for. To take it for the user's own would drop its cells from the cards. */
export function suspectsFor(
  typed: string,
  cellsUnder: readonly string[],
  { missing, blank, filled }: Readonly<Record<'missing' | 'blank' | 'filled', readonly [string, Column][]>>,
): string[] {
  const cells = unique(cellsUnder).filter((cell) => cell && !isNothing(cell));
  if (cells.length === 0 || isAside(typed)) return [];
  const isNamed = ([key, column]: [string, Column]): boolean =>
    spellingsOf(key, column).some((spelling) => resembles(typed, spelling));
  const isHeld = ([, column]: [string, Column]): boolean => holdsItsValues(column, cells);
  // A column that is there takes both signs: "allies" beside an empty "ally", or "ability 2" beside any.
  const present = /\d$/.test(typed) ? [...blank, ...filled] : blank;
  const suspects = [missing.filter(isNamed), present.filter(isNamed).filter(isHeld), missing.filter(isHeld)];
  return suspects.find(({ length }) => length > 0)?.map(([key]) => key) ?? [];
}
