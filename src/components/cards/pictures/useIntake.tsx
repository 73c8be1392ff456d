import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Keeper, Pacing } from '../../../photos/intake.ts';
import { withKeeper } from '../../../platform/photo-intake.ts';

interface Intake {
  readonly isBusy: boolean;
  /** How far it has got, with a way to stop, or why it failed. */
  readonly status: JSX.Element;
  run(work: (keep: Keeper, pacing: Pacing) => Promise<unknown>): Promise<void>;
}

/** Long work on picture files, one piece at a time. */
export function useIntake(): Intake {
  const running = useSignal<{ done: number; total: number; stopper: AbortController } | undefined>(undefined);
  const failure = useSignal('');
  useEffect(() => () => running.peek()?.stopper.abort(), []);

  async function run(work: (keep: Keeper, pacing: Pacing) => Promise<unknown>): Promise<void> {
    if (running.peek()) return;
    const stopper = new AbortController();
    const onProgress = (done: number, total: number): void => {
      running.value = { done, total, stopper };
    };
    failure.value = '';
    onProgress(0, 0);
    await withKeeper((keep) => work(keep, { onProgress, signal: stopper.signal })).catch((error: Error) => {
      if (!stopper.signal.aborted) failure.value = `Nothing was changed. ${error.message}`;
    });
    running.value = undefined;
  }

  const { done, total, stopper } = running.value ?? {};
  const status = (
    <>
      {stopper && (
        <div class="row">
          <label class="grow small">
            {total ? `Reading picture ${done} of ${total}…` : 'Reading…'}
            <progress value={done} max={total || 1} />
          </label>
          <button type="button" class="button" onClick={() => stopper.abort()}>
            Stop
          </button>
        </div>
      )}
      {failure.value && (
        <p class="error small" role="alert">
          {failure.value}
        </p>
      )}
    </>
  );
  return { isBusy: stopper !== undefined, status, run };
}
