import type { JSX } from 'preact';

/** A small button under the board: a picture over a word. */
export function Tool({ name, children, ...rest }: { name: string } & JSX.IntrinsicElements['button']): JSX.Element {
  return (
    <button type="button" class="button undo" {...rest}>
      {children}
      <small>{name}</small>
    </button>
  );
}
