import { type Inputs, useLayoutEffect } from 'preact/hooks';

/** For scrolling: as early as a layout effect to the eye, but the layout it needs is the frame's own, not the move's. */
export function useBeforePaint(effect: () => void, inputs: Inputs): void {
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(effect);
    return () => cancelAnimationFrame(frame);
  }, inputs);
}
