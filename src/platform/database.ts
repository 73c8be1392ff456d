import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import type { Entry } from '../rules/core/log.ts';
import type { SaveHead } from '../rules/core/save.ts';
import type { ShelfItem } from '../rules/core/shelf-item.ts';
import type { Deletion } from './deletion.ts';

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
  deleted: { key: string; value: Deletion };
  /** The user's own pictures by hash, so that sets and games share them. */
  photos: { key: string; value: { bytes: Uint8Array; storedAt: number }; indexes: { storedAt: number } };
}

type Database = IDBPDatabase<Stores>;

export const SAVE_STORES = ['heads', 'contents', 'entries', 'claims'] as const;
export type SaveTransaction = IDBPTransaction<Stores, typeof SAVE_STORES, 'readwrite'>;

export const ALL_STORES = [...SAVE_STORES, 'shelf', 'deleted'] as const;
export type ChangeTransaction = IDBPTransaction<Stores, typeof ALL_STORES, 'readwrite'>;
export type ReadTransaction = IDBPTransaction<Stores, typeof SAVE_STORES>;

let opening: Promise<Database> | undefined;

/** A browser may close a connection without a word, as iOS does in the background, so a closed one is opened again. */
export async function transact<
  const Names extends readonly StoreNames<Stores>[],
  Mode extends IDBTransactionMode = 'readonly',
>(names: Names, mode?: Mode): Promise<IDBPTransaction<Stores, Names, Mode>> {
  const used = database();
  try {
    return (await used).transaction(names, mode);
  } catch {
    if (opening === used) opening = undefined;
    return (await database()).transaction(names, mode);
  }
}

/** After a failure that may be the connection's own, so that the next try has a fresh one. */
export function closeDatabase(): void {
  opening?.then(
    (connection) => connection.close(),
    () => {},
  );
  opening = undefined;
}

function database(): Promise<Database> {
  opening ??= open();
  return opening;
}

async function open(): Promise<Database> {
  const connection = await openDB<Stores>('tableside', 3, {
    upgrade(stores, version, _, transaction) {
      if (version === 0) {
        for (const store of ['heads', 'contents', 'entries', 'shelf'] as const) stores.createObjectStore(store);
      }
      if (version === 1) (stores as unknown as IDBDatabase).deleteObjectStore('writes');
      if (version < 2) {
        transaction.objectStore('heads').createIndex('contentHash', 'contentHash');
        stores.createObjectStore('deleted');
        stores.createObjectStore('claims').createIndex('save', 'save', { unique: true });
      }
      stores.createObjectStore('photos').createIndex('storedAt', 'storedAt');
    },
    // A newer release in another tab needs this connection out of its way.
    blocking: () => connection.close(),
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
