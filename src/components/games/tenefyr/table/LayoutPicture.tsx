import type { JSX } from 'preact';
import { range } from '../../../../rules/core/lists.ts';
import {
  DUNGEONS,
  DUNGEONS_PER_LEVEL,
  dungeonName,
  ENEMIES,
  levelOf,
} from '../../../../rules/tenefyr/engine/expedition.ts';
import { PlacedArt } from '../../../ui/Art.tsx';
import { CHEST } from '../shared/parts.tsx';
import styles from './Table.module.css';

const CELL = { width: 68, height: 60 };

/** The ten dungeons as they lie on the table. */
export function LayoutPicture(): JSX.Element {
  return (
    <svg
      class={styles.layout}
      viewBox="0 0 340 120"
      role="img"
      aria-label="Five columns, one for each level. Each has two piles of four cards, A above B, with a reward beside each."
    >
      {range(DUNGEONS).map((site) => (
        <g
          key={site}
          transform={`translate(${(levelOf(site) - 1) * CELL.width} ${(site % DUNGEONS_PER_LEVEL) * CELL.height})`}
        >
          {range(ENEMIES).map((card) => (
            <rect key={card} x={8 - 2 * card} y={9 - 2 * card} width="33" height="46" rx="4" />
          ))}
          <text x="18.5" y="32">
            {dungeonName(site)}
          </text>
          <PlacedArt class={styles.reward} set="tenefyr" name={CHEST} x={43} y={20} size={20} />
        </g>
      ))}
    </svg>
  );
}
