import { describe, expect, test, vi } from 'vitest';
import { headerOf } from '../../src/photos/header.ts';
import { takeIn } from '../../src/photos/intake.ts';
import { prepare } from '../../src/photos/prepare.ts';
import { phonePhoto, quarters, quartersOf, UPRIGHT } from './support.ts';

const TYPES = ['image/jpeg', 'image/png', 'image/webp'];
const SEE_THROUGH = ['#f00', '#0f0', '#00f', '#0000'];

describe('a picture is stored as print needs it', () => {
  test('a phone’s photo comes out upright, without the camera’s notes', async () => {
    const { bytes, width, height } = await prepare(phonePhoto(300, 400));
    expect([width, height]).toEqual([300, 400]);
    expect(headerOf(bytes)).toEqual({ type: 'image/jpeg', width, height });
    expect(await quartersOf(bytes)).toEqual(UPRIGHT);
    expect(Buffer.from(bytes).includes('Exif')).toBe(false);
  });

  test.each([
    [2000, 1500, 1600, 1200],
    [4800, 600, 2400, 300],
    [825, 1125, 825, 1125],
    [9600, 1, 2400, 1],
  ])('%i × %i pixels are kept as %i × %i', async (width, height, ...kept) => {
    const photo = await prepare(quarters(width, height, 'image/jpeg'));
    expect([photo.width, photo.height]).toEqual(kept);
  });

  test.each(['image/png', 'image/webp'])('an %s stays a PNG only if it has transparency', async (type) => {
    const [opaque, clear] = [await prepare(quarters(40, 40, type)), await prepare(quarters(40, 40, type, SEE_THROUGH))];
    expect([opaque, clear].map(({ bytes }) => headerOf(bytes).type)).toEqual(['image/jpeg', 'image/png']);
    expect(await quartersOf(opaque.bytes)).toEqual(UPRIGHT);
  });

  test('an exported picture is not compressed again, unless it has been changed', async () => {
    const photo = await prepare(phonePhoto(300, 400));
    expect(await prepare(photo.bytes, photo.hash)).toEqual(photo);
    expect(await prepare(phonePhoto(30, 40), photo.hash)).toMatchObject({ width: 30, height: 40 });
  });
});

describe('a file is judged before it is decoded', () => {
  test.each(TYPES)('the size of an %s is read from its header', (type) => {
    expect(headerOf(quarters(321, 123, type))).toEqual({ type, width: 321, height: 123 });
    expect(headerOf(quarters(321, 123, type, SEE_THROUGH))).toEqual({ type, width: 321, height: 123 });
  });

  test.each(TYPES)('an %s that is cut short anywhere is refused', (type) => {
    const file = quarters(16, 16, type);
    for (let length = 12; length < file.length; length++)
      expect(() => headerOf(file.subarray(0, length))).toThrow('damaged or cut short');
  });

  test('too many pixels, and other kinds of file, are refused with the reason', () => {
    const vast = quarters(4, 4, 'image/png');
    vast.writeUInt32BE(30_000, 16);
    vast.writeUInt32BE(20_000, 20);
    expect(() => headerOf(vast)).toThrow('It is 30000 × 20000 pixels, and the limit is 64 megapixels.');
    expect(() => headerOf(Buffer.from('\0\0\0\x18ftypheic'))).toThrow('Export it as a JPEG');
    expect(() => headerOf(new Uint8Array())).toThrow('not a PNG, JPEG or WebP');
  });

  test('a file over the limit is never read', async () => {
    const file = { name: 'vast.png', size: 50_000_001, read: vi.fn() };
    expect((await takeIn([file], prepare)).get(file).message).toContain('50 MB');
    expect(file.read).not.toHaveBeenCalled();
  });
});
