import { describe, expect, test, vi } from 'vitest';
import { illustrate, waitingIn } from '../../src/photos/illustrate.ts';
import { finderAmong } from '../../src/photos/matching.ts';
import { prepare } from '../../src/photos/prepare.ts';
import { STOCK } from '../../src/rules/hexfall/engine/content.ts';
import tiles from '../../src/rules/hexfall/slots.ts';
import { fileOf, quarters } from './support.ts';

const find = (files, slot) => finderAmong(files.map((name) => ({ name })))({ names: [], ...slot })?.name;

test.each([
  ['Dire Wolf', ['dire wolf cub.png', 'art/Dire_Wolf.JPG'], 'art/Dire_Wolf.JPG'],
  ['Zoë’s Axe: Reforged!', ['zoes-axe-reforged.webp'], 'zoes-axe-reforged.webp'],
  ['Épée', ['Epee.png', 'E\u0301pe\u0301e.png'], 'E\u0301pe\u0301e.png'],
  ['Sword+', ['sword.png', 'sword +.png'], 'sword +.png'],
  ['Spark', ['012 - Spark.png'], '012 - Spark.png'],
  ['Spark', ['Spark.psd', 'old/Spark.png', 'Spark.png'], 'Spark.png'],
  ['狼', ['犬.png', '狼.png'], '狼.png'],
  ['Wolf', ['wolf 2.png', 'werewolf.png'], undefined],
])('by name, %s among %j is %s', (name, files, file) => expect(find(files, { names: [name] })).toBe(file));

test.each([
  ['wolf.png', ['wolf.jpg', 'wolf.png'], 'wolf.png'],
  ['Wolf', ['wolf.jpg'], 'wolf.jpg'],
  ['C:\\Art\\blue\\1.png', ['art/red/1.png', 'art/blue/1.png'], 'art/blue/1.png'],
  ['wolf.png', ['Grey Wolf.png'], undefined],
])('by its column, %s among %j is %s', (picture, files, file) => {
  expect(find(files, { names: ['Grey Wolf'], picture })).toBe(file);
});

describe('many pictures at once', () => {
  const BLUE = quarters(40, 30, 'image/png', ['#00f']);
  const VIEW = { x: 0.4, y: 0.5, zoom: 2 };
  async function given(content, files, options) {
    const found = await illustrate(tiles, content, files, prepare, options);
    return { ...found, content: tiles.fill(content, found.changes, found.photos) };
  }

  test('one bad file does not spoil the rest, and a file that nothing wants is never opened', async () => {
    const stray = { ...fileOf('holiday.jpg'), read: vi.fn() };
    const files = [fileOf('Village.png'), fileOf('ruin.gif', Buffer.from('GIF89a')), stray, fileOf('notes.txt')];
    const { content, unmatched, refusals } = await given(STOCK, files);
    expect(content.design.tiles).toEqual({ village: { picture: 'Village.png' } });
    expect([unmatched, refusals]).toEqual([['holiday.jpg'], ['ruin.gif: It is not a PNG, JPEG or WebP picture.']]);
    expect(stray.read).not.toHaveBeenCalled();
  });

  test('a file that is given again keeps its framing, and another file does not', async () => {
    const first = (await given(STOCK, [fileOf('village.png')])).content;
    const framed = tiles.fill(first, new Map([['village', { picture: 'village.png', framing: VIEW }]]), []);
    const again = (await given(framed, [fileOf('village.png', BLUE)])).content.design;
    expect(again.tiles.village.framing).toEqual(VIEW);
    expect(again.album).toHaveLength(1);
    expect(again.album[0].hash).not.toBe(first.design.album[0].hash);

    const other = (await given(framed, [fileOf('Village tile.png', BLUE)])).content.design;
    expect(other.tiles).toEqual({ village: { picture: 'Village tile.png' } });
    expect(other.album.map(({ name }) => name)).toEqual(['Village tile.png']);
  });

  test('a piece whose file is missing is named until the file comes', async () => {
    const waiting = tiles.fill(STOCK, new Map([['ruin', { picture: 'stones.png' }]]), []);
    expect(waitingIn(tiles, waiting).map(({ id }) => id)).toEqual(['ruin']);
    const { content } = await given(waiting, [fileOf('art/stones.png')], { areWhole: true });
    expect(content.design.tiles.ruin).toEqual({ picture: 'stones.png', framing: 'whole' });
    expect(waitingIn(tiles, content)).toEqual([]);
    expect(waitingIn(tiles, content, [content.design.album[0].hash])).toHaveLength(1);
  });

  test('more than a set may hold are refused before any is read', async () => {
    const names = Array.from({ length: 1001 }, (_, index) => `card ${index}`);
    const slots = { of: () => names.map((name) => ({ id: name, names: [name] })) };
    const keep = vi.fn();
    const files = names.map((name) => fileOf(`${name}.png`, BLUE));
    await expect(illustrate(slots, {}, files, keep)).rejects.toThrow('at most 1,000 pictures, not 1,001');
    expect(keep).not.toHaveBeenCalled();
  });
});
