import type { JSX } from 'preact';

export interface Setting {
  readonly land: 'cave' | 'city' | 'wilds';
  /** A CSS colour for its light. */
  readonly colour: string;
}

/** `Frame` draws the `sky`. A screen puts the `land` in its own grid. */
export function Scenery({ part, land, colour }: Setting & { part: 'sky' | 'land' }): JSX.Element {
  return <div class={part} data-land={land} style={{ '--sky': colour }} />;
}
