/** The canvas library crashes on some damaged files instead of failing, so pictures are decoded in processes of their own. */
import { type ChildProcess, fork } from 'node:child_process';
import { DAMAGED } from '../photos/header.ts';
import type { StoredPhoto } from '../photos/stored.ts';
import { Refusal } from '../rules/core/refusal.ts';

type Prepare = (file: Uint8Array, hash: string | undefined, lane: number) => Promise<StoredPhoto>;

/** The processes last only as long as the work, which returns their memory. */
export async function withPreparers<Result>(work: (prepare: Prepare) => Promise<Result>): Promise<Result> {
  const lanes = new Map<number, ChildProcess>();
  function processFor(lane: number): ChildProcess {
    const started =
      lanes.get(lane) ?? fork(new URL('./preparer.js', import.meta.url), { serialization: 'advanced', execArgv: [] });
    lanes.set(lane, started);
    return started;
  }

  const prepare: Prepare = (file, hash, lane) =>
    new Promise((resolve, reject) => {
      const child = processFor(lane);
      function crashed(code: number | null): void {
        lanes.delete(lane);
        // Node exits with 1 on an error of our own, which is no fault of the file's.
        reject(code === 1 ? new Error('The picture reader stopped.') : new Refusal(DAMAGED));
      }
      child.once('exit', crashed).once('message', (reply: StoredPhoto | string) => {
        child.off('exit', crashed);
        if (typeof reply === 'string') reject(new Refusal(reply));
        else resolve(reply);
      });
      child.send({ file, hash }, (error) => error && reject(error));
    });

  try {
    return await work(prepare);
  } finally {
    for (const child of lanes.values()) child.kill();
  }
}
