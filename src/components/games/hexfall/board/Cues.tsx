import type { JSX } from 'preact';
import { at, sumBy, unique } from '../../../../rules/core/lists.ts';
import { signed } from '../../../../rules/core/words.ts';
import type { Cue } from '../../../../rules/hexfall/engine/state.ts';
import styles from './Board.module.css';
import { type Layout, type Point, translate } from './geometry.ts';

interface Props {
  cues: readonly Cue[];
  layout: Layout;
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Monsters' paths. Each stops short of the figure at its end. */
export function Arrows({ cues, layout }: Props): JSX.Element {
  const paths = new Map(cues.flatMap(({ path }) => (path && path.length > 1 ? [[path.join(), path] as const] : [])));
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

/** Health lost and gained, floating off each tile. */
export function Floats({ cues, layout }: Props): JSX.Element {
  const changes = cues.flatMap(({ change }) => change ?? []);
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
