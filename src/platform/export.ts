/** Games and backups on their way out. Nothing is checked here, so even a damaged save can be exported. */
import type { Save } from '../rules/core/save.ts';
import { type Archive, writeArchive } from '../transfer/archive.ts';
import { database } from './database.ts';
import { today } from './ids.ts';
import { listSaves, readSave } from './saves.ts';
import { storedSettings } from './settings.ts';
import { fileName, handOut } from './share.ts';

async function fileOf(title: string, archive: Archive): Promise<File> {
  return new File([await writeArchive(archive)], fileName(`${title} ${today()}`, 'json'), { type: 'application/json' });
}

export async function exportGame(save: Save): Promise<void> {
  await handOut(await fileOf(save.name || save.game, { games: [save], shelf: [], settings: {} }));
}

export async function exportBackup(): Promise<void> {
  const stored = await Promise.all((await listSaves()).map(({ id }) => readSave(id)));
  const games = stored.filter((save) => save !== undefined);
  const shelf = await (await database()).getAll('shelf');
  await handOut(await fileOf('Tableside backup', { games, shelf, settings: storedSettings() }));
}
