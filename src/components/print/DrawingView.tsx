import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { addressOf } from '../../platform/photo-addresses.ts';
import { type Drawing, MM_PER_POINT, type Shape } from '../../print/core/drawing.ts';
import { outlineOf } from '../../print/core/outline.ts';
import { boxOf, polygon, rectangle } from '../../print/core/shapes.ts';
import type { GameId } from '../../rules/games.ts';
import { PlacedArt } from '../ui/Art.tsx';
import { PlacedRelief } from '../ui/Relief.tsx';
import styles from './DrawingView.module.css';

interface Props {
  readonly drawing: Drawing;
  /** Whose pictures it uses. */
  readonly game: GameId;
  /** What a screen reader says. */
  readonly label: string;
  readonly class?: string;
}

const CORNER_RADIUS = 3;
/** Browsers place very small type coarsely, so text is set large and scaled down. */
const MAGNIFIED = 10;

let drawings = 0;

/** A card, piece or sheet as it will print, as wide as its container. */
export function DrawingView({ drawing, game, label, class: extra = '' }: Props): JSX.Element {
  // Not `useId`, which starts again for each drawing of a page that is made during the build.
  const prefix = useMemo(() => `drawing${drawings++}`, []);
  let ids = 0;
  const nextId = (): string => `${prefix}-${ids++}`;
  const paint = { fill: drawing.ground ?? '#ffffff' };
  const ground = drawing.outline ? polygon(outlineOf(drawing), paint) : rectangle(boxOf(drawing), paint, CORNER_RADIUS);
  const shapes = drawing.shapes.map((shape) =>
    shape.kind === 'group' && shape.bleeds ? { ...shape, clip: ground.d } : shape,
  );
  return (
    <svg
      class={`${styles.drawing} ${extra}`}
      viewBox={`0 0 ${drawing.width} ${drawing.height}`}
      role="img"
      aria-label={label}
    >
      {[ground, ...shapes].map((shape) => draw(shape, game, nextId))}
    </svg>
  );
}

function draw(shape: Shape, game: GameId, nextId: () => string): JSX.Element {
  switch (shape.kind) {
    case 'path': {
      const { d, fill = 'none', stroke, weight, dash, glow } = shape;
      const id = glow && nextId();
      return (
        <>
          {glow && (
            <radialGradient id={id} gradientUnits="userSpaceOnUse" cx={glow.x} cy={glow.y} r={glow.radius}>
              <stop stop-color={fill} />
              <stop offset="1" stop-color={glow.to} />
            </radialGradient>
          )}
          <path d={d} fill={id ? `url(#${id})` : fill} stroke={stroke} stroke-width={weight} stroke-dasharray={dash} />
        </>
      );
    }
    case 'picture': {
      const { name, x, y, size, fill } = shape;
      const placed = { set: game, name, x, y, size };
      return fill ? <PlacedArt {...placed} fill={fill} /> : <PlacedRelief {...placed} isLarge />;
    }
    case 'photo': {
      const { hash, x, y, width, height, standIn } = shape;
      const address = addressOf(hash).value;
      if (address === 'missing') return <g>{standIn.map((inner) => draw(inner, game, nextId))}</g>;
      const transform = `matrix(${width} 0 0 ${height} ${x} ${y})`;
      return <image href={address} width={1} height={1} preserveAspectRatio="none" transform={transform} />;
    }
    case 'text':
      return (
        <text
          class={`${styles[shape.font]} ${shape.lettered ? styles.lettered : ''}`}
          direction={shape.lettered}
          text-anchor={shape.lettered === 'rtl' ? 'end' : undefined}
          transform={`translate(${shape.x} ${shape.y}) scale(${1 / MAGNIFIED})`}
          font-size={shape.points * MM_PER_POINT * MAGNIFIED}
          textLength={shape.width * MAGNIFIED}
          lengthAdjust="spacingAndGlyphs"
          fill={shape.fill}
        >
          {shape.text}
        </text>
      );
    case 'group': {
      const id = shape.clip && nextId();
      return (
        <g
          transform={`translate(${shape.x} ${shape.y}) rotate(${shape.turn}) scale(${shape.scale ?? 1})`}
          clip-path={id && `url(#${id})`}
        >
          {id && (
            <clipPath id={id}>
              <path d={shape.clip} />
            </clipPath>
          )}
          {shape.shapes.map((inner) => draw(inner, game, nextId))}
        </g>
      );
    }
  }
}
