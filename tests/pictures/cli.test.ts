import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { prepare } from '../../src/photos/prepare.ts';
import { writeSetZip } from '../../src/photos/set-zip.ts';
import { readPdf } from '../print/read-pdf.ts';
import { phonePhoto, quarters } from './support.ts';

const folder = mkdtempSync(join(tmpdir(), 'tableside-'));
afterAll(() => rmSync(folder, { recursive: true }));

const SET =
  'name,type,copies,cost,primary,icon,picture\nWolf,action,3,2,combat 3,,\nLamb,action,1,1,gold 1,magic-portal,lamb.png\n';

function write(files) {
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
}

const run = (line, input) =>
  spawnSync(process.execPath, [resolve('bin/tableside.js'), ...line.split(' ')], {
    cwd: folder,
    input,
    encoding: 'utf8',
  });
const pdfCalled = (name) => readFileSync(join(folder, name));

test('--pictures embeds each once, and notes what is unmatched, missing or blurred', () => {
  write({ 'set.csv': SET, 'art/beasts/wolf.webp': quarters(200, 200, 'image/webp'), 'art/x.png': '' });
  const { status, stderr } = run('print hero-realms --cards set.csv --pictures art --components market --out a.pdf');
  expect(status, stderr).toBe(0);
  expect(stderr).toContain('1 file matched no card: “x.png”.');
  expect(stderr).toContain('The picture of 1 card is missing: “Lamb: lamb.png”.');
  expect(stderr).toContain('“Wolf: 89 dpi”');
  expect(
    pdfCalled('a.pdf')
      .toString('latin1')
      .match(/DCTDecode/g),
  ).toHaveLength(1);
});

test('a picture that is wanted and cannot be used stops the command', () => {
  const badChecksum = quarters(8, 8, 'image/png').fill(0, 29, 33);
  write({
    'tiles/village.jpg': phonePhoto(40, 40).subarray(0, 300),
    'tiles/plain.png': badChecksum,
    'tiles/ruin.png': quarters(8, 8, 'image/png'),
  });
  const { status, stderr } = run('print hexfall --pictures tiles');
  expect(status).toBe(1);
  expect(stderr.match(/\w+\.\w+(?=: It is damaged)/g).sort()).toEqual(['plain.png', 'village.jpg']);
});

test('a set’s zip is a card file, with its pictures, its back and its designer’s line', async () => {
  const photo = await prepare(phonePhoto(900, 1200));
  const notes = { game: 'hero-realms', name: 'Ours', design: { designer: 'By Zoë', back: { picture: 'b.jpg' } } };
  const album = ['lamb.png', 'b.jpg'].map((name) => ({ ...photo, name }));
  const zip = await writeSetZip(notes, SET, album, async () => photo.bytes);
  write({ 'set.zip': zip });
  const { stderr } = run('print hero-realms --cards set.zip --components market --out b.pdf');
  expect(stderr).not.toMatch(/missing|matched/);
  expect(pdfCalled('b.pdf').includes(Buffer.from(photo.bytes))).toBe(true);
  expect((await readPdf(pdfCalled('b.pdf')))[0].texts.map(({ text }) => text)).toContain('By Zoë');
  expect(run('cards hero-realms -', zip).stdout).toMatch(/Lamb.*magic-portal.*lamb\.png/);
});
