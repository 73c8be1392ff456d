/** From a sheet to a checked set, or to everything that is wrong with it. */
import { folded } from '../core/folding.ts';
import { countBy, maxBy, unique } from '../core/lists.ts';
import { Refusal } from '../core/refusal.ts';
import { counted, listed } from '../core/words.ts';
import { type CardFormat, countCards, type Row, someOf, valueIn } from './card-format.ts';
import { MAX_CARDS, TOO_MANY } from './columns.ts';
import { refuseIfTooLarge } from './csv.ts';
import { headerFaults, missingColumns, type ReadEntry, rowFaults } from './faults.ts';
import { withIds } from './identity.ts';
import type { Heading, Matches } from './matching.ts';
import { createRowReader, quoted, tidy } from './rows.ts';
import { type Entry, noHeader, readTable, type Source, type Table } from './table.ts';

/** Rows that have this cell. */
export interface Part {
  readonly heading: string;
  readonly value: string;
}

export interface Directions {
  readonly matches?: Matches;
  /** A row must have one of the values given for each heading. */
  readonly only?: readonly Part[];
}

export interface Reading {
  /** Empty if there is any fault. */
  readonly rows: readonly Row[];
  /** Each a sentence that names the rows, the column, the values and what was expected. */
  readonly faults: readonly string[];
  /** How the columns were taken, where that is not plain. */
  readonly remarks: readonly string[];
  /** The sheet's columns, wherever a table was found. */
  readonly headings: readonly Heading[];
}

/** @param icons The names of the game's pictures. */
export function readSet(
  cardFormat: CardFormat,
  source: Source,
  icons: readonly string[],
  { matches, only = [] }: Directions = {},
): Reading {
  let headings: readonly Heading[] = [];
  try {
    if (typeof source === 'string') refuseIfTooLarge(new TextEncoder().encode(source).length);
    const table = readTable(cardFormat, source, matches);
    headings = table.headings;
    if (countBy(headings, ({ isOwn }) => !isOwn) < 2) throw new Refusal(noHeader(cardFormat));
    const readRow = createRowReader(cardFormat, icons);
    const entries = partOf(table, only).map((entry) => ({ ...entry, ...readRow(entry.cells) }));
    refuseIfTooMany(cardFormat, entries);
    const faults = [...headerFaults(cardFormat, table, entries), ...rowFaults(cardFormat, entries)];
    if (faults.length > 0) return { rows: [], faults, remarks: [], headings };
    const rows = entries.flatMap(({ row }) => row ?? []);
    return { rows: withIds(cardFormat, rows), faults, remarks: remarksOn(cardFormat, table, entries), headings };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { rows: [], faults: [error.message], remarks: [], headings };
  }
}

/** By the sheet's heading, or else by the column that it is read as. */
export function headingCalled(headings: readonly Heading[], wanted: string): Heading {
  const heading =
    headings.find(({ typed }) => folded(typed) === folded(wanted)) ??
    headings.find(({ key }) => key === folded(wanted));
  if (heading) return heading;
  throw new Refusal(
    `No column is headed ${quoted(wanted)}. The sheet has ${listed(headings.map(({ typed }) => quoted(typed)))}.`,
  );
}

function partOf({ headings, entries }: Table, only: readonly Part[]): readonly Entry[] {
  const parts = only.map(({ heading: wanted, value }) => {
    const { key, typed, values } = headingCalled(headings, wanted);
    const fits = ({ cells }: Entry): boolean => folded(tidy(cells[key] ?? '')) === folded(value);
    if (entries.some(fits)) return { key, fits };
    throw new Refusal(
      `No row has ${quoted(value)} under ${quoted(typed)}. That column has ${someOf(values) || 'nothing'}.`,
    );
  });
  const keys = unique(parts.map(({ key }) => key));
  // A row whose cells have slipped may belong to any part.
  const taken = entries.filter(
    (entry) => entry.broken || keys.every((key) => parts.some((part) => part.key === key && part.fits(entry))),
  );
  if (parts.length > 0 && taken.length === 0) throw new Refusal('No row is in all of those parts.');
  if (taken.length > 2 * MAX_CARDS)
    throw new Refusal(`${TOO_MANY}, and this has ${taken.length.toLocaleString('en-GB')} rows.`);
  return taken;
}

function refuseIfTooMany(cardFormat: CardFormat, entries: readonly ReadEntry[]): void {
  const count = countCards(
    cardFormat,
    entries.map(({ row, values }) => row ?? { type: '', ...values }),
  );
  if (count <= MAX_CARDS) return;
  const { number, cells, values } = maxBy(entries, ({ values }) => values.copies ?? 1);
  const culprit =
    (values.copies ?? 1) > 1 ? ` The most is in row ${number}, column copies: ${quoted(cells.copies ?? '')}.` : '';
  throw new Refusal(`${TOO_MANY}, and this has ${count.toLocaleString('en-GB')}.${culprit}`);
}

function remarksOn(cardFormat: CardFormat, table: Table, entries: readonly ReadEntry[]): string[] {
  const { headings, strays } = table;
  const matched = headings.filter(({ key, typed, isOwn }) => !isOwn && folded(typed) !== key);
  const own = headings.flatMap(({ typed, isOwn }) => (isOwn ? typed : []));
  const isSpilt = (key: string): boolean => entries.some(({ row }) => row && valueIn(row, key) === true);
  const blank = missingColumns(cardFormat, table, entries).flatMap(([key, { control }]) =>
    ['icon', 'paragraph'].includes(control.kind) || isSpilt(key) ? [] : key,
  );
  const abilities = Object.keys(cardFormat.columns).filter((key) => cardFormat.columns[key]?.isAbility);
  const doubled = countBy(entries, ({ values }) => 'text' in values && abilities.some((key) => key in values));
  return [
    matched.length > 0 && `Read ${listed(matched.map(({ key, typed }) => `${quoted(typed)} as ${key}`))}.`,
    ...headings.map(({ remark }) => remark),
    own.length > 0 && `Kept ${counted(own.length, 'column')} of your own: ${someOf(own)}.`,
    blank.length > 0 && `No column is headed ${listed(blank, 'or')}, so those cells were taken as blank.`,
    strays.length > 0 && `Passed over ${counted(strays.length, 'row')} with no card, the first being row ${strays[0]}.`,
    doubled > 0 &&
      `Both notation and text are printed on ${counted(doubled, 'card')}, and only the notation is played. To print your words alone, read that column as “wording”.`,
  ].filter((remark) => typeof remark === 'string');
}
