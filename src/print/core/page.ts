/** What the pages that are read, and not cut up, have in common. */
import { medallion, sunburst } from './card.ts';
import type { Box, Colour, Drawing, Shape } from './drawing.ts';
import type { Component } from './kit.ts';
import { type Ink, type Palette, paletteOf } from './palette.ts';
import { boxOf, inset, lineAbove, splitAcross, splitDown } from './shapes.ts';
import { text } from './text.ts';

export interface Masthead {
  readonly title: string;
  readonly subtitle: string;
  readonly colour: Colour;
  readonly icon: string;
}

/** Fits both A4 and Letter beside the sheet's own label. */
export const PAGE = { width: 186, height: 254 } as const;

const [BANNER, BELOW] = splitDown(boxOf(PAGE), 24);
/** What the banner leaves. */
export const BODY: Box = splitDown(BELOW, 3)[1];

export function pageWith({ title, subtitle, colour, icon }: Masthead, ink: Ink, body: readonly Shape[]): Drawing {
  const palette = paletteOf(colour, ink);
  const [emblem, words] = splitAcross(inset(BANNER, 2.5), 24);
  const [name, line] = splitDown(words, 12.5);
  const shapes = [
    ...sunburst(BANNER, palette),
    ...medallion(icon, { ...emblem, width: emblem.height }, palette),
    text(title, name, { font: 'title', points: 27, colour: palette.onField }),
    text(subtitle, line, { points: 12, colour: palette.onField, anchor: 'top' }),
    ...body,
  ];
  return { ...PAGE, outline: 'page', shapes };
}

/** It stands on a line along the bottom of its box. */
export function heading(words: string, box: Box, points: number, { accent }: Palette): Shape[] {
  return [
    text(words, box, { font: 'title', points, colour: accent }),
    lineAbove({ ...box, y: box.y + box.height }, { stroke: accent, weight: 0.25 }),
  ];
}

/** The first page has the component's id and title, and the rest are numbered. */
export function booklet(id: string, title: string, pages: readonly Drawing[]): Component {
  const pieces = pages.map((front, index) => ({
    id: index === 0 ? id : `${id}-${index + 1}`,
    name: index === 0 ? title : `${title}, page ${index + 1}`,
    count: 1,
    front,
  }));
  return { id, title, pieces };
}
