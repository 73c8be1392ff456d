import { expect, test } from 'vitest';
import { leavesOf } from '../../src/print/core/drawing.ts';
import { widthOf } from '../../src/print/core/letters.ts';
import { trace } from '../../src/print/core/operators.ts';
import { text } from '../../src/print/core/text.ts';
import { glyphsOf, openFont } from '../../src/print/core/typefaces.ts';
import widths from '../../src/print/core/widths.json' with { type: 'json' };
import { FONTS, pdfOf } from './press.ts';
import { readPdf, renderPage } from './read-pdf.ts';

const BOX = { x: 10, y: 10, width: 50, height: 10 };
const wordsIn = (shape) => leavesOf([shape]).map((leaf) => leaf.text ?? `<${leaf.name}>`);

test.each(Object.keys(FONTS))('the table of widths matches the %s font', (id) => {
  const font = openFont(FONTS[id]);
  const differs = (letter) =>
    Math.abs(widthOf(letter, id) - glyphsOf(font, letter)[0].advanceWidth / font.unitsPerEm) > 1e-9;
  expect([...widths.letters].filter(differs)).toEqual([]);
});

test.each(Object.keys(FONTS))('every letter of the %s font is really drawn, and as itself', async (font) => {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+−×’?éñßøŁőΩλЖяệ'];
  const boxes = letters.map((_, index) => ({
    x: 10 + 18 * (index % 10),
    y: 10 + 18 * Math.floor(index / 10),
    width: 18,
    height: 18,
  }));
  const bytes = await pdfOf(
    letters.map((letter, index) => text(letter, boxes[index], { font, points: 28, align: 'centre' })),
  );
  const page = await renderPage(bytes, 1, 4);
  const pictures = boxes.map(({ x, y }) => page.greys({ left: x, top: y, width: 18, height: 18 }));
  expect(letters.filter((_, index) => Math.max(...pictures[index]) < 0.6)).toEqual([]);
  expect(new Set(pictures.map((greys) => greys.join())).size).toBe(letters.length);
});

test('a line in the PDF is as wide as it was measured, and a user’s text stays text', async () => {
  const words = 'Office (affix) \\ 1907 /Tj <b> =SUM(A1) %';
  const shape = text(words, { ...BOX, width: 180 }, { points: 14 });
  const [{ texts }] = await readPdf(await pdfOf([shape]));
  expect(texts.map((one) => one.text)).toEqual([words]);
  expect(texts[0].width).toBeCloseTo(leavesOf([shape])[0].width, 1);
});

test('text wraps, then shrinks, and is never cut', () => {
  const set = (count) => text('word '.repeat(count), BOX, { points: 11 });
  const sizeOf = (count) => leavesOf([set(count)])[0].points;
  expect([wordsIn(set(8)).length, sizeOf(8)]).toEqual([2, 11]);
  expect(sizeOf(20)).toBeLessThan(11);
  expect(wordsIn(set(60)).join(' ')).toBe('word '.repeat(60).trim());
});

test('a word is broken only once it is too wide at 7 pt', () => {
  const set = (count) => leavesOf([text('m'.repeat(count), BOX, { points: 11 })]);
  expect(set(20).map(({ text }) => text.length)).toEqual([20]);
  expect(set(40).map(({ points }) => points)).toEqual([7, 7]);
});

test('line ends are kept, and a no-break space holds a symbol to its number', () => {
  expect(wordsIn(text('one\r\ntwo', BOX, { points: 9 }))).toEqual(['one', 'two']);
  const [, symbol, number] = leavesOf([
    text(['Gain ', { icon: 'coin' }, '\u00a012'], { ...BOX, width: 13 }, { points: 10 }),
  ]);
  expect([symbol.x, number.text]).toEqual([BOX.x, '\u00a012']);
});

test('accents in either Unicode form print alike', () => {
  expect(text('E\u0301pe\u0301e', BOX, { points: 9 })).toEqual(text('Épée', BOX, { points: 9 }));
});

test('a quadratic curve becomes the same curve as a cubic', () => {
  expect(trace('M0 0q3 3 6 0h2v2z').split('\n')).toEqual(['0 0 m', '2 2 4 2 6 0 c', '8 0 l', '8 2 l', 'h']);
});
