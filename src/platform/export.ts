/** Games and backups on their way out. Nothing is checked here, so even a damaged save can be exported. */
import { FORMAT_VERSION, type Save } from '../rules/core/save.ts';
import type { Archive } from '../transfer/archive.ts';
import { database } from './database.ts';
import { today } from './ids.ts';
import { listSaves, readSave } from './saves.ts';
import { storedSettings } from './settings.ts';
import { fileName, handOut } from './share.ts';

function fileOf(title: string, archive: Archive): File {
  const json = JSON.stringify({ format: 'tableside', version: FORMAT_VERSION, ...archive });
  return new File([json], fileName(`${title} ${today()}`, 'json'), { type: 'application/json' });
}

export function exportGame(save: Save): Promise<void> {
  return handOut(fileOf(save.name || save.game, { games: [save], shelf: [], settings: {} }));
}

export async function exportBackup(): Promise<void> {
  const stored = await Promise.all((await listSaves()).map(({ id }) => readSave(id)));
  const games = stored.flatMap((each) => each?.save ?? []);
  const shelf = await (await database()).getAll('shelf');
  await handOut(fileOf('Tableside backup', { games, shelf, settings: storedSettings() }));
}
