import { proxy, wrap } from 'comlink';
import type { OnProgress } from '../print/core/pdf.ts';
import type { Job, Print } from './print.worker.ts';

export type { Job };

/** Makes a PDF in a worker of its own. Aborting ends the worker and rejects with an `AbortError`. */
export async function printInWorker(
  job: Job,
  name: string,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<File> {
  const worker = new Worker(new URL('./print.worker.ts', import.meta.url), { type: 'module' });
  const stopped = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', () => reject(new Error('The PDF maker could not be loaded.')));
  });
  try {
    const bytes = await Promise.race([wrap<Print>(worker)(job, proxy(onProgress)), stopped]);
    return new File([bytes as Uint8Array<ArrayBuffer>], name, { type: 'application/pdf' });
  } finally {
    worker.terminate();
  }
}
