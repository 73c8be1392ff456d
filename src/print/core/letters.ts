import type { FontId } from './drawing.ts';
import table from './widths.json' with { type: 'json' };

const LETTERS = [...table.letters];

function emsOf(thousandths: string): Map<string, number> {
  const widths = thousandths.split(' ');
  return new Map(LETTERS.map((letter, index) => [letter, Number(widths[index]) / 1000]));
}

const EMS: Record<FontId, Map<string, number>> = {
  title: emsOf(table.title),
  body: emsOf(table.body),
  bold: emsOf(table.bold),
  italic: emsOf(table.italic),
};

/** The width of text in an embedded font, in ems. */
export function widthOf(text: string, font: FontId): number {
  let width = 0;
  for (const letter of text) width += EMS[font].get(letter) ?? 0;
  return width;
}

/** Without joiners, selectors and other such marks, which mean nothing to the embedded fonts. */
export function visible(text: string): string {
  return text.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}

export function isEmbedded(text: string): boolean {
  return (visible(text).match(/[^\n -~]/gu) ?? []).every((letter) => EMS.body.has(letter));
}
