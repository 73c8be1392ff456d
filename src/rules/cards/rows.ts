/** From typed cells to a checked row. Files and the card editor both come through here. */

import type { LooseCard, Reason } from '../core/design.ts';
import { folded } from '../core/folding.ts';
import { hasRules } from '../core/markup.ts';
import { listed } from '../core/words.ts';
import {
  appliesTo,
  type CardFormat,
  type Cells,
  countCards,
  isCard,
  type Objection,
  type Row,
  typesOf,
  valueIn,
} from './card-format.ts';
import { type Column, isNothing, MAX_CARDS, MAX_NAME, TOO_MANY, Unplayable, VARIES } from './columns.ts';
import { createIconFinder } from './icons.ts';
import { namesakeOf } from './identity.ts';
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

/** Tidied, and with a cell such as "5 Guard" shared out between its columns, unless one of them says otherwise. */
export function sharedOut({ columns }: CardFormat, typed: Cells): Cells {
  const cells = Object.fromEntries(Object.keys(columns).map((key) => [key, tidy(typed[key] ?? '')]));
  for (const [key, { divide }] of Object.entries(columns)) {
    const parts = divide?.(cells[key] ?? '') ?? {};
    const agrees = ([other, part]: [string, string]): boolean =>
      other === key || !cells[other] || isNothing(cells[other]) || folded(cells[other]) === folded(part);
    if (Object.entries(parts).every(agrees)) Object.assign(cells, parts);
  }
  return cells;
}

/** Any row may have these, whatever its type. */
export function isCommon(key: string, { isExtra, isFigure, control }: Column): boolean {
  return ['name', 'copies', 'text', 'icon'].includes(key) || Boolean(isExtra && !isFigure && control.kind !== 'icon');
}

/**
 * A slip is an objection, and there is no row until it is mended. A design that the game has no rule for, such as
 * a type of its own or a defense of "5+", makes a loose row, which prints.
 *
 * @param icons The names of the game's pictures.
 */
export function createRowReader(cardFormat: CardFormat, icons: readonly string[]): (cells: Cells) => ReadRow {
  const stock = cardFormat.rowsOf(cardFormat.stock);
  const stockByName = new Map(stock.map((row) => [`${row.type} ${folded(row.name)}`, row]));
  const pictures = new Set(icons);
  const suggestIcon = createIconFinder(icons);
  const types = typesOf(cardFormat);

  /** A built-in card keeps its own picture. A new one with a subtype or a set gets one by its words, or else its type's. */
  function iconFor(heading: string, { name = '', type }: Partial<Row>, { subtype, set }: Cells): unknown {
    const same = stockByName.get(`${type} ${folded(name)}`);
    const model = same ?? stock.find((row) => row.type === type);
    const suggested = !same && (subtype || set) ? suggestIcon(`${subtype} ${name}`) : undefined;
    return suggested ?? (model ? valueIn(model, heading) : cardFormat.emblem);
  }

  function readCell(heading: string, column: Column, cells: Cells, row: Partial<Row>): unknown {
    const cell = cells[heading] ?? '';
    const isKnown = types.includes(row.type ?? '');
    const applies = isKnown ? appliesTo(column, row.type ?? '') : !column.types || isCommon(heading, column);
    // A card of another kind may have any figures.
    if (!isKnown && heading !== 'type' && !isCommon(heading, column) && !column.isAbility) {
      if (cell.length > MAX_NAME) throw new Misfit(`up to ${MAX_NAME} characters, not ${cell.length}`);
      return undefined;
    }
    const value = cell && (applies || !isNothing(cell)) ? column.read(cell) : undefined;
    if (isKnown && !applies) {
      if (value === undefined || value === 0 || value === column.fallback || column.isExtra) return undefined;
      const only = `only the type ${listed(column.types ?? [], 'or')} has`;
      throw new Unplayable(`a blank, as ${only} this`, `${only} ${heading}`);
    }
    if (column.control.kind === 'icon') {
      if (value === undefined) return iconFor(heading, row, cells);
      if (!pictures.has(String(value))) throw new Misfit(column.expected);
    }
    if (value !== undefined || !column.needed) return value ?? column.fallback;
    throw heading === 'name' ? new Misfit(column.expected) : new Unplayable(column.expected, `the ${heading} is blank`);
  }

  // The name and type come first, as they decide what the other cells may hold.
  const isLeading = (heading: string): number => Number(heading === 'name' || heading === 'type');
  const columns = Object.entries(cardFormat.columns).sort(([left], [right]) => isLeading(right) - isLeading(left));

  function looseRow(cells: Cells, values: Record<string, unknown>, reasons: readonly Reason[]): LooseCard {
    const figures = columns.filter(([key, column]) => key !== 'type' && !isCommon(key, column));
    const isOff = (key: string): boolean =>
      cardFormat.columns[key]?.control.kind === 'switch' && /^(?:no?|false|0)$/i.test(cells[key] ?? '');
    const filled = figures.filter(([key]) => cells[key] && !isNothing(cells[key]) && !isOff(key));
    const common = Object.entries(values).filter(([key]) => !figures.some(([figure]) => figure === key));
    return {
      copies: Number(cells.copies && cardFormat.columns.copies?.read(cells.copies)) || 1,
      type: isNothing(cells.type ?? '') ? '' : (cells.type ?? ''),
      ...(Object.fromEntries(common) as Pick<LooseCard, 'name' | 'icon'>),
      typed: Object.fromEntries(filled.map(([key]) => [key, cells[key] ?? ''])),
      words: Object.fromEntries(
        filled.flatMap(([key, { say }]) => (say && values[key] ? [[key, say(values[key])]] : [])),
      ),
      reasons,
    };
  }

  return (typed) => {
    const cells = sharedOut(cardFormat, typed);
    const values: Record<string, unknown> = {};
    const objections: Objection[] = [];
    const reasons: Reason[] = [];
    // A card that has only words will not be played, so its figures may be words too.
    const isWorded =
      (hasRules(cells.text) || hasRules(cells.wording)) &&
      !columns.some(([key, { isAbility }]) => isAbility && cells[key]);
    function take(column: string, read: () => unknown): void {
      try {
        const value = read();
        if (value !== undefined) values[column] = value;
      } catch (error) {
        if (!(error instanceof Misfit)) throw error;
        const isFigure = column !== 'copies' && cardFormat.columns[column]?.control.kind === 'number';
        const asTyped = isWorded && isFigure && /^[^#].{0,19}$/.test(cells[column] ?? '') ? VARIES : undefined;
        const why = error instanceof Unplayable ? error.why : asTyped;
        if (why && isCard(cardFormat, values as unknown as Row)) reasons.push({ column, why });
        else objections.push({ column, expected: error.message });
      }
    }
    for (const [key, column] of columns) take(key, () => readCell(key, column, cells, values));
    for (const [key, cell] of Object.entries(ownCellsOf(typed))) take(key, () => ownColumn(key).read(cell));
    if (objections.length > 0) return { values, objections };
    if (reasons.length > 0) return { row: looseRow(cells, values, reasons), values, objections };
    const row = values as unknown as Row;
    objections.push(...(cardFormat.objections?.(row) ?? []));
    return objections.length > 0 ? { values, objections } : { row, values, objections };
  };
}

/** What stops a row from joining the others of a set. */
export function objectionsAmong(cardFormat: CardFormat, row: Row, others: readonly Row[], original?: Row): Objection[] {
  const namesake = namesakeOf(cardFormat, row);
  const isRenamed = !original || namesakeOf(cardFormat, original) !== namesake;
  if (isRenamed && others.some((other) => namesakeOf(cardFormat, other) === namesake))
    return [{ column: 'name', expected: 'a name that no other card of its set has' }];
  if (countCards(cardFormat, [row, ...others]) <= MAX_CARDS) return [];
  return [{ column: row.copies ? 'copies' : 'name', expected: `fewer cards. ${TOO_MANY}` }];
}
