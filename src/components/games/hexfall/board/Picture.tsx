import type { ComponentChildren, JSX } from 'preact';
import type { Siege } from '../../../../rules/hexfall/engine/state.ts';
import styles from './Board.module.css';
import { Figures } from './Figures.tsx';
import { Ground, Markers } from './Ground.tsx';
import { type Layout, layOut } from './geometry.ts';

interface Props {
  siege: Siege;
  label: string;
  overlay?(layout: Layout): ComponentChildren;
}

/** A board to look at, not to play on. */
export function Picture({ siege, label, overlay }: Props): JSX.Element {
  const layout = layOut(siege.board.tiles);
  return (
    <svg class={styles.picture} viewBox={layout.viewBox} role="img" aria-label={label}>
      <Ground siege={siege} layout={layout} />
      <Figures siege={siege} layout={layout} />
      <Markers siege={siege} layout={layout} />
      {overlay?.(layout)}
    </svg>
  );
}
