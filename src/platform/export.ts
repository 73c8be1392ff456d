import { FORMAT_VERSION, type Save } from '../rules/core/save.ts';
import { today } from './ids.ts';
import { fileName, handOut } from './share.ts';

export async function exportGame(save: Save): Promise<void> {
  const archive = { format: 'tableside', version: FORMAT_VERSION, games: [save], shelf: [], settings: {} };
  const name = fileName(`${save.name || save.game} ${today()}`, 'json');
  await handOut(new File([JSON.stringify(archive)], name, { type: 'application/json' }));
}
