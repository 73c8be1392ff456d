/** Cards that fit none of a game's kinds. They print in its frame, with their figures as they were typed. */
import { type Designed, idOf, inSet, type LooseCard } from '../../rules/core/design.ts';
import { capitalised } from '../../rules/core/words.ts';
import { type Card, cardFace } from './card.ts';
import { designed, type Symbols } from './designed.ts';
import type { Drawing } from './drawing.ts';
import type { CardFace, Component, Style } from './kit.ts';
import { COLOURS } from './palette.ts';
import type { Rich } from './text.ts';

export interface LooseLook {
  readonly symbols: Symbols;
  /** The columns that `frameOf` shows. Each of the others gets a line. */
  readonly framed: readonly string[];
  frameOf(card: LooseCard): Partial<Card>;
}

export function looseFaces(content: Designed, { symbols, framed, frameOf }: LooseLook): CardFace[] {
  return (content.loose ?? []).map((card) => {
    const { name, icon, type, typed, words } = card;
    const rules = Object.entries(typed)
      .filter(([column]) => !framed.includes(column))
      .map(([column, cell]): Rich => [{ bold: `${capitalised(column)}: ` }, words[column] ?? cell]);
    const face = { name, icon, colour: COLOURS.slate, kind: capitalised(type), rules, ...frameOf(card) };
    return { id: idOf(card), name, draw: (style) => cardFace(designed(face, inSet(card, content), symbols), style) };
  });
}

/** @param faces Every face of the set. */
export function looseComponent(
  { loose = [] }: Designed,
  faces: readonly CardFace[],
  back: Drawing,
  style: Style,
): Component {
  const counts = new Map(loose.map((card) => [idOf(card), card.copies]));
  const pieces = faces.flatMap(({ id, name, draw }) => {
    const count = counts.get(id);
    return count ? { id, name, count, front: draw(style), back } : [];
  });
  return { id: 'others', title: 'Other cards', isDeck: true, pieces };
}
