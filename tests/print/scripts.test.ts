/** Any desktop has a font for Hebrew, Arabic and stars. No device has one for a letter that Unicode has not assigned. */
import { describe, expect, test } from 'vitest';
import { leavesOf } from '../../src/print/core/drawing.ts';
import { problemsOf } from '../../src/print/core/faults.ts';
import { text } from '../../src/print/core/text.ts';
import { CARD_GAMES, loadCardFormat } from '../../src/rules/cards/card-format.ts';
import { pdfOf, printKit } from './press.ts';
import { renderPage } from './read-pdf.ts';

const BOX = { x: 10, y: 10, width: 80, height: 16 };
const NO_LETTER = '\u{3fff0}';
const linesOf = (rich, box = BOX) => leavesOf([text(rich, box, { points: 10 })]);

/** The ink of a printed line, from left to right: the width and height of each mark that stands clear of the rest. */
async function marksOf(words) {
  const page = await renderPage(await pdfOf([text(words, BOX, { points: 28 })]), 1, 8);
  const greys = page.greys({ left: BOX.x, top: BOX.y, ...BOX });
  const columns = 8 * BOX.width;
  const marks = [];
  let mark = false;
  for (let column = 0; column < columns; column++) {
    let height = 0;
    for (let pixel = column; pixel < greys.length; pixel += columns) if (greys[pixel] > 0.5) height++;
    if (height > 0 && !mark) marks.push({ width: 0, height: 0 });
    mark = height > 0 && marks.at(-1);
    if (mark) Object.assign(mark, { width: mark.width + 1, height: Math.max(mark.height, height) });
  }
  return marks;
}

test.each(['سيف', 'חרב'])('after %s a number prints on the left, with its digits in order', async (word) => {
  const [one, nought] = await marksOf(`${word} 10`);
  const [turnedNought, turnedOne] = await marksOf(`${word} 01`);
  expect(one.width).toBeLessThan(nought.width - 2);
  expect(turnedOne.width).toBeLessThan(turnedNought.width - 2);
});

test('Arabic letters join', async () => {
  expect([(await marksOf('سيف')).length, (await marksOf('س ي ف')).length]).toEqual([1, 3]);
});

test('a star is drawn where it was set, in the colour of its line', async () => {
  const shape = text('★', BOX, { points: 40, colour: '#ff0000' });
  const [{ x, y, width }] = leavesOf([shape]);
  const page = await renderPage(await pdfOf([shape]), 1, 8);
  expect(page.at(x + width / 2, y - 0.4 * width)).toEqual([255, 0, 0]);
  expect(page.at(x + 0.1 * width, y - 0.8 * width)).toEqual([255, 255, 255]);
});

test('only the words that the embedded fonts lack are left to the device', () => {
  expect(linesOf('Épée of the 龍 ★ Жук').map(({ text, lettered }) => [text, lettered])).toEqual([
    ['Épée of the ', undefined],
    ['龍 ★ ', 'ltr'],
    ['Жук', undefined],
  ]);
});

test('a right-to-left line starts from the right, and a name in its own run leaves its neighbours in order', () => {
  const [{ x, width }] = linesOf('חרב 12');
  expect(x + width).toBeCloseTo(BOX.x + BOX.width);
  expect(linesOf(['7 × ', 'זהב', ', 1 × ', 'חרב']).map(({ text }) => text)).toEqual(['7 × ', 'זהב', ', 1 × ', 'חרב']);
});

test('Japanese wraps without spaces, and no line starts with a full stop', () => {
  const words = 'カードを一枚引く。その後、手札を一枚捨てる。'.repeat(3);
  for (const width of [20, 23, 26, 29]) {
    const lines = linesOf(words, { ...BOX, width, height: 90 });
    expect(lines.map(({ text }) => text).join('')).toBe(words);
    expect(lines.filter(({ text, points }) => points < 10 || /^[、。]/.test(text))).toEqual([]);
  }
});

test('a letter that no font has is named, and joiners and selectors are not', () => {
  const shape = text(`★\ufe0e می\u200cرود ${NO_LETTER} \u0379`, BOX, { points: 9 });
  expect(problemsOf({ shapes: [shape] })).toEqual([expect.stringContaining(`has “${NO_LETTER}” or “\u0379”.`)]);
});

describe.each(CARD_GAMES)('in %s', (game) => {
  async function printNamed(name) {
    const { stock, rowsOf, contentOf } = await loadCardFormat(game);
    const content = contentOf([{ ...rowsOf(stock)[0], name }]);
    return printKit(game, {}, { content, reprints: [{ id: name, count: 1 }] });
  }

  test('a name in another script reaches the page as it was typed', async () => {
    const { plan } = await printNamed('سيف 12 ★');
    expect(leavesOf(plan.pages[0].draw().shapes).map(({ text }) => text)).toContain('سيف 12 ★');
  });

  test('a card with a letter that no font has is named, and no PDF is made', async () => {
    await expect(printNamed(`Odd ${NO_LETTER}`)).rejects.toThrow(`Odd ${NO_LETTER}: No font on this device has`);
  });
});
