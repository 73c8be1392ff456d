/** The gallery's search and filters. */
import { folded, matcherFor } from '../core/folding.ts';
import { unique } from '../core/lists.ts';
import { type CardFormat, cellsOf, type Facet, type Row } from './card-format.ts';
import { ownCellsOf } from './own-columns.ts';

/** The value chosen for each facet, in the card file's order. An empty one lets every card through. */
export type Filters = readonly string[];

/** Every word must be in a card's name, wording, notation or the user's columns. Cards found by name come first. */
export function createFinder(cardFormat: CardFormat, rows: readonly Row[]): (query: string, filters: Filters) => Row[] {
  const notations = Object.keys(cardFormat.columns).filter(
    (heading) => cardFormat.columns[heading]?.control.kind === 'notation',
  );
  const texts = new Map<Row, string>();

  function textOf(row: Row): string {
    const known = texts.get(row);
    if (known) return known;
    const cells = cellsOf(cardFormat, row);
    const typed = [...notations.map((heading) => cells[heading]), ...Object.values(ownCellsOf(row))];
    const text = folded(
      [
        row.name,
        row.type,
        row.subtype,
        row.set,
        row.flavour,
        row.artist,
        ...cardFormat.describe(row, rows),
        ...typed,
      ].join(' '),
    );
    texts.set(row, text);
    return text;
  }

  return (query, filters) => {
    const fitting = rows.filter((row) =>
      cardFormat.facets.every((facet, index) => !filters[index] || String(facet.of(row)) === filters[index]),
    );
    if (!folded(query)) return fitting;
    const hasAll = matcherFor(query);
    const found = fitting.filter((row) => hasAll(textOf(row)));
    return unique([...found.filter((row) => hasAll(folded(row.name))), ...found]);
  };
}

/** The values that a facet takes in a set: numbers in order, then words as they first appear. */
export function valuesOf(facet: Facet, rows: readonly Row[]): string[] {
  const values = unique(rows.flatMap((row) => facet.of(row) ?? []));
  const numbers = values.filter((value) => typeof value === 'number').sort((left, right) => left - right);
  return unique([...numbers, ...values]).map(String);
}
