/** What events leave on the board. */
import type { JSX } from 'preact';
import { at, sumBy, unique } from '../../../../rules/core/lists.ts';
import { signed } from '../../../../rules/core/words.ts';
import type { TileId } from '../../../../rules/hexfall/board/board.ts';
import type { Event } from '../../../../rules/hexfall/engine/events.ts';
import styles from './Board.module.css';
import { type Layout, type Point, translate } from './geometry.ts';

interface Props {
  events: readonly Event[];
  layout: Layout;
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Monsters' paths. Each stops short of the figure at its end. */
export function Arrows({ events, layout }: Props): JSX.Element {
  const walks = events.flatMap((event) => (event.type === 'advanced' && event.path.length > 1 ? [event.path] : []));
  const paths = new Map(walks.map((path) => [path.join(), path]));
  return (
    <>
      {[...paths].map(([key, path]) => {
        const points = path.map((tile) => at(layout.centres, tile));
        const [from, to] = [at(points, -2), at(points, -1)];
        const neck = between(from, to, 0.44);
        const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
        return (
          <g key={key} class={styles.arrow}>
            <polyline points={[...points.slice(0, -1), neck].map(({ x, y }) => `${x},${y}`).join(' ')} />
            <path d="M-3-11 16 0-3 11Z" transform={`${translate(neck)} rotate(${degrees})`} />
          </g>
        );
      })}
    </>
  );
}

/** A blow that does no harm is a change of 0. */
function changeOf(event: Event): { readonly tile: TileId; readonly amount: number } | undefined {
  switch (event.type) {
    case 'hero-attacked':
    case 'struck':
      return { tile: event.tile, amount: -event.damage };
    case 'monster-attacked':
    case 'seal-failed':
      return { tile: event.tile, amount: -event.taken };
    case 'healed':
    case 'village-damaged':
    case 'village-destroyed':
      return { tile: event.tile, amount: event.to - event.from };
    default:
      return undefined;
  }
}

/** Health lost and gained, floating off each tile. */
export function Floats({ events, layout }: Props): JSX.Element {
  const changes = events.flatMap((event) => changeOf(event) ?? []);
  return (
    <>
      {unique(changes.map(({ tile }) => tile)).map((tile) => {
        const total = sumBy(changes, (change) => (change.tile === tile ? change.amount : 0));
        return (
          <g key={tile} transform={translate(at(layout.centres, tile))}>
            <text class={`${styles.float} ${total > 0 ? styles.gain : ''}`}>
              {total === 0 ? 'miss' : signed(total)}
            </text>
          </g>
        );
      })}
    </>
  );
}
