/** `pages`: one piece a page, for a print service that takes a PDF. */
import { repeat } from '../../rules/core/lists.ts';
import type { Drawing } from '../core/drawing.ts';
import type { Component } from '../core/kit.ts';
import { memoised } from '../core/memoised.ts';
import { bledBox } from '../core/outline.ts';
import type { Settings } from '../core/settings.ts';
import type { Page } from '../core/sheets.ts';
import { alone, plainBack } from './plates.ts';

/** Every copy has a page. With backs, each has two, so that fronts are always the odd pages. */
export function singlePages(components: readonly Component[], { bleed, layout }: Settings): Page[] {
  const pieces = components.flatMap((component) => component.pieces);
  const hasBacks = layout !== 'fronts' && pieces.some(({ back }) => back);
  const drawn = memoised((side: Drawing) => alone(side, bleed));
  const pageOf = (name: string, side: Drawing): Page => {
    const { x, y, width, height } = bledBox(side, bleed);
    const trim = { x: -x, y: -y, width: side.width, height: side.height };
    return { name, holds: [name], size: { width, height }, trim, draw: () => drawn(side) };
  };
  return pieces.flatMap(({ name, count, front, back = plainBack(front) }) =>
    repeat([pageOf(name, front), ...(hasBacks ? [pageOf(`${name}, back`, back)] : [])], count).flat(),
  );
}
