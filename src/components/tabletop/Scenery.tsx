import type { JSX } from 'preact';

export interface Setting {
  readonly land: 'city' | 'wilds';
  /** A CSS colour for its light. */
  readonly colour: string;
}

/** `Frame` draws the `sky`. A screen puts the `land` in its own grid. */
export function Scenery({ part, land, colour }: Setting & { part: 'sky' | 'land' }): JSX.Element {
  return <div class={part} data-land={land} style={{ '--sky': colour }} />;
}

export interface Lair {
  readonly place: 'hall' | 'cavern';
  /** A CSS colour for the light from its depths. */
  readonly colour: string;
}

/** A place underground, which fills the room that a screen gives it. */
export function Underground({ place, colour }: Lair): JSX.Element {
  return <div class="lair" data-lair={place} style={{ '--light': colour }} />;
}
