import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { coaching, tipsSeen } from '../../platform/preferences.ts';
import { useSession } from './context.ts';
import { Why } from './Why.tsx';

interface Props {
  /** The kind of decision. Its tip is shown until it is dismissed or the decision is made. */
  topic: string;
  rule: string;
  /** Floats near the bottom, where the top of the screen is what it is about. */
  low?: boolean;
  /** Takes room where it is drawn, and so covers nothing. */
  inFlow?: boolean;
  children: ComponentChildren;
}

/** Explains a kind of decision the first time it comes up. Draw one at a time. */
export function Coach({ topic, rule, low, inFlow, children }: Props): JSX.Element | null {
  const session = useSession();
  const id = `${session.game}/${topic}`;
  const isShown = coaching.value && !session.isReadOnly && !tipsSeen.value.includes(id);
  function dismiss(): void {
    if (!tipsSeen.value.includes(id)) tipsSeen.value = [...tipsSeen.value, id];
  }
  useEffect(() => (isShown ? dismiss : undefined), [id, isShown]);
  if (!isShown) return null;

  return (
    <div
      role="note"
      key={id}
      class={`panel coach rises ${low ? 'floating low' : inFlow ? '' : 'floating'}`}
      aria-label="Tip"
    >
      <p class="small">
        {children} <Why rule={rule} />
      </p>
      <div class="row wrap">
        <button
          type="button"
          class="button quiet small"
          onClick={() => {
            coaching.value = false;
          }}
        >
          No more tips
        </button>
        <button type="button" class="button quiet" onClick={dismiss}>
          Got it
        </button>
      </div>
    </div>
  );
}
