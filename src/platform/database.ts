import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Entry } from '../rules/core/log.ts';
import type { SaveHead } from '../rules/core/save.ts';
import type { ShelfItem } from '../rules/core/shelf-item.ts';

/** A save is spread over four stores, so that one more input costs the same in a game of any length. */
interface Stores extends DBSchema {
  heads: { key: string; value: SaveHead };
  contents: { key: string; value: unknown };
  entries: { key: [save: string, index: number]; value: Entry };
  /** A row for each write. Two tabs cannot add the same one, so a tab that is behind cannot write. */
  writes: { key: [save: string, count: number]; value: true };
  shelf: { key: string; value: ShelfItem };
}

export type Database = IDBPDatabase<Stores>;

export const SAVE_STORES = ['heads', 'contents', 'entries', 'writes'] as const;

let opening: Promise<Database> | undefined;

export function database(): Promise<Database> {
  opening ??= open().catch((error) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

async function open(): Promise<Database> {
  const connection = await openDB<Stores>('tableside', 1, {
    upgrade(fresh) {
      for (const store of [...SAVE_STORES, 'shelf'] as const) fresh.createObjectStore(store);
    },
    // A newer release in another tab needs this connection out of its way.
    blocking: () => connection.close(),
    terminated: () => {
      opening = undefined;
    },
  });
  return connection;
}

/** The rows of one save, from an index on. */
export function rowsOf(save: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([save, from], [save, Number.POSITIVE_INFINITY]);
}

/** Asks the browser not to clear our storage when the device runs short. */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist?.()) ?? false;
}
