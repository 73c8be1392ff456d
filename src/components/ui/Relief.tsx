import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { pathOf } from '../../platform/art.ts';
import { PICTURE_UNITS } from '../../print/core/drawing.ts';
import { materialOf, RELIEF } from '../../print/core/relief.ts';

interface Props {
  /** A file in src/art/. */
  set?: string;
  name: string;
  /** It is large enough for its shaded edge to show, which costs a clip. */
  isLarge?: boolean;
}

let reliefs = 0;

/** A picture in relief, at the size of the text around it. It is decoration. */
export function Relief(props: Props): JSX.Element {
  return (
    <svg class="art" viewBox={`0 0 ${PICTURE_UNITS} ${PICTURE_UNITS}`} aria-hidden="true">
      <PlacedRelief {...props} x={0} y={0} size={PICTURE_UNITS} />
    </svg>
  );
}

/** The same inside a larger drawing, from its top left corner. */
export function PlacedRelief({
  set = 'common',
  name,
  isLarge,
  x,
  y,
  size,
}: Props & Record<'x' | 'y' | 'size', number>): JSX.Element {
  // Not `useId`, which starts again for each drawing of a page that is made during the build.
  const id = useMemo(() => `relief${reliefs++}`, []);
  const d = pathOf(set, name);
  const { light, body, shade } = materialOf(name);
  const { ink, outline, lift, light: lamp } = RELIEF;
  const lit = `url(#${id}-lit)`;
  return (
    <g transform={`translate(${x} ${y}) scale(${size / PICTURE_UNITS})`}>
      <radialGradient id={`${id}-lit`} gradientUnits="userSpaceOnUse" cx={lamp.x} cy={lamp.y} r={lamp.radius}>
        <stop stop-color={light} />
        <stop offset={RELIEF.body} stop-color={body} />
        <stop offset={1} stop-color={shade} />
      </radialGradient>
      <path
        d={d}
        fill={isLarge ? shade : lit}
        stroke={ink}
        stroke-width={outline}
        stroke-linejoin="round"
        stroke-linecap="round"
        paint-order="stroke"
      />
      {isLarge && (
        <>
          <clipPath id={id}>
            <path d={d} transform={`translate(${-lift.x} ${-lift.y})`} />
          </clipPath>
          <path d={d} transform={`translate(${lift.x} ${lift.y})`} fill={lit} clip-path={`url(#${id})`} />
        </>
      )}
    </g>
  );
}
