/** The embedded fonts as fontkit sees them. Only the PDF maker and `scripts/font-widths.ts` load this. */
import { create, type Font, type Glyph } from 'fontkit';
import type { PDFDocument } from 'pdf-lib';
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

type PdfFontkit = Parameters<PDFDocument['registerFontkit']>[0];

/**
 * Today's fontkit, in the older shape that pdf-lib expects. Its own fork, @pdf-lib/fontkit, silently drops letters
 * when it subsets these fonts.
 */
export const pdfFontkit = {
  create(file: Uint8Array): unknown {
    const font = openFont(file);
    const known = new Map<string, Glyph[]>();
    const glyphsFor = (letter: string): Glyph[] => {
      const glyphs = known.get(letter) ?? glyphsOf(font, letter);
      known.set(letter, glyphs);
      return glyphs;
    };
    const createSubset = (): unknown => {
      const subset = font.createSubset();
      const stream = {
        on(event: string, listener: (bytes?: Uint8Array) => void): unknown {
          if (event === 'data') listener(subset.encode());
          if (event === 'end') listener();
          return stream;
        },
      };
      return Object.assign(subset, { encodeStream: () => stream });
    };
    const layout = (text: string): unknown => ({ glyphs: [...text].flatMap(glyphsFor) });
    const { postscriptName, unitsPerEm, ascent, descent, capHeight, xHeight, italicAngle, bbox } = font;
    const { head, post } = font as Font & { head: unknown; post: unknown };
    return {
      postscriptName,
      unitsPerEm,
      ascent,
      descent,
      capHeight,
      xHeight,
      italicAngle,
      bbox,
      head,
      post,
      layout,
      createSubset,
    };
  },
} as PdfFontkit;
