import { wrap } from 'comlink';
import type { BotService } from './bots.worker.ts';
import { type Ask, failureOf, StandingWorker } from './workers.ts';

function startWorker(): Worker {
  return new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' });
}

const NAME = 'The bots';

const thinking = new StandingWorker<BotService>(startWorker, NAME);
let thinkingOf: string | undefined;

/** Asks the one worker in which this page's bots and hints think. */
export const askBots = thinking.ask;

/** The same, with a fresh worker for each game. */
export function askBotsIn(saveId: string): Ask<BotService> {
  if (saveId !== thinkingOf) thinking.renew();
  thinkingOf = saveId;
  return askBots;
}

/** Gives some work a worker of its own, which lasts until the signal. That rejects the work with an `AbortError`. */
export function workerUntil(signal: AbortSignal): Ask<BotService> {
  signal.throwIfAborted();
  const worker = startWorker();
  signal.addEventListener('abort', () => worker.terminate());
  const aborted = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  const failure = Promise.race([aborted, failureOf(worker, NAME)]);
  const service = wrap<BotService>(worker);
  return (ask) => Promise.race([ask(service), failure]);
}
