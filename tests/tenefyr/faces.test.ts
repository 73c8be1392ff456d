import { expect, test } from 'vitest';
import { SCREEN_STYLE } from '../../src/print/core/kit.ts';
import { enemyFace, heldFace } from '../../src/print/tenefyr/faces.ts';
import { STOCK } from '../../src/rules/tenefyr/cards/content.ts';

const SMALL = { ...SCREEN_STYLE, detail: 'figures' };
const named = (name) => STOCK.cards.find((card) => card.name === name);

function wordsOn(part) {
  if (typeof part !== 'object' || part === null) return [];
  return typeof part.text === 'string'
    ? [part.text.replace(/\s+/g, ' ').trim()].filter(Boolean)
    : Object.values(part).flatMap(wordsOn);
}
const figuresOn = (face) => wordsOn(face).filter((word) => /^\d+$/.test(word));

test('a 4 boosted to 8 shows one figure, the 8', () => {
  const card = { ...named('Strike'), power: 4 };
  expect(figuresOn(heldFace(card, SMALL))).toEqual(['4']);
  expect(figuresOn(heldFace(card, SMALL, 8))).toEqual(['8']);
});

test('a dungeon card is its enemy on a stack, at the strength for the party, and its loot in a hand', () => {
  const card = named('Sporeling');
  expect([2, 3, 4].map((heroes) => wordsOn(enemyFace(card, SMALL, heroes)).join(' '))).toEqual(
    [3, 5, 7].map((strength) => `Sporeling ${strength} No redraw`),
  );
  expect(wordsOn(heldFace(card, SMALL)).join(' ')).toBe('Sling 1 +3 if last');
  expect(wordsOn(heldFace(card, SCREEN_STYLE)).join(' ')).toMatch(/^Sling.*Loot from Sporeling.*if you are the last/);
});
