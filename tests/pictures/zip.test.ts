import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { prepare } from '../../src/photos/prepare.ts';
import { readSetZip, writeSetZip } from '../../src/photos/set-zip.ts';
import { phonePhoto, quarters } from './support.ts';

const NOTES = { game: 'tenefyr', name: 'Ours' };
const read = (files) => readSetZip(zipSync(files), 'tenefyr', 1e6);
const namesIn = ({ pictures }) => pictures.map(({ name }) => name);

test('a zip holds each photo once, under a name that is safe to unpack, and gives back the names that cards use', async () => {
  const [one, two] = [await prepare(phonePhoto(30, 40)), await prepare(quarters(8, 8, 'image/png'))];
  const album = [
    { ...one, name: '../../wolf.png' },
    { ...two, name: 'C:\\art\\Wolf.webp' },
    { ...one, name: 'twin?.jpg' },
    { hash: 'absent', name: 'lost.jpg' },
  ];
  const zip = await writeSetZip(NOTES, 'name\n', album, async (hash) => [one, two].find((p) => p.hash === hash)?.bytes);
  expect(Object.keys(unzipSync(zip))).toEqual(['set.json', 'cards.csv', 'pictures/wolf.jpg', 'pictures/Wolf 2.jpg']);
  const back = readSetZip(zip, 'tenefyr', 1e6);
  expect(namesIn(back)).toEqual(['../../wolf.png', 'twin?.jpg', 'C:\\art\\Wolf.webp']);
  expect(await back.pictures[2].read()).toEqual(new Uint8Array(two.bytes));
  expect(() => readSetZip(zip, 'hero-realms', 1e6)).toThrow('It is a set for Heroes of Tenefyr.');
});

test('a folder that macOS zipped is read without its shadows, and with its accents', () => {
  const zip = Buffer.from(
    zipSync({
      'Set/cards.csv': strToU8('name'),
      'Set/art/zoXX.png': new Uint8Array(1),
      '__MACOSX/Set/._cards.csv': new Uint8Array(1),
      '__MACOSX/Set/art/._zoe.png': new Uint8Array(1),
    }),
  );
  const unflagged = Buffer.from(zip.toString('latin1').replaceAll('XX', '\xc3\xab'), 'latin1');
  const set = readSetZip(unflagged, 'tenefyr', 1e6);
  expect([set.cardFile.name, ...namesIn(set)]).toEqual(['cards.csv', 'Set/art/zoë.png']);
});

test('a zip past a limit, in doubt or damaged is refused with the reason', () => {
  const many = Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [`${index}.png`, new Uint8Array()]));
  expect(() => read(many)).toThrow('5,000 files');
  expect(() => read({ 'cards.csv': new Uint8Array(1e6 + 1) })).toThrow('limit of 1 MB');
  expect(() => read({ 'a.csv': strToU8('a'), 'b.xlsx': strToU8('b') })).toThrow('both a.csv and b.xlsx');
  expect(() => read({ 'set.json': strToU8('{') })).toThrow('set.json is damaged');
  expect(() => readSetZip(zipSync({ 'a.csv': strToU8('a') }).subarray(0, 40), 'tenefyr', 1e6)).toThrow('damaged');

  const vast = Buffer.from(zipSync({ 'a.png': new Uint8Array(99) }, { level: 0 }));
  vast.writeUInt32LE(2e9, vast.indexOf('PK\x01\x02') + 24);
  expect(() => readSetZip(vast, 'tenefyr', 1e6)).toThrow('1 GB');
});
