/** Picture files on their way into storage. Workers decode and scale them, so the page stays free. */
import { type Remote, transfer, wrap } from 'comlink';
import type { Keeper } from '../photos/intake.ts';
import { memoised } from '../print/core/memoised.ts';
import { Refusal } from '../rules/core/refusal.ts';
import { askToPersist } from './database.ts';
import { noteStored } from './photo-addresses.ts';
import type { Store } from './photos.worker.ts';
import { failureOf } from './workers.ts';

/** The workers last only as long as the work, which returns their memory. */
export async function withKeeper<Result>(work: (keep: Keeper) => Promise<Result>): Promise<Result> {
  const workers: Worker[] = [];
  const laneOf = memoised((_: number): { store: Remote<Store>; failure: Promise<never> } => {
    const worker = new Worker(new URL('./photos.worker.ts', import.meta.url), { type: 'module' });
    workers.push(worker);
    return { store: wrap<Store>(worker), failure: failureOf(worker, 'The picture reader') };
  });
  try {
    return await work(async (file, hash, lane) => {
      const { store, failure } = laneOf(lane);
      const kept = await Promise.race([store(transfer(file, [file.buffer]), hash), failure]);
      if (typeof kept === 'string') throw new Refusal(kept);
      noteStored(kept.hash);
      return kept;
    });
  } finally {
    for (const worker of workers) worker.terminate();
    void askToPersist();
  }
}
