import type { JSX } from 'preact';
import type { Event } from '../../../../rules/hexfall/engine/events.ts';
import type { Siege } from '../../../../rules/hexfall/engine/state.ts';
import styles from './Board.module.css';
import { Figures } from './Figures.tsx';
import { Ground, Markers } from './Ground.tsx';
import { layOut } from './geometry.ts';
import { Arrows } from './Traces.tsx';

interface Props {
  siege: Siege;
  label: string;
  events?: readonly Event[];
}

/** A board to look at, not to play on. */
export function Picture({ siege, label, events = [] }: Props): JSX.Element {
  const layout = layOut(siege.board.tiles);
  return (
    <svg class={styles.picture} viewBox={layout.viewBox} role="img" aria-label={label}>
      <Ground siege={siege} layout={layout} />
      <Arrows events={events} layout={layout} />
      <Figures siege={siege} layout={layout} />
      <Markers siege={siege} layout={layout} />
    </svg>
  );
}
