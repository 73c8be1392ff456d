import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Entry } from '../rules/core/log.ts';
import type { SaveHead } from '../rules/core/save.ts';
import type { ShelfItem } from '../rules/core/shelf-item.ts';

export type StoredHead = SaveHead & { readonly contentHash?: string };

/** A save is spread over four stores, so that one more input costs the same in a game of any length. */
interface Stores extends DBSchema {
  heads: { key: string; value: StoredHead; indexes: { contentHash: string } };
  /** By hash, so that games share their cards. */
  contents: { key: string; value: unknown };
  entries: { key: [save: string, index: number]; value: Entry };
  /** The one writer that may change each game. */
  claims: { key: [save: string, writer: string]; value: { save: string }; indexes: { save: string } };
  shelf: { key: string; value: ShelfItem };
}

export type Database = IDBPDatabase<Stores>;

export const SAVE_STORES = ['heads', 'contents', 'entries', 'claims'] as const;
export type SaveTransaction = IDBPTransaction<Stores, typeof SAVE_STORES, 'readwrite'>;

let opening: Promise<Database> | undefined;

export function database(): Promise<Database> {
  opening ??= open().catch((error) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

async function open(): Promise<Database> {
  const connection = await openDB<Stores>('tableside', 2, {
    upgrade(stores, version, _, transaction) {
      if (version === 0) {
        for (const store of ['heads', 'contents', 'entries', 'shelf'] as const) stores.createObjectStore(store);
      } else (stores as unknown as IDBDatabase).deleteObjectStore('writes');
      transaction.objectStore('heads').createIndex('contentHash', 'contentHash');
      stores.createObjectStore('claims').createIndex('save', 'save', { unique: true });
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

/** An array sorts after every string, so this spans any writer's. */
export function claimsOn(save: string): IDBKeyRange {
  return IDBKeyRange.bound([save], [save, []]);
}

/** Asks the browser not to clear our storage when the device runs short. */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist?.()) ?? false;
}
