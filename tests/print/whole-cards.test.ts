import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardFace } from '../../src/print/core/card.ts';
import { leavesOf } from '../../src/print/core/drawing.ts';
import { CARD_SIZES, SCREEN_STYLE } from '../../src/print/core/kit.ts';
import { COLOURS } from '../../src/print/core/palette.ts';
import { loadKit } from '../../src/print/kits.ts';
import { CARD_GAMES, loadCardFormat } from '../../src/rules/cards/card-format.ts';
import { MAX_NAME } from '../../src/rules/cards/columns.ts';
import { range } from '../../src/rules/core/lists.ts';
import { printKit } from './press.ts';
import { readPdf } from './read-pdf.ts';
import { variantsOf } from './text-fit.ts';

const MINI = { ...SCREEN_STYLE, card: CARD_SIZES.mini };
const SIGNPOST = /^(Continued on card|Card) \d+/;
const cardsOf = (face) => [face, ...(face.continuations ?? [])];
const textsOf = ({ shapes }) => leavesOf(shapes).filter(({ kind }) => kind === 'text');
const unspaced = (words) => words.replace(/\s/g, '');
const lettersOn = (drawing) => unspaced(textsOf(drawing).reduce((all, { text }) => all + text, ''));
const numbered = (count) => range(count).map((index) => `w${index}`);

test('rules shrink, then take the picture’s room, and only then go on to a second card', () => {
  const stages = range(200).map((count) => {
    const face = cardFace(
      { name: 'Bore', rules: [numbered(count + 1).join(' ')], colour: COLOURS.red, icon: 'x' },
      MINI,
    );
    const hasPicture = leavesOf(face.shapes).some(({ kind }) => kind === 'picture');
    return `${hasPicture ? 'picture' : 'no picture'}, ${cardsOf(face).length}`;
  });
  expect([...new Set(stages)]).toEqual(['picture, 1', 'no picture, 1', 'no picture, 2']);
});

test('whatever its rules, each letter prints once, in order, on the card and clear of the next line', () => {
  const paragraph = fc.oneof(
    fc.lorem({ maxCount: 150, size: 'max' }),
    fc.string({ unit: fc.constantFrom(...'WWWi龍ж'), maxLength: 300, size: 'max' }),
    fc.string({ unit: fc.constantFrom(...'ab \n'), maxLength: 200, size: 'max' }),
  );
  const sizes = fc.constantFrom(...Object.values(CARD_SIZES));
  const isWhole = fc.property(fc.array(paragraph, { maxLength: 5 }), sizes, (rules, card) => {
    const face = cardFace({ name: 'Name', rules, colour: COLOURS.red, icon: 'x' }, { ...SCREEN_STYLE, card });
    const texts = cardsOf(face).map(textsOf);
    const printed = texts.flat().filter(({ text, font }) => font !== 'title' && !SIGNPOST.test(text));
    expect(unspaced(printed.map(({ text }) => text).join(''))).toBe(unspaced(rules.join('')));
    for (const lines of texts) {
      const isAstray = ({ points, x, y, width }, index) => {
        const drop = y - (lines[index - 1]?.y ?? 0);
        return points < 7 || x < 2 || x + width > card.width - 2 || y > card.height - 2 || (drop !== 0 && drop < 2.4);
      };
      expect(lines.filter(isAstray)).toEqual([]);
    }
  });
  fc.assert(isWhole, { seed: 1, numRuns: 60 });
});

describe.each(CARD_GAMES)('in %s', (game) => {
  test('the longest names and wording print whole on mini cards, their backs and the rules sheet', async () => {
    const [{ stock, rowsOf, contentOf, columns }, kit] = await Promise.all([loadCardFormat(game), loadKit(game)]);
    const words = numbered(140).join(' ');
    const named = Object.keys(columns).filter(
      (heading) => columns[heading].control.kind === 'line' && !columns[heading].isExtra,
    );
    const long = (name) => name.padEnd(MAX_NAME, 'W');
    const rows = rowsOf(stock).map((row) => ({
      ...row,
      ...Object.fromEntries(named.filter((heading) => row[heading]).map((heading) => [heading, long(row[heading])])),
      id: undefined,
      text: words,
    }));
    const content = contentOf(rows);
    const pieces = kit.components(content, MINI, variantsOf(kit.options(content))[0]).flatMap((one) => one.pieces);
    const cards = pieces.filter(({ name }) => name.length === MAX_NAME);
    expect(cards.length).toBeGreaterThan(50);
    for (const { name, front, back } of cards) {
      const row = rows.find((one) => one.name === name);
      const printed = [...cardsOf(front), back].map(lettersOn).join('');
      for (const heading of named) expect(printed).toContain(unspaced(row[heading] ?? ''));
      const texts = cardsOf(front).flatMap(textsOf);
      expect(texts.flatMap(({ text }) => text.match(/\bw\d+/g) ?? [])).toEqual(words.match(/w\d+/g));
    }
    const small = pieces.flatMap(({ front }) => cardsOf(front).flatMap(textsOf)).filter(({ points }) => points < 7);
    expect(small.filter(({ font }) => font !== 'title')).toEqual([]);
  });

  test('a second card is printed once, after all the copies, with no back', async () => {
    const { stock, rowsOf, contentOf } = await loadCardFormat(game);
    const content = contentOf([{ ...rowsOf(stock)[0], name: 'Bore', text: numbered(130).join(' ') }]);
    const { plan, bytes } = await printKit(game, { size: 'mini' }, { content, reprints: [{ id: 'Bore', count: 3 }] });
    const [front, back] = (await readPdf(bytes)).map(({ texts }) => texts.map(({ text }) => text).join(' '));
    expect([plan.pieces, plan.continued]).toEqual([4, ['Bore']]);
    expect([/\bw0\b/g, /\bw129\b/g, /Continued on card 2/g].map((words) => front.match(words).length)).toEqual([
      3, 1, 3,
    ]);
    expect(back.match(/Hero(?: Realms|es Fall|es of Tenefyr)(?! ·)/g)).toHaveLength(3);
  });
});
