/** From a card file to a checked set, or to everything that is wrong with it. */
import { folded } from '../core/folding.ts';
import { maxBy, unique } from '../core/lists.ts';
import { Refusal } from '../core/refusal.ts';
import { counted, listed } from '../core/words.ts';
import { appliesTo, type CardFormat, countCards, type Row, someOf } from './card-format.ts';
import { type Column, MAX_CARDS, TOO_MANY } from './columns.ts';
import { decode, refuseIfTooLarge } from './csv.ts';
import { suspectsFor } from './headings.ts';
import { createRowReader, keyOf, quoted, type ReadRow, tidy } from './rows.ts';
import { type Entry, readTable, type Table } from './table.ts';

export interface Reading {
  /** Empty if there is any fault. */
  readonly rows: readonly Row[];
  /** Each a sentence that names the row, the column, the value and what was expected. */
  readonly faults: readonly string[];
  /** How the columns were taken, where that is not plain. */
  readonly remarks: readonly string[];
}

type ReadEntry = Entry & ReadRow;

/** @param icons The names of the game's pictures. */
export function readSet(cardFormat: CardFormat, source: Uint8Array | string, icons: readonly string[]): Reading {
  try {
    if (typeof source === 'string') refuseIfTooLarge(new TextEncoder().encode(source).length);
    const table = readTable(cardFormat, typeof source === 'string' ? source : decode(source));
    const readRow = createRowReader(cardFormat, icons);
    const entries = table.entries.map((entry) => ({ ...entry, ...readRow(entry.cells) }));
    refuseIfTooMany(cardFormat, entries);
    const missing = missingColumns(cardFormat, table, entries);
    const faults = [...headerFaults(cardFormat, table, entries, missing), ...rowFaults(cardFormat, entries)];
    if (faults.length > 0) return { rows: [], faults, remarks: [] };
    return { rows: entries.flatMap(({ row }) => row ?? []), faults, remarks: remarksOn(table, missing) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { rows: [], faults: [error.message], remarks: [] };
  }
}

function refuseIfTooMany(cardFormat: CardFormat, entries: readonly ReadEntry[]): void {
  const count = countCards(
    cardFormat,
    entries.map(({ values }) => ({ type: '', ...values })),
  );
  if (count <= MAX_CARDS) return;
  const { number, cells, values } = maxBy(entries, ({ values }) => values.copies ?? 1);
  const culprit =
    (values.copies ?? 1) > 1 ? ` The most is in row ${number}, column copies: ${quoted(cells.copies ?? '')}.` : '';
  throw new Refusal(`${TOO_MANY}, and this has ${count.toLocaleString('en-GB')}.${culprit}`);
}

/** The columns that these cards could use, and that the file lacks. */
function missingColumns(
  { columns }: CardFormat,
  { headings }: Table,
  entries: readonly ReadEntry[],
): [string, Column][] {
  const types = unique(entries.map(({ values }) => values.type ?? ''));
  return Object.entries(columns).filter(
    ([key, column]) =>
      !headings.some((heading) => heading.key === key) && types.some((type) => appliesTo(column, type)),
  );
}

function headerFaults(
  { columns }: CardFormat,
  { headerRow, headings }: Table,
  entries: readonly ReadEntry[],
  missing: readonly [string, Column][],
): string[] {
  const doubled = unique(headings.map(({ key }) => key)).flatMap((key) => {
    const typed = headings.flatMap((heading) => (heading.key === key ? heading.typed : []));
    return typed.length > 1 ? `two columns are headed “${key}”, as ${someOf(typed)}; expected one` : [];
  });

  const cellsUnder = (key: string): string[] => entries.map(({ cells }) => tidy(cells[key] ?? ''));
  const present = Object.entries(columns).filter(([key]) => headings.some((heading) => heading.key === key));
  const filled = present.filter(([key]) => entries.some(({ values }) => key in values));
  const blank = present.filter((column) => !filled.includes(column));
  const misheaded = headings.flatMap(({ key, typed, isOwn }) => {
    const suspects = isOwn ? suspectsFor(typed, cellsUnder(key), { missing, blank, filled }) : [];
    return suspects.length > 0 ? { typed, suspects } : [];
  });
  const doubts = misheaded.map(({ typed, suspects }) => {
    const meant = listed(
      suspects.map((key) => `“${key}”`),
      'or',
    );
    return `the column ${quoted(typed)} looks meant for ${meant}; expected its cells under that heading. If it is a column of your own, put “notes” in its heading`;
  });

  const wanted = new Set(entries.flatMap(({ objections }) => objections.map(({ column }) => column)));
  const absent = missing
    .filter(([key]) => wanted.has(key) && !misheaded.some(({ suspects }) => suspects.includes(key)))
    .map(([key, { expected }]) => `no column is headed “${key}”; expected one, with ${expected}`);

  const empty = entries.length === 0 ? ['no cards follow the header; expected a row for each'] : [];
  return [...doubled, ...doubts, ...absent, ...empty].map((fault) => `Row ${headerRow}: ${fault}.`);
}

function rowFaults(cardFormat: CardFormat, entries: readonly ReadEntry[]): string[] {
  const seen = new Map<string, number>();
  return entries.flatMap(({ number, cells, broken, values, objections }) => {
    if (broken) return `Row ${number}: ${broken}.`;
    const name = tidy(cells.name ?? '');
    const key = keyOf(cardFormat, { name, type: values.type ?? '' });
    const twin = key ? seen.get(key) : undefined;
    if (!twin) seen.set(key, number);
    const clash = twin ? [{ column: 'name', expected: `a name of its own, as row ${twin} has this one` }] : [];
    return [...clash, ...objections].flatMap(({ column, expected }) => {
      const cell = cells[column];
      if (cell === undefined) return [];
      const card = column !== 'name' && name ? ` (${quoted(name).slice(1, -1)})` : '';
      return `Row ${number}${card}, column ${column}: found ${quoted(cell)}; expected ${expected}.`;
    });
  });
}

function remarksOn({ headings, strays }: Table, missing: readonly [string, Column][]): string[] {
  const matched = headings.filter(({ key, typed, isOwn }) => !isOwn && folded(typed) !== key);
  const own = headings.flatMap(({ typed, isOwn }) => (isOwn ? typed : []));
  const blank = missing.flatMap(([key, { control }]) => (['icon', 'paragraph'].includes(control.kind) ? [] : key));
  return [
    matched.length > 0 && `Read ${listed(matched.map(({ key, typed }) => `${quoted(typed)} as ${key}`))}.`,
    own.length > 0 && `Kept ${counted(own.length, 'column')} of your own: ${someOf(own)}.`,
    blank.length > 0 && `No column is headed ${listed(blank, 'or')}, so those cells were taken as blank.`,
    strays.length > 0 && `Passed over ${counted(strays.length, 'row')} with no card, the first being row ${strays[0]}.`,
  ].filter((remark) => typeof remark === 'string');
}
