import { proxy, type Remote, wrap } from 'comlink';
import type { Report } from '../bots/core/simulate.ts';
import type { BotService, Study } from './bots.worker.ts';
import { failureOf } from './workers.ts';

export type { Study };

function startWorker(): Worker {
  return new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' });
}

const NAME = 'The bots';

let thinking: { readonly service: Remote<BotService>; readonly failure: Promise<never> } | undefined;

/** Asks the one worker in which this page's bots and hints think. One that has failed is started afresh next time. */
export function askBots<Answer>(ask: (service: Remote<BotService>) => Promise<Answer>): Promise<Answer> {
  if (!thinking) {
    const worker = startWorker();
    thinking = { service: wrap<BotService>(worker), failure: failureOf(worker, NAME) };
    thinking.failure.catch(() => {
      worker.terminate();
      thinking = undefined;
    });
  }
  return Promise.race([ask(thinking.service), thinking.failure]);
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
    return await Promise.race([
      wrap<BotService>(worker).simulate(study, proxy(onProgress)),
      aborted,
      failureOf(worker, NAME),
    ]);
  } finally {
    worker.terminate();
  }
}
