/** A summary of format 1 does not say who played, so it is worked out again, once. The game itself is left as it is. */
import { type SaveHead, summarise } from '../rules/core/save.ts';
import { type GameId, loadDefinition } from '../rules/games.ts';
import { migrate } from '../transfer/migrate.ts';
import { SAVE_MIGRATIONS } from '../transfer/migrations.ts';
import { transact } from './database.ts';
import { readSave } from './saves.ts';

export async function summariseAgain(heads: readonly SaveHead[]): Promise<void> {
  // A damaged game keeps its old summary, and says what is wrong when it is opened.
  for (const { id } of heads) await summariseOne(id).catch(() => {});
}

async function summariseOne(id: string): Promise<void> {
  const stored = await readSave(id);
  if (!stored) return;
  const save = migrate(stored, SAVE_MIGRATIONS);
  const summary = summarise((await loadDefinition(save.game as GameId))[save.mode].create(save.content), save);
  const transaction = await transact(['heads'], 'readwrite');
  const heads = transaction.objectStore('heads');
  const head = await heads.get(id);
  await Promise.all([head?.version === stored.version && heads.put({ ...head, summary }, id), transaction.done]);
}
