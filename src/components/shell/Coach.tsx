import { Check } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { coaching, tipsSeen } from '../../platform/preferences.ts';
import { useShell } from './context.ts';
import type { Places } from './director/cues.ts';
import { placeNamed } from './director/places.ts';
import { Why } from './Why.tsx';

interface Props {
  /** The kind of decision. Its tip is shown until it is dismissed or the decision is made. */
  topic: string;
  rule: string;
  /** What it is about, which is ringed while it shows. */
  pointsAt?: Places;
  children: ComponentChildren;
}

/** Explains a kind of decision the first time it comes up. It takes room where it is drawn, and so covers nothing. */
export function Coach({ topic, rule, pointsAt = [], children }: Props): JSX.Element | null {
  const { session, teacher } = useShell();
  const id = `${session.game}/${topic}`;
  const isShown = coaching.value && !teacher && !session.isReadOnly && !tipsSeen.value.includes(id);
  function dismiss(): void {
    if (!tipsSeen.value.includes(id)) tipsSeen.value = [...tipsSeen.value, id];
  }
  useEffect(() => (isShown ? dismiss : undefined), [id, isShown]);
  useEffect(() => {
    const subject = isShown ? placeNamed(pointsAt) : undefined;
    subject?.setAttribute('data-pointed', '');
    return () => subject?.removeAttribute('data-pointed');
  });
  if (!isShown) return null;

  return (
    <div role="note" key={id} class="coach row rises" aria-label="Tip">
      <p class="grow">
        {children} <Why rule={rule} />
      </p>
      <button type="button" class="button quiet" aria-label="Got it" onClick={dismiss}>
        <Check size={22} />
      </button>
    </div>
  );
}
