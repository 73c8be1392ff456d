import type { FontId } from './drawing.ts';
import table from './widths.json' with { type: 'json' };

const STAND_IN = '?';
const LETTERS = [...table.letters];

function emsOf(thousandths: string): Map<string, number> {
  const widths = thousandths.split(' ');
  return new Map(LETTERS.map((letter, index) => [letter, Number(widths[index]) / 1000]));
}

const EMS: Record<FontId, Map<string, number>> = {
  title: emsOf(table.title),
  body: emsOf(table.body),
  bold: emsOf(table.bold),
};

/** The width of printable text, in ems. */
export function widthOf(text: string, font: FontId): number {
  let width = 0;
  for (const letter of text) width += EMS[font].get(letter) ?? 0;
  return width;
}

/** Text as the fonts can draw it. A letter that they lack would be invisible, so it is named and has a stand-in. */
export function printable(typed: string): { text: string; missing: string[] } {
  const missing: string[] = [];
  const text = typed
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[^\n -~]/gu, (letter) => {
      if (/\s/.test(letter) && letter !== '\u00a0') return ' ';
      if (EMS.body.has(letter)) return letter;
      missing.push(letter);
      return STAND_IN;
    });
  return { text, missing };
}
