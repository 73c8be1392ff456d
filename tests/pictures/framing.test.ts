import fc from 'fast-check';
import { expect, test } from 'vitest';
import { covered, lowDpiOf, photoIn, photoOn } from '../../src/print/core/framing.ts';
import { CARD_SIZES } from '../../src/print/core/kit.ts';

const photoOf = (width, height) => ({ name: 'a.png', hash: 'a', width, height });
const whole = (size, width, height) =>
  covered({ ...CARD_SIZES[size], shapes: [] }, { photo: photoOf(width, height), framing: 'whole' });
const boxOf = ({ x, y, width, height }) => [x, y, width, height].map((mm) => Math.round(1000 * mm) / 1000 + 0);

test('however it is framed, a photo fills its window and keeps its shape', () => {
  const [side, share] = [fc.integer({ min: 1, max: 2400 }), fc.integer({ min: 0, max: 100 }).map((n) => n / 100)];
  const view = fc.record({ x: share, y: share, zoom: share.map((part) => 1 + 3 * part) });
  fc.assert(
    fc.property(side, side, view, (across, down, framing) => {
      const { x, y, width, height } = photoIn({ x: 3, y: 12, width: 57, height: 40 }, photoOf(across, down), framing);
      expect(Math.min(3 - x, 12 - y, x + width - 60, y + height - 52)).toBeGreaterThan(-1e-6);
      expect(width / height / (across / down)).toBeCloseTo(1);
    }),
    { seed: 1 },
  );
});

test('the chosen point lies in the middle of the window', () => {
  const photo = photoIn({ x: 0, y: 0, width: 40, height: 40 }, photoOf(900, 900), { x: 0.25, y: 0.5, zoom: 2 });
  expect(boxOf(photo)).toEqual([0, -20, 80, 80]);
});

test('a finished card fits the cut, and one made for a print service has its bleed outside', () => {
  expect(boxOf(photoOn(whole('poker', 750, 1050)))).toEqual([0, 0, 63.5, 88.9]);
  expect(boxOf(photoOn(whole('poker', 825, 1125)))).toEqual([-3.175, -3.175, 69.85, 95.25]);
});

test('nothing is cut from a finished card of another shape', () => {
  expect(boxOf(photoOn(whole('bridge', 750, 1050)))).toEqual([0, 4.6, 57, 79.8]);
});

test('under 200 dpi is judged at the printed size', () => {
  expect(lowDpiOf(whole('poker', 500, 700))).toBeUndefined();
  expect(lowDpiOf(whole('poker', 375, 525))).toBe(150);
  expect(lowDpiOf(whole('mini', 375, 525))).toBeUndefined();
});
