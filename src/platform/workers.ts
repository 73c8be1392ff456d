import { type Remote, wrap } from 'comlink';

/** Rejects if a worker's script cannot be loaded or run. A call to it would otherwise wait for ever. */
export function failureOf(worker: Worker, name: string): Promise<never> {
  return new Promise((_, reject) => {
    worker.addEventListener('error', () => reject(new Error(`${name} could not be loaded.`)));
  });
}

export type Ask<Service> = <Answer>(question: (service: Remote<Service>) => Promise<Answer>) => Promise<Answer>;

/** A worker that a page keeps. One that has failed is started afresh when it is next asked. */
export class StandingWorker<Service> {
  private current?: { readonly worker: Worker; readonly service: Remote<Service>; readonly failure: Promise<never> };
  private readonly answers = new Set<Promise<unknown>>();

  constructor(
    private readonly create: () => Worker,
    private readonly name: string,
  ) {}

  start(): NonNullable<typeof this.current> {
    if (this.current) return this.current;
    const worker = this.create();
    const failure = failureOf(worker, this.name);
    failure.catch(() => this.current?.worker === worker && this.renew());
    this.current = { worker, service: wrap<Service>(worker), failure };
    return this.current;
  }

  readonly ask: Ask<Service> = async (question) => {
    const { service, failure } = this.start();
    const answer = Promise.race([question(service), failure]);
    this.answers.add(answer);
    return await answer.finally(() => this.answers.delete(answer));
  };

  /** Ends it once it has answered, and leaves later questions to a new one. A worker's heap never shrinks by itself. */
  renew(): void {
    const worker = this.current?.worker;
    this.current = undefined;
    void Promise.allSettled(this.answers).then(() => worker?.terminate());
  }
}
