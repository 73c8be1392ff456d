import { spawnSync } from 'node:child_process';
import { existsSync, linkSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { makeBoardLink } from '../../src/transfer/board-link.ts';
import { printKit } from './press.ts';
import { readPdf } from './read-pdf.ts';
import { readZip, sizeOfPng } from './read-zip.ts';

const folder = mkdtempSync(join(tmpdir(), 'tableside-'));
afterAll(() => rmSync(folder, { recursive: true }));

const print = (line, locale = {}) =>
  spawnSync(process.execPath, [resolve('bin/tableside.js'), 'print', ...line.split(' ')], {
    cwd: folder,
    env: { ...process.env, ...locale },
    encoding: 'utf8',
  });

test('every flag reaches the PDF', async () => {
  const { stdout } = print(
    'hexfall --out kit.pdf --paper legal --layout duplex --flip short --offset -2,1 --bleed 1.5 --marks lines --ink low --hex 60 --expansion --components tiles,rules',
  );
  const settings = { paper: 'legal', flip: 'short', offset: { x: -2, y: 1 }, bleed: 1.5, marks: 'lines', ink: 'low' };
  const { bytes } = await printKit('hexfall', settings, {
    choices: { hex: 60, expansion: true },
    components: ['tiles', 'rules'],
  });
  expect(stdout).toBe('kit.pdf: 28 pieces on 4 sheets of Legal, two-sided on the short edge\n');
  expect(Buffer.compare(readFileSync(join(folder, 'kit.pdf')), bytes)).toBe(0);
});

test('a board goes on the map sheet, from its link or its code', async () => {
  const link = `https://example.org/hexfall/play/#board=${await makeBoardLink({ name: 'Linked', board: 'VVV-RRR-PPP' })}`;
  expect(print(`hexfall --components maps --out maps.pdf --board ${link} --board Typed=PPP-RRR-VVV`).status).toBe(0);
  const [, { texts }] = await readPdf(readFileSync(join(folder, 'maps.pdf')));
  expect(texts.map(({ text }) => text)).toEqual(expect.arrayContaining(['Linked', 'Typed']));
});

test('each format has its own file, and a zip replaces only another of its kind', async () => {
  const png = 'hero-realms --reprint Spark --format png --size poker --bleed 3.175';
  expect(print(`${png} --dpi 100 --marks lines`).stderr).toBe('note: --marks does nothing with --format png.\n');
  expect(print(png).stdout).toBe('hero-realms-reprints-png.zip: 1 piece as 2 pictures of 825 × 1125 pixels\n');
  const { files } = await readZip(readFileSync(join(folder, 'hero-realms-reprints-png.zip')));
  expect(sizeOfPng(files['fronts/1-spark.png'])).toEqual([825, 1125]);

  writeFileSync(join(folder, 'book.xlsx'), zipSync({ 'sheet.xml': new Uint8Array(99) }));
  expect(print(`${png} --out book.xlsx`).stderr).toContain('Will not overwrite book.xlsx');

  print('hero-realms --reprint Spark --format tts --out table.zip');
  const { text } = await readZip(readFileSync(join(folder, 'table.zip')));
  expect(text('Hero Realms.json')).toMatch(/"FaceURL": "file:\/\/\/.*\/tableside-\w+\/table\/\d+-reprints-\w+\.jpg"/);
});

const inFolder = (name) => join(folder, name);
const setOf = (...names) =>
  `name,faction,type,cost,copies,primary\n${names.map((name) => `${name},wild,action,2,3,combat 4\n`).join('')}`;

test('a user’s cards print in any script, unless no font has a letter', async () => {
  writeFileSync(inFolder('set.csv'), setOf('Épée ★', 'سيف 12', 'Odd \u0379'));
  const refused = print('hero-realms --cards set.csv --out set.pdf');
  expect([refused.status, existsSync(inFolder('set.pdf'))]).toEqual([1, false]);
  expect(refused.stderr).toMatch(/^error: Odd \u0379: No font on this device has “\u0379”.*\n$/m);

  writeFileSync(inFolder('set.csv'), setOf('Épée ★', 'سيف 12'));
  expect(print('hero-realms --cards set.csv --out set.pdf --components market').status).toBe(0);
  const [{ texts }] = await readPdf(readFileSync(inFolder('set.pdf')));
  expect(texts.filter(({ text }) => text.trim() === 'Épée')).toHaveLength(3);
});

test('--out replaces no file but a PDF, and never the input, by any name', () => {
  const cards = setOf('Wolf');
  writeFileSync(inFolder('mine.csv'), cards);
  symlinkSync('mine.csv', inFolder('soft.pdf'));
  linkSync(inFolder('mine.csv'), inFolder('hard.pdf'));
  for (const [line, reason] of [
    ['tenefyr --out mine.csv', 'not a PDF'],
    ['calibration --out soft.pdf', 'not a PDF'],
    ['hero-realms --cards mine.csv --out soft.pdf', 'the file being read'],
    ['hero-realms --cards soft.pdf --out hard.pdf', 'the file being read'],
  ]) {
    expect(print(line)).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
    expect(readFileSync(inFolder('mine.csv'), 'utf8')).toBe(cards);
  }
});

test('a PDF is replaced by the next whole kit, but not by a reprint or a part', () => {
  const old = '%PDF-1.7 the whole kit';
  writeFileSync(inFolder('hexfall.pdf'), old);
  expect(print('hexfall --reprint warrior’s\u00a0board').stdout).toMatch(/^hexfall-reprints.pdf: 1 piece/);
  expect(print('hexfall --components rules').stdout).toMatch(/^hexfall-parts.pdf/);
  expect(readFileSync(inFolder('hexfall.pdf'), 'utf8')).toBe(old);
  print('hexfall');
  expect(readFileSync(inFolder('hexfall.pdf')).length).toBeGreaterThan(50_000);
});

test.each([
  [{ LC_ALL: '', LC_PAPER: 'de_DE.UTF-8', LANG: 'en_US.UTF-8' }, 'a4'],
  [{ LC_ALL: '', LC_PAPER: 'en_US.UTF-8', LANG: 'en_GB.UTF-8' }, 'letter'],
  [{ LC_ALL: 'fr_FR@euro', LC_PAPER: 'en_US.UTF-8' }, 'a4'],
])('the paper for %o is %s', (locale, paper) => {
  expect(print('calibration --help', locale).stdout.replace(/\s+/g, ' ')).toContain(`default: "${paper}"`);
});

test.each([
  ['hexfall --bleed 4 --out bad.pdf', /from 0 to 3\.175/],
  ['hexfall --offset 2 --out bad.pdf', /such as 2,-1/],
  ['hexfall --reprint dragon=2 --out bad.pdf', /no piece "dragon"/],
  ['hexfall --board Ours=PPP-VVV --out bad.pdf', /"Ours": The board is missing 3 ruins/],
  ['hexfall --out nowhere/bad.pdf', /Cannot write nowhere/],
])('%s is refused in one line', (line, message) => {
  const { status, stderr } = print(line);
  expect([status, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
  expect(existsSync(join(folder, 'bad.pdf'))).toBe(false);
});
