import type { JSX, SVGAttributes } from 'preact';
import { url } from '../../platform/urls.ts';

interface Props extends Omit<SVGAttributes<SVGSVGElement>, 'name'> {
  /** A file in src/art/. */
  set?: string;
  name: string;
  /** Left out, the picture is decoration. */
  label?: string;
}

/** For a `<use>` inside a larger drawing. The sprites are files, so pictures cost a page no script. */
export function artUrl(set: string, name: string): string {
  return url(`art/${set}.svg#${name}`);
}

/** A picture in the colour and at the size of the text around it. */
export function Art({ set = 'common', name, label, class: extra = '', ...rest }: Props): JSX.Element {
  return (
    <svg class={`art ${extra}`} role="img" aria-label={label} aria-hidden={!label} {...rest}>
      <use href={artUrl(set, name)} />
    </svg>
  );
}
