import { proxy, type Remote, wrap } from 'comlink';
import type { Report } from '../bots/core/simulate.ts';
import type { BotService, Study } from './bots.worker.ts';

export type { Study };

function startWorker(): Worker {
  return new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' });
}

let thinking: Remote<BotService> | undefined;

/** The one worker in which this page's bots and hints think. */
export function bots(): Remote<BotService> {
  thinking ??= wrap<BotService>(startWorker());
  return thinking;
}

/** Plays many games in a worker of their own. Aborting ends the worker and rejects with an `AbortError`. */
export async function simulateInWorker(
  study: Study,
  onProgress: (report: Report) => void,
  signal: AbortSignal,
): Promise<Report> {
  signal.throwIfAborted();
  const worker = startWorker();
  const aborted = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  try {
    return await Promise.race([wrap<BotService>(worker).simulate(study, proxy(onProgress)), aborted]);
  } finally {
    worker.terminate();
  }
}
