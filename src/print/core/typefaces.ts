/** The embedded fonts as fontkit sees them. Only the PDF maker and `scripts/font-widths.ts` load this. */
import { create, type Font, type Glyph } from 'fontkit';
import type { FontId } from './drawing.ts';

export type FontFiles = Readonly<Record<FontId, Uint8Array>>;

export function openFont(file: Uint8Array): Font {
  return create(file) as Font;
}

/** One glyph a letter, with no ligatures, so that a line is as wide as its letters. Figures are lining, not old-style. */
export function glyphsOf(font: Font, letter: string): Glyph[] {
  return /\d/.test(letter)
    ? font.layout(letter, ['lnum']).glyphs
    : [font.glyphForCodePoint(letter.codePointAt(0) ?? 0)];
}
