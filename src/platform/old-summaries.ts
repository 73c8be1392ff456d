/** A summary of format 1 does not say who played, so it is worked out again, once. The game itself is left as it is. */
import type { SaveHead } from '../rules/core/save.ts';
import { announceChange } from './changes.ts';
import { transact } from './database.ts';
import { loadSave } from './saves.ts';

/** A page waits for this many, and hears of the rest as they are done. */
const AT_A_TIME = 8;

const attempts = new Map<string, Promise<void>>();

export async function summariseAgain(heads: readonly SaveHead[]): Promise<void> {
  const untried = heads.filter(({ id }) => !attempts.has(id));
  // A damaged game keeps its old summary, and says what is wrong when it is opened.
  for (const head of untried.slice(0, AT_A_TIME))
    attempts.set(
      head.id,
      summariseOne(head).catch(() => {}),
    );
  await Promise.all(attempts.values());
  if (untried.length > AT_A_TIME) setTimeout(announceChange, 100);
}

async function summariseOne({ id, version }: SaveHead): Promise<void> {
  const save = await loadSave(id);
  const transaction = await transact(['heads'], 'readwrite');
  const heads = transaction.objectStore('heads');
  const head = await heads.get(id);
  if (save && head?.version === version)
    await Promise.all([heads.put({ ...head, summary: save.summary }, id), transaction.done]);
}
