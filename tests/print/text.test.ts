import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardFace } from '../../src/print/core/card.ts';
import { faultsOf, leavesOf } from '../../src/print/core/drawing.ts';
import { problemsOf } from '../../src/print/core/faults.ts';
import { CARD_SIZES, SCREEN_STYLE } from '../../src/print/core/kit.ts';
import { widthOf } from '../../src/print/core/letters.ts';
import { trace } from '../../src/print/core/operators.ts';
import { COLOURS } from '../../src/print/core/palette.ts';
import { makePdf } from '../../src/print/core/pdf.ts';
import { text } from '../../src/print/core/text.ts';
import { glyphsOf, openFont } from '../../src/print/core/typefaces.ts';
import widths from '../../src/print/core/widths.json' with { type: 'json' };
import { FONTS } from './press.ts';
import { readPdf, renderPage } from './read-pdf.ts';

const BOX = { x: 10, y: 10, width: 50, height: 10 };
const wordsIn = (shape) => leavesOf([shape]).map((leaf) => leaf.text ?? `<${leaf.name}>`);
const pdfOf = (shapes) =>
  makePdf({ title: 'Test', pages: [{ draw: () => ({ width: 210, height: 297, shapes }) }], art: {}, fonts: FONTS });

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

test('text wraps, then shrinks, and is cut short and reported only past 7 pt', () => {
  const set = (count) => text('word '.repeat(count), BOX, { points: 11 });
  const sizeOf = (count) => leavesOf([set(count)])[0].points;
  expect([wordsIn(set(8)).length, sizeOf(8)]).toEqual([2, 11]);
  expect(sizeOf(20)).toBeLessThan(11);
  expect(faultsOf([set(20)])).toEqual([]);
  expect([sizeOf(60), faultsOf([set(60)])[0].kind, wordsIn(set(60)).at(-1).at(-1)]).toEqual([7, 'overflow', '…']);
});

test('line ends are kept, and a no-break space holds a symbol to its number', () => {
  expect(wordsIn(text('one\r\ntwo', BOX, { points: 9 }))).toEqual(['one', 'two']);
  const [, symbol, number] = leavesOf([
    text(['Gain ', { icon: 'coin' }, '\u00a012'], { ...BOX, width: 13 }, { points: 10 }),
  ]);
  expect([symbol.x, number.text]).toEqual([BOX.x, '\u00a012']);
});

test('accents in either Unicode form print alike, and letters that the font lacks are named', () => {
  expect(text('E\u0301pe\u0301e', BOX, { points: 9 })).toEqual(text('Épée', BOX, { points: 9 }));
  const shape = text('龍 and 🐉\ufe0f', BOX, { points: 9 });
  expect(wordsIn(shape)).toEqual(['? and ?']);
  expect(problemsOf({ shapes: [shape] })).toEqual(['The font has no “龍” or “🐉”, so “?” prints instead.']);
});

test('whatever a card says, its text stays on the card at 7 pt or more', () => {
  const words = fc.oneof(fc.lorem({ maxCount: 120 }), fc.string({ unit: 'grapheme', maxLength: 200, size: 'max' }));
  const sizes = fc.constantFrom(...Object.values(CARD_SIZES));
  const stays = fc.property(words, fc.array(words, { maxLength: 8 }), sizes, (name, rules, card) => {
    const face = cardFace(
      { name, rules, kind: name, note: name, plate: name, colour: COLOURS.red, icon: 'x' },
      { ...SCREEN_STYLE, card },
    );
    const strays = leavesOf(face.shapes).filter(
      ({ kind, points, x, y, width }) =>
        kind === 'text' && !(points >= 7 && x > 0 && y > 0 && x + width < card.width && y < card.height),
    );
    expect(strays).toEqual([]);
  });
  fc.assert(stays, { seed: 1, numRuns: 60 });
});

test('on a crowded card, only the paragraph that is too long is cut short and named', () => {
  const rules = ['Draw a card.', 'very long words '.repeat(80), 'Discard a card.'];
  const face = cardFace({ name: 'Bore', kind: 'Action', rules, colour: COLOURS.red, icon: 'x' }, SCREEN_STYLE);
  expect(problemsOf(face)).toEqual([expect.stringMatching(/^“very long words .*…” does not fit at 7 pt/)]);
});

test('a quadratic curve becomes the same curve as a cubic', () => {
  expect(trace('M0 0q3 3 6 0h2v2z').split('\n')).toEqual(['0 0 m', '2 2 4 2 6 0 c', '8 0 l', '8 2 l', 'h']);
});
