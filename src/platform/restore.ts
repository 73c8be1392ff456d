/** Games and backups on their way in. They are only ever added: nothing on the device is replaced. */
import { isEqual } from '../rules/core/json.ts';
import { Refusal } from '../rules/core/refusal.ts';
import type { Save, SaveHead } from '../rules/core/save.ts';
import type { ShelfItem } from '../rules/core/shelf-item.ts';
import { type Archive, type Reading, readArchive } from '../transfer/archive.ts';
import { LIMITS, megabytes } from '../transfer/limits.ts';
import { readLink } from '../transfer/link.ts';
import { askToPersist, database } from './database.ts';
import { randomId } from './ids.ts';
import { SaveWriter } from './save-writer.ts';
import { listSaves, loadSave } from './saves.ts';
import { adoptSettings } from './settings.ts';

export interface Restored {
  /** Each game of the archive as it now stands on this device. */
  readonly games: readonly SaveHead[];
  readonly added: { readonly games: number; readonly shelved: number; readonly settings: number };
}

export async function readFile(file: File): Promise<Reading> {
  if (file.size > LIMITS.fileBytes)
    throw new Refusal(`It is larger than the ${megabytes(LIMITS.fileBytes)} that a backup may be.`);
  return readArchive(await file.text());
}

export async function restore({ games, shelf, settings }: Archive): Promise<Restored> {
  const heads = await listSaves();
  const before = heads.length;
  const restored: SaveHead[] = [];
  for (const save of games) restored.push(await addGame(save, heads));
  const shelved = await addToShelf(shelf);
  void askToPersist();
  return { games: restored, added: { games: heads.length - before, shelved, settings: adoptSettings(settings) } };
}

export async function openLink(packed: string): Promise<SaveHead> {
  const now = Date.now();
  return addGame({ ...(await readLink(packed)), id: randomId(), startedAt: now, updatedAt: now }, await listSaves());
}

/** A game that is here already is left alone. One that has moved on since is kept beside it. */
async function addGame(save: Save, heads: SaveHead[]): Promise<SaveHead> {
  for (const head of heads.filter(({ seed, name }) => seed === save.seed && name === save.name)) {
    const here = head.version === save.version ? head : await loadSave(head.id).catch(() => undefined);
    if (here && isEqual(here.position, save.position)) return here;
  }
  const added = { ...save, id: freeId(save.id, heads) };
  await new SaveWriter().write(added);
  heads.push(added);
  return added;
}

async function addToShelf(items: readonly ShelfItem[]): Promise<number> {
  const connection = await database();
  const shelf = await connection.getAll('shelf');
  const before = shelf.length;
  for (const item of items) {
    if (shelf.some(({ name, data }) => name === item.name && isEqual(data, item.data))) continue;
    const added = { ...item, id: freeId(item.id, shelf) };
    await connection.add('shelf', added, added.id);
    shelf.push(added);
  }
  return shelf.length - before;
}

function freeId(wanted: string, taken: readonly { id: string }[]): string {
  return taken.some(({ id }) => id === wanted) ? randomId() : wanted;
}
