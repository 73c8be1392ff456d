/** From typed cells to a checked row. Files and the card editor both come through here. */

import { folded } from '../core/folding.ts';
import { isEqual } from '../core/json.ts';
import { listed } from '../core/words.ts';
import {
  appliesTo,
  type CardFormat,
  type Cells,
  countCards,
  type Objection,
  type Row,
  valueIn,
} from './card-format.ts';
import { type Column, isNothing, MAX_CARDS, TOO_MANY } from './columns.ts';
import { ownCellsOf, ownColumn } from './own-columns.ts';
import { Misfit } from './scanner.ts';

export interface ReadRow {
  /** There only if nothing is wrong. */
  readonly row?: Row;
  /** The cells that could be read, whether or not the others could. */
  readonly values: Partial<Row>;
  readonly objections: readonly Objection[];
}

/** One form for accents, no invisible padding, and single spaces. Line breaks stay. */
export function tidy(cell: string): string {
  return cell
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .normalize('NFC')
    .split(/[\r\n]/)
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n');
}

/** A cell as a message shows it. */
export function quoted(cell: string): string {
  const line = tidy(cell).replace(/\p{Cc}/gu, (mark) => (mark === '\n' ? ' ' : '�'));
  return line ? `“${line.length > 70 ? `${line.slice(0, 70)}…` : line}”` : 'a blank';
}

/** What two names have in common if they would be taken for the same card. */
export function keyOf(cardFormat: CardFormat, row: Row): string {
  return cardFormat.idOf(row).toLowerCase();
}

/** @param icons The names of the game's pictures. */
export function createRowReader(cardFormat: CardFormat, icons: readonly string[]): (cells: Cells) => ReadRow {
  const stock = cardFormat.rowsOf(cardFormat.stock);
  const stockByName = new Map(stock.map((row) => [`${row.type} ${folded(row.name)}`, row]));
  const pictures = new Set(icons);

  /** A built-in card keeps its own picture, and a new one borrows from its type. */
  function iconFor(heading: string, { name, type }: Partial<Row>): unknown {
    const model = stockByName.get(`${type} ${folded(name ?? '')}`) ?? stock.find((row) => row.type === type);
    return model && valueIn(model, heading);
  }

  function readCell(heading: string, column: Column, cell: string, row: Partial<Row>): unknown {
    const applies = appliesTo(column, row.type ?? '');
    const value = cell && (applies || !isNothing(cell)) ? column.read(cell) : undefined;
    if (column.types && !row.type) return undefined;
    if (!applies) {
      if (value === undefined || value === 0 || value === column.fallback) return undefined;
      throw new Misfit(`a blank, as only the type ${listed(column.types ?? [], 'or')} has this`);
    }
    if (column.control.kind === 'icon') {
      if (value === undefined) return iconFor(heading, row);
      if (!pictures.has(String(value))) throw new Misfit(column.expected);
    }
    if (value === undefined && column.needed) throw new Misfit(column.expected);
    return value ?? column.fallback;
  }

  // The name and type come first, as they decide what the other cells may hold.
  const isLeading = (heading: string): number => Number(heading === 'name' || heading === 'type');
  const columns = Object.entries(cardFormat.columns).sort(([left], [right]) => isLeading(right) - isLeading(left));

  return (cells) => {
    const values: Record<string, unknown> = {};
    const objections: Objection[] = [];
    function take(heading: string, read: () => unknown): void {
      try {
        const value = read();
        if (value !== undefined) values[heading] = value;
      } catch (error) {
        if (!(error instanceof Misfit)) throw error;
        objections.push({ column: heading, expected: error.message });
      }
    }
    for (const [heading, column] of columns)
      take(heading, () => readCell(heading, column, tidy(cells[heading] ?? ''), values));
    for (const [key, cell] of Object.entries(ownCellsOf(cells))) take(key, () => ownColumn(key).read(cell));
    const row = values as unknown as Row;
    if (objections.length === 0) objections.push(...(cardFormat.objections?.(row) ?? []));
    return objections.length > 0 ? { values, objections } : { row, values, objections };
  };
}

/** What stops a row from joining the others of a set. */
export function objectionsAmong(cardFormat: CardFormat, row: Row, others: readonly Row[]): Objection[] {
  const key = keyOf(cardFormat, row);
  if (others.some((other) => keyOf(cardFormat, other) === key))
    return [{ column: 'name', expected: 'a name that no other card has' }];
  if (countCards(cardFormat, [row, ...others]) <= MAX_CARDS) return [];
  return [{ column: row.copies ? 'copies' : 'name', expected: `fewer cards. ${TOO_MANY}` }];
}

/** The names of the cards in which two sets differ. */
export function changesBetween(
  cardFormat: CardFormat,
  before: readonly Row[],
  after: readonly Row[],
): Record<'changed' | 'added' | 'removed', string[]> {
  const filled = (row: Row): object => Object.fromEntries(Object.entries(row).filter(([, value]) => value !== ''));
  const old = new Map(before.map((row) => [keyOf(cardFormat, row), filled(row)]));
  const kept = new Set(after.map((row) => keyOf(cardFormat, row)));
  const namesOf = (rows: readonly Row[], fits: (key: string, row: Row) => boolean): string[] =>
    rows.filter((row) => fits(keyOf(cardFormat, row), row)).map(({ name }) => name);
  return {
    changed: namesOf(after, (key, row) => old.has(key) && !isEqual(old.get(key), filled(row))),
    added: namesOf(after, (key) => !old.has(key)),
    removed: namesOf(before, (key) => !kept.has(key)),
  };
}
