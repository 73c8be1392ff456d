import type { JSX } from 'preact';
import { at } from '../../../../rules/core/lists.ts';
import { HEROES, MONSTERS } from '../../../../rules/hexfall/engine/content.ts';
import { isBoss, statsOf } from '../../../../rules/hexfall/engine/figures.ts';
import type { Siege } from '../../../../rules/hexfall/engine/state.ts';
import { memo } from '../../../ui/memo.tsx';
import { PlacedRelief } from '../../../ui/Relief.tsx';
import styles from './Board.module.css';
import { type Layout, translate } from './geometry.ts';
import { type FigureId, type Piece, placeOf, stacksOf } from './stacks.ts';

const RADIUS = 24;
const PICTURE = 35;
const BOSS_SIZE = 1.15;
const PAIR_SIZE = 0.82;
/** How many of a stack's lower figures show their rims. */
const MOST_PEEKING = 2;

/** Two heroes in one stack both show, and need no count. */
function isPair(pieces: readonly Piece[]): boolean {
  return pieces.length === 2 && !('kind' in at(pieces, 0));
}

export function Figures({ siege, layout, active }: { siege: Siege; layout: Layout; active?: FigureId }): JSX.Element {
  const stacks = stacksOf(siege.state, layout, active);
  const standing = stacks.flatMap(({ x, y, size, tile, pieces }) =>
    pieces.map((piece, index) => {
      const depth = Math.min(MOST_PEEKING, pieces.length - 1 - index);
      const scale = size * ('kind' in piece && isBoss(piece) ? BOSS_SIZE : isPair(pieces) ? PAIR_SIZE : 1);
      const [across, down] = isPair(pieces) ? (depth ? [3, 16] : [-3, -10]) : [0, 4 * depth];
      const transform = `${translate({ x: x + across, y: y + down })} scale(${scale})`;
      return { piece, tile, transform, isAlone: pieces.length === 1 };
    }),
  );
  return (
    <g>
      {/* A figure that changes tile is a new element, for the director to walk. Its neighbours slide aside. */}
      {standing.map(({ piece, tile, isAlone, transform }) => (
        <g key={`${piece.id} ${tile}`} class={styles.stand} transform={transform}>
          <Figure
            siege={siege}
            piece={piece}
            isActive={piece.id === active}
            isNumbered={isAlone && siege.state.options.mode === 'table'}
            place={placeOf(piece.id)}
          />
        </g>
      ))}
      {stacks.map(
        ({ x, y, pieces }) =>
          pieces.length > 1 &&
          !isPair(pieces) && (
            <g
              key={`${x} ${y}`}
              data-count
              transform={translate({ x: x + ('kind' in at(pieces, 0) ? 11 : -11), y: y + 14 })}
            >
              <Badge text={`×${pieces.length}`} />
            </g>
          ),
      )}
    </g>
  );
}

function Badge({ text }: { text: string }): JSX.Element {
  const width = 10 + 10 * text.length;
  return (
    <g class={styles.badge}>
      <rect x={-width / 2} y={-10} width={width} height={20} rx={10} />
      <text y={6}>{text}</text>
    </g>
  );
}

interface FigureProps {
  piece: Piece;
  isActive?: boolean;
  isNumbered?: boolean;
  place?: string;
}

/** A hero is a bright coin. A monster is dark and spiked, and its ring has a part for each Health that it has left. */
export function Figure({ siege, ...props }: FigureProps & { siege: Siege }): JSX.Element {
  return <Token {...props} full={'kind' in props.piece ? statsOf(siege, props.piece.kind).health : 0} />;
}

const Token = memo(({ piece, isActive, isNumbered, place, full }: FigureProps & { full: number }): JSX.Element => {
  const isMonster = 'kind' in piece;
  const { icon } = isMonster ? MONSTERS[piece.kind] : HEROES[piece.id];
  return (
    <g
      class={styles.token}
      data-kind={isMonster ? piece.kind : undefined}
      data-done={(!isMonster && piece.hasPlayed) || undefined}
      data-place={place}
    >
      {isActive && <circle class={styles.halo} r={RADIUS + 6} />}
      {isMonster && <circle class={styles.spikes} r={RADIUS + 1} pathLength={24} />}
      <circle class={styles.disc} r={RADIUS} fill={isMonster ? undefined : HEROES[piece.id].colour} />
      {isMonster && (
        <circle
          class={styles.vigour}
          r={RADIUS - 2}
          pathLength={full}
          stroke-dasharray={`${'0.86 0.14 '.repeat(piece.health)}0 ${full}`}
        />
      )}
      <PlacedRelief set="hexfall" name={icon} x={-PICTURE / 2} y={-PICTURE / 2} size={PICTURE} />
      {isNumbered && isMonster && !isBoss(piece) && (
        <g transform="translate(15 18)">
          <Badge text={`#${piece.number}`} />
        </g>
      )}
    </g>
  );
});
