/** Rejects if a worker's script cannot be loaded or run. A call to it would otherwise wait for ever. */
export function failureOf(worker: Worker, name: string): Promise<never> {
  return new Promise((_, reject) => {
    worker.addEventListener('error', () => reject(new Error(`${name} could not be loaded.`)));
  });
}
