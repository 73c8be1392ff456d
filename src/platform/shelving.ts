/** Changes to the shelf. None destroys anything: what goes is set aside. */
import { isEqual } from '../rules/core/json.ts';
import { FORMAT_VERSION } from '../rules/core/save.ts';
import { freeName, type ShelfItem } from '../rules/core/shelf-item.ts';
import { commit } from './commit.ts';
import type { ChangeTransaction } from './database.ts';
import { type Deletion, type Lost, setAside } from './deletion.ts';
import { randomId } from './ids.ts';

export type Unshelved = Omit<ShelfItem, 'version' | 'id' | 'updatedAt'> & { readonly id?: string };

export interface Shelving {
  readonly item: ShelfItem;
  /** What it replaced. */
  readonly deletion?: Deletion;
}

/**
 * Adds something, or replaces it when given its id. A name that is taken gets a number.
 *
 * @param part All that a replacement loses, where that is less than the whole: one card, or nothing.
 */
export function keep(item: Unshelved, part?: Lost | 'nothing'): Promise<Shelving> {
  const stamped = { ...item, id: item.id ?? randomId(), version: FORMAT_VERSION, updatedAt: Date.now() };
  return commit((transaction) => shelve(transaction, stamped, part));
}

export async function shelve(
  transaction: ChangeTransaction,
  wanted: ShelfItem,
  part?: Lost | 'nothing',
): Promise<Shelving> {
  const shelf = transaction.objectStore('shelf');
  const all = await shelf.getAll();
  const others = all.filter(({ id, game, kind }) => id !== wanted.id && game === wanted.game && kind === wanted.kind);
  const item = { ...wanted, name: freeName(wanted.name, others) };
  await shelf.put(item, item.id);
  const earlier = all.find(({ id }) => id === item.id);
  if (!earlier || part === 'nothing' || isEqual(earlier.data, item.data)) return { item };
  const wasReplaced = part?.kind !== 'card' || part.successor !== undefined;
  return { item, deletion: await setAside(transaction, part ?? { kind: 'shelved', item: earlier }, wasReplaced) };
}

export function discard(id: string): Promise<Deletion | undefined> {
  return commit(async (transaction) => {
    const item = await transaction.objectStore('shelf').get(id);
    await transaction.objectStore('shelf').delete(id);
    return item && setAside(transaction, { kind: 'shelved', item }, false);
  });
}
