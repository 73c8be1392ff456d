/** Which card is which: within a set, and between a set and a file that is to change it. */
import { titlesAmong } from '../core/design.ts';
import { unique } from '../core/lists.ts';
import { type CardFormat, type Cells, cellsOf, type Row } from './card-format.ts';
import { columnsOf } from './own-columns.ts';

/** What two rows have in common if they are the same card of a set. */
export function keyOf(cardFormat: CardFormat, row: Row): string {
  return cardFormat.idOf(row).toLowerCase();
}

/** What two rows have in common if a person could not tell them apart. */
export function namesakeOf(cardFormat: CardFormat, { name, type, set = '' }: Row): string {
  return `${keyOf(cardFormat, { name, type })}\n${set.toLowerCase()}`;
}

/**
 * Gives an id of its own to each row that would share one. A row that was copied in a spreadsheet comes with its
 * model's id, so the row whose name gives that id has the first claim.
 */
export function withIds(cardFormat: CardFormat, rows: readonly Row[], others: readonly Row[] = []): Row[] {
  const key = (row: Row): string => keyOf(cardFormat, row);
  const taken = new Set(others.map(key));
  const claimOf = (row: Row): number =>
    row.id === undefined ? 2 : Number(key(row) !== key({ ...row, id: undefined }));
  const identified = new Map<Row, Row>();
  for (const row of rows.toSorted((left, right) => claimOf(left) - claimOf(right))) {
    const { id: _, ...bare } = row;
    const ofSet = `${row.name} (${row.set?.slice(0, 40)})`;
    let free = [row, bare, ...(row.set ? [{ ...row, id: ofSet }] : [])].find((each) => !taken.has(key(each)));
    for (let number = taken.size; !free || taken.has(key(free)); number++)
      free = { ...row, id: `${row.name} ${number}` };
    taken.add(key(free));
    identified.set(row, free);
  }
  return rows.map((row) => identified.get(row) ?? row);
}

/** Each arriving row's card in a set: by its id, then its name and set, then its name where only one has a set. */
function pairsOf(cardFormat: CardFormat, before: readonly Row[], arriving: readonly Row[]): Map<Row, Row> {
  const namesake = (row: Row): string => namesakeOf(cardFormat, row);
  const nameAlone = (row: Row): string => namesake({ ...row, set: undefined });
  const idInSet = (row: Row): string => `${keyOf(cardFormat, row)}\n${row.set?.toLowerCase()}`;
  const ways: [(old: Row) => string, (row: Row) => string | undefined][] = [
    [idInSet, (row) => row.id && idInSet(row)],
    [namesake, namesake],
    [namesake, nameAlone],
    [nameAlone, (row) => (row.set ? undefined : nameAlone(row))],
  ];
  const pairs = new Map<Row, Row>();
  for (const [ofOld, ofNew] of ways) {
    const paired = new Set(pairs.values());
    const free = new Map(before.toReversed().flatMap((old) => (paired.has(old) ? [] : [[ofOld(old), old] as const])));
    for (const row of arriving.filter((each) => !pairs.has(each))) {
      const old = free.get(ofNew(row) ?? '');
      if (old) pairs.set(row, old);
      if (old) free.delete(ofOld(old));
    }
  }
  return pairs;
}

/**
 * A set once a file has been added to it, or has replaced it. A card keeps its id, and its picture if the file has
 * no column for one. Adding takes nothing away: a card also keeps its flavour, notes and the like.
 *
 * @param given The columns that the file has.
 */
export function merged(
  cardFormat: CardFormat,
  before: readonly Row[],
  { rows, given }: { readonly rows: readonly Row[]; readonly given: readonly string[] },
  how: 'add' | 'replace',
): Row[] {
  const pairs = pairsOf(cardFormat, before, rows);
  const kept = Object.entries(columnsOf(cardFormat, before))
    .filter(([key, { isKept, isExtra }]) => !given.includes(key) && (isKept || (isExtra && how === 'add')))
    .map(([key]) => key);
  const successors = new Map<Row, Row>();
  for (const [row, old] of pairs) {
    const carried = Object.fromEntries(Object.entries(old).filter(([key]) => kept.includes(key)));
    const isSame = keyOf(cardFormat, row) === keyOf(cardFormat, old);
    successors.set(old, { ...carried, ...row, ...(!isSame && { id: cardFormat.idOf(old) }) });
  }
  const staying = how === 'add' ? before.map((old) => successors.get(old) ?? old) : [...successors.values()];
  const fresh = rows.filter((row) => !pairs.has(row));
  const added = withIds(cardFormat, fresh, staying);
  if (how === 'add') return [...staying, ...added];
  return rows.flatMap((row) => successors.get(pairs.get(row) ?? row) ?? added.shift() ?? []);
}

export interface Difference {
  readonly change: 'changed' | 'added' | 'removed';
  /** As it is now or, if it is gone, as it was. */
  readonly row: Row;
  readonly title: string;
  readonly cells: readonly { readonly heading: string; readonly from: string; readonly to: string }[];
}

/** Every card in which two sets differ, and every cell of those that changed. */
export function differencesBetween(
  cardFormat: CardFormat,
  before: readonly Row[],
  after: readonly Row[],
): Difference[] {
  const pairs = pairsOf(cardFormat, before, after);
  const columns = columnsOf(cardFormat, [...before, ...after]);
  const [wasTitled, titleOf] = [titlesAmong(before), titlesAmong(after)];
  const changesIn = (from: Cells, to: Cells): Difference['cells'] =>
    unique([...Object.keys(from), ...Object.keys(to)])
      .map((key) => ({ heading: columns[key]?.heading ?? key, from: from[key] ?? '', to: to[key] ?? '' }))
      .filter((cell) => cell.heading !== 'id' && cell.from !== cell.to);
  const paired = new Set(pairs.values());
  return [
    ...after.flatMap((row): Difference[] => {
      const old = pairs.get(row);
      const cells = old ? changesIn(cellsOf(cardFormat, old), cellsOf(cardFormat, row)) : [];
      return old && cells.length === 0 ? [] : [{ change: old ? 'changed' : 'added', row, title: titleOf(row), cells }];
    }),
    ...before.flatMap((row): Difference[] =>
      paired.has(row) ? [] : [{ change: 'removed', row, title: wasTitled(row), cells: [] }],
    ),
  ];
}
