/**
 * Writes the width of every letter in the embedded fonts, so that text can be laid out without loading them:
 *
 *     npx tsx scripts/font-widths.ts
 */
import { writeFileSync } from 'node:fs';
import { readFonts } from '../src/cli/fonts.ts';
import { glyphsOf, openFont } from '../src/print/core/typefaces.ts';
import { sumBy } from '../src/rules/core/lists.ts';

const fonts = Object.entries(readFonts()).map(([id, file]) => ({ id, font: openFont(file) }));

// A combining mark needs positioning that a PDF line lacks, so one that is left after normalising counts as missing.
const letters = (fonts[0]?.font.characterSet ?? [])
  .filter((code) => fonts.every(({ font }) => font.hasGlyphForCodePoint(code)))
  .map((code) => String.fromCodePoint(code))
  .filter((letter) => !/[\p{M}\p{C}]/u.test(letter));

const widths = fonts.map(({ id, font }) => [
  id,
  letters
    .map((letter) => (1000 * sumBy(glyphsOf(font, letter), (glyph) => glyph.advanceWidth)) / font.unitsPerEm)
    .join(' '),
]);

writeFileSync(
  new URL('../src/print/core/widths.json', import.meta.url),
  `${JSON.stringify({ letters: letters.join(''), ...Object.fromEntries(widths) }, undefined, 2)}\n`,
);
