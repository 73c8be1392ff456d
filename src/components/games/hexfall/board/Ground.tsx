import type { JSX } from 'preact';
import { at, range } from '../../../../rules/core/lists.ts';
import { MARKER_ICONS, TERRAIN, type Terrain } from '../../../../rules/hexfall/engine/content.ts';
import { heroesOn, monstersOn, shardsOn, villageOn } from '../../../../rules/hexfall/engine/figures.ts';
import type { Siege } from '../../../../rules/hexfall/engine/state.ts';
import { isSpent, tileLetter } from '../../../../rules/hexfall/text/names.ts';
import { PlacedArt } from '../../../ui/Art.tsx';
import { memo } from '../../../ui/memo.tsx';
import styles from './Board.module.css';
import { type Layout, type Point, translate } from './geometry.ts';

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
  isCovered?: boolean;
  letter?: string;
}

export const TileFace = memo(({ layout, index, terrain, isSpent, isCovered, letter }: FaceProps): JSX.Element => {
  const icon = isSpent && terrain !== 'portal' ? 'broken-wall' : TERRAIN[terrain].icon;
  return (
    <g class={styles.tile} data-terrain={isSpent ? 'spent' : terrain} transform={translate(at(layout.centres, index))}>
      <polygon points={layout.outline} />
      <Icon
        name={icon}
        size={terrain === 'plain' ? 30 : 46}
        y={-2}
        class={`${styles.emblem} ${isCovered ? styles.covered : ''}`}
      />
      {isSpent && terrain === 'portal' && <path class={styles.seal} d="M-20-22 20 18M20-22-20 18" />}
      {letter && (
        <text class={styles.letter} y={-27}>
          {letter}
        </text>
      )}
    </g>
  );
});

interface Props {
  siege: Siege;
  layout: Layout;
}

/** The tiles of a game, with their letters. */
export function Ground({ siege, layout }: Props): JSX.Element {
  const { state, board } = siege;
  return (
    <>
      {board.tiles.map(({ terrain }, tile) => (
        <TileFace
          key={tile}
          layout={layout}
          index={tile}
          terrain={terrain}
          isSpent={isSpent(siege, tile)}
          isCovered={heroesOn(state, tile).length + monstersOn(state, tile).length > 0}
          letter={tileLetter(board, tile)}
        />
      ))}
    </>
  );
}

/** Hearts and shards. They are drawn over the figures, so that no crowd hides them. */
export function Markers({ siege: { state, content }, layout }: Props): JSX.Element {
  return (
    <>
      {layout.centres.map((centre, tile) => {
        const [health, shards] = [villageOn(state, tile)?.health, shardsOn(state, tile)];
        if (!health && shards === 0) return null;
        return <TileMarkers key={tile} centre={centre} health={health} full={content.villageHealth} shards={shards} />;
      })}
    </>
  );
}

interface MarkerProps {
  centre: Point;
  /** A standing village's. */
  health: number | undefined;
  full: number;
  shards: number;
}

const TileMarkers = memo(({ centre, health, full, shards }: MarkerProps): JSX.Element => {
  const spacing = Math.min(15, 45 / full);
  return (
    <g transform={translate(centre)}>
      {health && <rect class={styles.plinth} x={-25} y={27} width={50} height={16} rx={8} />}
      {health &&
        range(full).map((heart) => (
          <Icon
            key={heart}
            name={MARKER_ICONS.health}
            size={spacing}
            x={(heart - (full - 1) / 2) * spacing}
            y={35}
            class={heart < health ? styles.heart : styles.lostHeart}
          />
        ))}
      {range(shards).map((shard) => (
        <path
          key={shard}
          class={styles.shard}
          d="M0-10 7 0 0 10-7 0Z"
          transform={translate(health ? { x: 40, y: shard * 8 } : { x: (shard - (shards - 1) / 2) * 15, y: 31 })}
        />
      ))}
    </g>
  );
});
