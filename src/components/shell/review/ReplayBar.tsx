import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { isolated } from '../../../rules/core/words.ts';
import { useSession } from '../context.ts';
import styles from './ReplayBar.module.css';

/** Steps through a game on its own screen. */
export default function ReplayBar(): JSX.Element | null {
  const session = useSession();
  if (!session.replay) return null;
  const { step, lastStep, label = 'The start', hasJumped } = session.replay;
  return (
    <nav class={`${styles.replay} row`} aria-label="Replay">
      <button
        type="button"
        class="button"
        aria-label="Previous move"
        disabled={step === 0}
        onClick={() => session.seek(step - 1)}
      >
        <ChevronLeft />
      </button>
      <div class="grow">
        <p class="small clipped">
          <span class="muted">
            {step} of {lastStep}
          </span>{' '}
          {hasJumped ? 'Skips older rules’ moves' : isolated(label)}
        </p>
        <input
          type="range"
          aria-label="Move"
          min={0}
          max={lastStep}
          value={step}
          onInput={({ currentTarget }) => session.seek(currentTarget.valueAsNumber)}
        />
      </div>
      <button
        type="button"
        class="button primary"
        aria-label="Next move"
        disabled={step === lastStep}
        onClick={() => session.seek(step + 1)}
      >
        <ChevronRight />
      </button>
    </nav>
  );
}
