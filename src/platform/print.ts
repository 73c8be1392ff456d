import { proxy, wrap } from 'comlink';
import type { OnProgress } from '../print/core/pdf.ts';
import type { Job, Print } from './print.worker.ts';

export type { Job };

/** Makes a file in a worker of its own. Aborting ends the worker and rejects with an `AbortError`. */
export async function printInWorker(
  job: Job,
  name: string,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<File> {
  const worker = new Worker(new URL('./print.worker.ts', import.meta.url), { type: 'module' });
  const stopped = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', () => reject(new Error('The file maker could not be loaded.')));
  });
  try {
    const made = await Promise.race([wrap<Print>(worker)(job, proxy(onProgress)), stopped]);
    return new File([made], name, { type: name.endsWith('.zip') ? 'application/zip' : 'application/pdf' });
  } finally {
    worker.terminate();
  }
}
