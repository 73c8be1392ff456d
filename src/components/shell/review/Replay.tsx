import { useSignal } from '@preact/signals';
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { replayOf } from '../../../platform/open-game.ts';
import { at } from '../../../rules/core/lists.ts';
import { Scene, type StageProps } from '../Stage.tsx';
import styles from './Replay.module.css';

/** Steps through a game on its own screen. A step is one move and all that followed by itself. */
export default function Replay(stage: StageProps): JSX.Element {
  const { session } = stage;
  const { entries } = session.record;
  const stops = useMemo(
    () => [...entries.flatMap(({ by }, index) => (by === 'app' ? [] : [index])), entries.length],
    [session],
  );
  const step = useSignal(0);
  const last = stops.length - 1;
  const shown = useMemo(() => replayOf(session, at(stops, step.value)), [step.value]);
  const end = useMemo(() => replayOf(session, entries.length) ?? session, [session]);
  const move = step.value > 0 ? at(entries, at(stops, step.value - 1)) : undefined;
  const goTo = (target: number): void => {
    step.value = target;
  };

  return (
    <Scene {...stage} session={shown ?? end} hidesHands={false}>
      <nav class={`${styles.replay} row`} aria-label="Replay">
        <button
          type="button"
          class="button"
          aria-label="Previous move"
          disabled={step.value === 0}
          onClick={() => goTo(step.value - 1)}
        >
          <ChevronLeft />
        </button>
        <div class="grow">
          <p class="small clipped">
            {shown ? (
              <>
                <span class="muted">
                  {step.value} of {last}
                </span>{' '}
                {move?.label ?? 'The start'}
              </>
            ) : (
              'Played under older rules: showing the end.'
            )}
          </p>
          <input
            type="range"
            aria-label="Move"
            min={0}
            max={last}
            value={step.value}
            onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
          />
        </div>
        <button
          type="button"
          class="button primary"
          aria-label="Next move"
          disabled={step.value === last}
          onClick={() => goTo(step.value + 1)}
        >
          <ChevronRight />
        </button>
      </nav>
    </Scene>
  );
}
