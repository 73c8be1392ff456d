import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { at, range } from '../../../../rules/core/lists.ts';
import { type Content, MARKER_ICONS, type Terrain } from '../../../../rules/hexfall/engine/content.ts';
import { shardsOn, villageOn } from '../../../../rules/hexfall/engine/figures.ts';
import type { Siege } from '../../../../rules/hexfall/engine/state.ts';
import { isSpent, tileLetter, tileName } from '../../../../rules/hexfall/text/names.ts';
import { PlacedArt } from '../../../ui/Art.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { memo } from '../../../ui/memo.tsx';
import styles from './Board.module.css';
import { type Layout, type Point, translate } from './geometry.ts';
import SCENERY from './scenery.svg?url';
import { stacksOn } from './stacks.ts';

const TilePhoto = lazily(() => import('./TilePhoto.tsx'));

/** Views of the scenery. Each is drawn within the circle that fits a hex, whichever way the board is turned. */
const PLAINS = ['pines', 'hills', 'meadow', 'pines', 'pond'];
const REMAINS: Partial<Record<Terrain, string>> = {
  portal: 'sealed-portal',
  village: 'burnt-village',
  temple: 'fallen-temple',
};

interface IconProps {
  name: string;
  size: number;
  x?: number;
  y?: number;
  class?: string;
}

/** A picture centred on a point of a drawing. */
export function Icon({ name, size, x = 0, y = 0, class: look }: IconProps): JSX.Element {
  return <PlacedArt class={look} set="hexfall" name={name} x={x - size / 2} y={y - size / 2} size={size} />;
}

interface FaceProps {
  layout: Layout;
  index: number;
  terrain: Terrain;
  /** Sealed or destroyed. */
  isSpent?: boolean;
  /** Its scenery fades behind the figures. */
  isHeld?: boolean;
  design?: Content['design'];
}

export const TileFace = memo(({ layout, index, terrain, isSpent, isHeld, design }: FaceProps): JSX.Element => {
  const scenery = terrain === 'plain' ? PLAINS[index % PLAINS.length] : isSpent ? REMAINS[terrain] : terrain;
  return (
    <g class={styles.tile} data-terrain={isSpent ? 'spent' : terrain} transform={translate(at(layout.centres, index))}>
      <polygon points={layout.outline} />
      <g data-place={`tile ${index}`}>
        <polygon points={layout.outline} />
        <image href={`${SCENERY}#${scenery}`} x={-48} y={-48} width={96} height={96} opacity={isHeld ? 0.4 : 1} />
        {design && !isSpent && <TilePhoto design={design} terrain={terrain} index={index} outline={layout.outline} />}
      </g>
    </g>
  );
});

interface Props {
  siege: Siege;
  layout: Layout;
}

export function Ground({ siege, layout }: Props): JSX.Element {
  return (
    <g>
      {siege.board.tiles.map(({ terrain }, tile) => (
        <TileFace
          key={tile}
          layout={layout}
          index={tile}
          terrain={terrain}
          isSpent={isSpent(siege, tile)}
          isHeld={stacksOn(siege.state, tile).length > 0}
          design={siege.content.design}
        />
      ))}
    </g>
  );
}

/** Tiles whose names go at their feet, out of an arrow's way. */
export const loweredNames = signal<readonly number[]>([]);

/** Names, hearts and shards. They are drawn over the figures, so that no crowd hides them. */
export function Markers({ siege: { state, board, content }, layout }: Props): JSX.Element {
  return (
    <g>
      {layout.centres.map((centre, tile) => {
        const health = villageOn(state, tile)?.health;
        const isPlain = at(board.tiles, tile).terrain === 'plain';
        // A plain's letter serves only to find the printed tile.
        const isNamed = !isPlain || state.options.mode === 'table';
        return (
          <TileMarkers
            key={tile}
            centre={centre}
            name={isNamed ? (isPlain || health ? tileLetter : tileName)(board, tile) : ''}
            isLowered={!health && loweredNames.value.includes(tile)}
            health={health}
            full={content.villageHealth}
            shards={shardsOn(state, tile)}
          />
        );
      })}
    </g>
  );
}

interface MarkerProps {
  centre: Point;
  name: string;
  isLowered: boolean;
  /** A standing village's. */
  health: number | undefined;
  full: number;
  shards: number;
}

const TileMarkers = memo(({ centre, name, isLowered, health, full, shards }: MarkerProps): JSX.Element => {
  const spacing = Math.min(12, 38 / full);
  return (
    <g class={styles.markers} transform={translate({ x: centre.x, y: centre.y - 33 })}>
      <text x={health ? -19 : 0} y={isLowered ? 70 : 4.5}>
        {name}
      </text>
      {health &&
        range(full).map((heart) => (
          <Icon
            key={heart}
            name={MARKER_ICONS.health}
            size={spacing}
            x={7 + (heart - (full - 1) / 2) * spacing}
            class={heart < health ? styles.heart : undefined}
          />
        ))}
      {range(shards).map((shard) => (
        <polygon
          key={shard}
          points="0,-11 7,-3 0,10 -7,-3"
          transform={translate({ x: 29 + 4 * shard, y: 17 + 7 * shard })}
        />
      ))}
    </g>
  );
});
