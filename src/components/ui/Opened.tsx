import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

interface Props<Subject> {
  /** What is open, or `undefined`. */
  on: Signal<Subject | undefined>;
  children(subject: Subject, close: () => void): ComponentChildren;
}

/** Draws a sheet while it is open. Only this reads the signal, so the screen behind is not drawn again. */
export function Opened<Subject>({ on, children }: Props<Subject>): ComponentChildren {
  const close = (): void => {
    on.value = undefined;
  };
  return on.value === undefined ? null : children(on.value, close);
}
