/** The games on this device, for asking who played them. */
import { FORMAT_VERSION, type SaveHead } from '../rules/core/save.ts';
import { enrol } from './people.ts';
import { listSaves } from './saves.ts';

/** The latest first. Everyone in them joins the roster. */
export async function listPlays(): Promise<SaveHead[]> {
  const stored = await listSaves();
  const unbilled = stored.filter(({ version, summary }) => version < FORMAT_VERSION && !summary?.people);
  if (unbilled.length > 0) await (await import('./old-summaries.ts')).summariseAgain(unbilled);
  const heads = unbilled.length > 0 ? await listSaves() : stored;
  for (const { summary, startedAt } of heads.toReversed()) enrol(summary?.people ?? [], startedAt);
  return heads;
}
