/** Columns that a user adds, such as `notes`. No game reads them: they ride on the rows, and lie beside the cards. */

import type { Designed } from '../core/design.ts';
import { unique } from '../core/lists.ts';
import { OWN_LIMITS } from '../core/own-columns.ts';
import type { CardFormat, Cells, Row } from './card-format.ts';
import type { Column } from './columns.ts';
import { Misfit } from './scanner.ts';

/** Keeps a user's headings apart from a row's fields, and in their order. */
const PREFIX = 'own:';

export function ownKey(heading: string): string {
  return PREFIX + heading;
}

function isOwn([key]: readonly [string, unknown]): boolean {
  return key.startsWith(PREFIX);
}

/** The user's part of a row, or of its cells. */
export function ownCellsOf(row: Row | Cells): Cells {
  return Object.fromEntries(Object.entries(row).filter(isOwn));
}

export function ownColumn(key: string): Column<string> {
  return {
    heading: key.slice(PREFIX.length),
    help: 'A column of your own. It is kept with the set, and not printed.',
    isExtra: true,
    control: { kind: 'paragraph' },
    expected: 'anything',
    read(cell) {
      if (cell.length > OWN_LIMITS.cell) throw new Misfit(`up to ${OWN_LIMITS.cell} characters, not ${cell.length}`);
      return cell.trim().replace(/\r\n?/g, '\n');
    },
    write: (value) => value,
  };
}

function ownKeysOf(rows: readonly Row[]): string[] {
  return unique(rows.flatMap((row) => Object.keys(ownCellsOf(row))));
}

/** The game's columns, and then the user's. */
export function columnsOf({ columns }: CardFormat, rows: readonly Row[]): CardFormat['columns'] {
  return { ...columns, ...Object.fromEntries(ownKeysOf(rows).map((key) => [key, ownColumn(key)])) };
}

/** The same format, carrying the user's columns between rows and content. A set that has none gains no field. */
export function withOwnColumns(cardFormat: CardFormat<Designed>): typeof cardFormat {
  return {
    ...cardFormat,
    rowsOf(content) {
      const keys = content.own?.headings.map(ownKey) ?? [];
      const filled = new Map(content.own?.rows.map(({ id, cells }) => [id, cells]));
      return cardFormat.rowsOf(content).map((row) => {
        const cells = filled.get(cardFormat.idOf(row));
        return { ...row, ...Object.fromEntries(keys.map((key, index) => [key, cells?.[index] ?? ''])) };
      });
    },
    contentOf(rows) {
      const keys = ownKeysOf(rows);
      if (keys.length === 0) return cardFormat.contentOf(rows);
      const bare = rows.map((row) => Object.fromEntries(Object.entries(row).filter((entry) => !isOwn(entry))) as Row);
      const filled = rows.flatMap((row) => {
        const own = ownCellsOf(row);
        const cells = keys.map((key) => own[key] ?? '');
        return cells.some(Boolean) ? { id: cardFormat.idOf(row), cells } : [];
      });
      const headings = keys.map((key) => key.slice(PREFIX.length));
      return { ...cardFormat.contentOf(bare), own: { headings, rows: filled } };
    },
  };
}
