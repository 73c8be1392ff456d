/** The games on this device. */
import { unique } from '../rules/core/lists.ts';
import { Refusal } from '../rules/core/refusal.ts';
import { FORMAT_VERSION, type Save, type SaveHead } from '../rules/core/save.ts';
import {
  type ChangeTransaction,
  type ReadTransaction,
  rowsOf,
  SAVE_STORES,
  type StoredHead,
  transact,
} from './database.ts';
import { SaveWriter } from './save-writer.ts';
import { setting } from './settings.ts';
import { announceClaim } from './tabs.ts';

/** The games that have a save, for the home page, which must know before the database can answer. */
export const gamesPlayed = setting<string[]>('played', []);

/** The latest first. Each is as it was stored, so only its summary and names can be relied on. */
export async function listSaves(): Promise<SaveHead[]> {
  const heads = await (await transact(['heads'])).objectStore('heads').getAll();
  gamesPlayed.value = unique(heads.map(({ game }) => game));
  return heads.sort((left, right) => right.updatedAt - left.updatedAt);
}

export async function rowsIn(
  open: ReadTransaction | ChangeTransaction,
  id: string,
): Promise<{ head: StoredHead; save: Save } | undefined> {
  const transaction = open as ReadTransaction;
  const [head, entries] = await Promise.all([
    transaction.objectStore('heads').get(id),
    transaction.objectStore('entries').getAll(rowsOf(id)),
  ]);
  if (!head) return undefined;
  // Format 1 kept each game's content under the game's own id.
  const { contentHash = id, ...rest } = head;
  return { head, save: { ...rest, content: await transaction.objectStore('contents').get(contentHash), entries } };
}

/** A save as it lies in storage, in whatever format, and perhaps damaged. */
export async function readSave(id: string): Promise<Save | undefined> {
  return (await rowsIn(await transact(SAVE_STORES), id))?.save;
}

async function upToDate(save: Save): Promise<Save> {
  return save.version === FORMAT_VERSION ? save : (await import('../transfer/check.ts')).checkStored(save);
}

/** A save in today's format, to look at. Nothing is written. Rejects with a `Refusal` if it cannot be brought up to date. */
export async function loadSave(id: string): Promise<Save | undefined> {
  const save = await readSave(id);
  return save && upToDate(save);
}

/** A save in today's format, to change: it is taken from any other tab. An older one is checked and rewritten whole. */
export async function claimSave(id: string): Promise<{ save: Save; writer: SaveWriter } | undefined> {
  const writer = new SaveWriter();
  announceClaim(id);
  // Storage that is full can still be read, and the game's screen says that it is not being saved.
  await writer.claim(id).catch(() => {});
  const rows = await rowsIn(await transact(SAVE_STORES), id);
  if (!rows) return undefined;
  if (rows.save.version === FORMAT_VERSION) {
    writer.continueFrom(rows.head, rows.save.entries);
    return { save: rows.save, writer };
  }
  const save = await upToDate(rows.save);
  await writer.write(save).catch(() => {});
  return { save, writer };
}

/** How long a game has the page to itself before it is checked. */
const CHECK_AFTER_MS = 1500;

/** Rejects with a `Refusal` for a stored game that does not add up. Screens do not wait for the schemas to start. */
export async function checkSoon(save: Save): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, CHECK_AFTER_MS));
  // A check that cannot be fetched is no reason to stop a game.
  const checks = await import('../transfer/check.ts').catch(() => undefined);
  await checks?.checkStored(save).catch((error) => error instanceof Refusal && Promise.reject(error));
}
