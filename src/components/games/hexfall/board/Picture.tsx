import type { JSX } from 'preact';
import type { Cue, Siege } from '../../../../rules/hexfall/engine/state.ts';
import styles from './Board.module.css';
import { Arrows } from './Cues.tsx';
import { Figures } from './Figures.tsx';
import { Ground, Markers } from './Ground.tsx';
import { layOut } from './geometry.ts';

interface Props {
  siege: Siege;
  label: string;
  cues?: readonly Cue[];
}

/** A board to look at, not to play on. */
export function Picture({ siege, label, cues = [] }: Props): JSX.Element {
  const layout = layOut(siege.board.tiles);
  return (
    <svg class={styles.picture} viewBox={layout.viewBox} role="img" aria-label={label}>
      <Ground siege={siege} layout={layout} />
      <Arrows cues={cues} layout={layout} />
      <Figures siege={siege} layout={layout} />
      <Markers siege={siege} layout={layout} />
    </svg>
  );
}
