import type { Entry } from '../rules/core/log.ts';
import type { Save, SaveHead } from '../rules/core/save.ts';
import { database, rowsOf, SAVE_STORES } from './database.ts';

/** A save as it lies in storage, not yet migrated or checked. */
export interface StoredSave {
  readonly save: Save;
  readonly writes: number;
}

/** The latest first. */
export async function listSaves(): Promise<SaveHead[]> {
  const heads = await (await database()).getAll('heads');
  return heads.sort((left, right) => right.updatedAt - left.updatedAt);
}

export async function readSave(id: string): Promise<StoredSave | undefined> {
  const transaction = (await database()).transaction(SAVE_STORES);
  const [head, content, entries, lastWrite] = await Promise.all([
    transaction.objectStore('heads').get(id),
    transaction.objectStore('contents').get(id),
    transaction.objectStore('entries').getAll(rowsOf(id)),
    transaction.objectStore('writes').openKeyCursor(rowsOf(id), 'prev'),
  ]);
  return head && { save: { ...head, content, entries }, writes: lastWrite?.key[1] ?? 0 };
}

export async function deleteSave(id: string): Promise<void> {
  const transaction = (await database()).transaction(SAVE_STORES, 'readwrite');
  await Promise.all([
    transaction.objectStore('heads').delete(id),
    transaction.objectStore('contents').delete(id),
    transaction.objectStore('entries').delete(rowsOf(id)),
    transaction.objectStore('writes').delete(rowsOf(id)),
    transaction.done,
  ]);
}

/** Writes one save again and again, sending only what storage does not have yet. */
export class SaveWriter {
  private writes: number;
  private hasContent: boolean;
  /** The entries known to be stored. A failed write leaves them, so the next one makes up for it. */
  private readonly stored: Entry[];

  /** @param read What storage holds already. Leave it out for a new save. */
  constructor(read?: StoredSave) {
    this.writes = read?.writes ?? 0;
    this.hasContent = read !== undefined;
    this.stored = [...(read?.save.entries ?? [])];
  }

  /** Rejects with a `ConstraintError` if another tab has written since this one read. */
  async write({ content, entries, ...head }: Save): Promise<void> {
    // Entries never change, so the first that differs is found by identity, from the end.
    let from = Math.min(entries.length, this.stored.length);
    while (from > 0 && entries[from - 1] !== this.stored[from - 1]) from--;
    const fresh = entries.slice(from);
    const count = ++this.writes;

    const transaction = (await database()).transaction(SAVE_STORES, 'readwrite');
    const requests: Promise<unknown>[] = [transaction.done];
    try {
      requests.push(transaction.objectStore('writes').add(true, [head.id, count]));
      requests.push(transaction.objectStore('heads').put(head, head.id));
      if (!this.hasContent) requests.push(transaction.objectStore('contents').put(content, head.id));
      requests.push(transaction.objectStore('entries').delete(rowsOf(head.id, from)));
      fresh.forEach((entry, offset) => {
        requests.push(transaction.objectStore('entries').put(entry, [head.id, from + offset]));
      });
      // Handing it all over now means that the page may die before the next frame and lose nothing.
      transaction.commit();
    } catch (error) {
      requests.unshift(Promise.reject(error));
      transaction.abort();
    }
    await Promise.all(requests);

    this.hasContent = true;
    this.stored.length = from;
    for (const entry of fresh) this.stored.push(entry);
  }
}

export function isConflict(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'ConstraintError';
}
