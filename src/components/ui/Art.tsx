import type { JSX, SVGAttributes } from 'preact';
import { pathOf } from '../../platform/art.ts';
import { PICTURE_UNITS } from '../../print/core/drawing.ts';

interface Props {
  /** A file in src/art/. */
  set?: string;
  name: string;
  class?: string;
}

interface ArtProps extends Props, Omit<SVGAttributes<SVGSVGElement>, keyof Props> {
  /** Left out, the picture is decoration. */
  label?: string;
}

const VIEW_BOX = `0 0 ${PICTURE_UNITS} ${PICTURE_UNITS}`;

/** A picture in the colour and at the size of the text around it. */
export function Art({ set = 'common', name, label, class: extra = '', ...rest }: ArtProps): JSX.Element {
  return (
    <svg class={`art ${extra}`} viewBox={VIEW_BOX} role="img" aria-label={label} aria-hidden={!label} {...rest}>
      <path d={pathOf(set, name)} />
    </svg>
  );
}

interface PlacedProps extends Props {
  /** The top left corner. */
  x: number;
  y: number;
  size: number;
  fill?: string;
}

/** A picture inside a larger drawing. */
export function PlacedArt({ set = 'common', name, x, y, size, ...rest }: PlacedProps): JSX.Element {
  return <path d={pathOf(set, name)} transform={`translate(${x} ${y}) scale(${size / PICTURE_UNITS})`} {...rest} />;
}
