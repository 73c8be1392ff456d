import type { ButtonHTMLAttributes, JSX } from 'preact';
import { Portrait } from './Portrait.tsx';

/** A person to tap, among `.chips`. */
export function PersonChip({ name, children, ...rest }: { name: string } & ButtonHTMLAttributes): JSX.Element {
  return (
    <button type="button" class="button" {...rest}>
      <Portrait name={name} /> <span class="clipped">{name || 'Nobody'}</span> {children}
    </button>
  );
}
