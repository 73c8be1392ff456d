import { spawnSync } from 'node:child_process';
import { existsSync, linkSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { printKit } from './press.ts';
import { readPdf } from './read-pdf.ts';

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

const inFolder = (name) => join(folder, name);
const setOf = (...names) =>
  `name,faction,type,cost,copies,primary\n${names.map((name) => `${name},wild,action,2,3,combat 4\n`).join('')}`;

test('a user’s cards print in any script, unless no font has a letter', async () => {
  writeFileSync(inFolder('set.csv'), setOf('Épée ★', 'سيف 12', 'Odd \u0379'));
  const refused = print('hero-realms --cards set.csv --out set.pdf');
  expect([refused.status, existsSync(inFolder('set.pdf'))]).toEqual([1, false]);
  expect(refused.stderr).toMatch(/^error: Odd \u0379: No font on this device has “\u0379”.*\n$/m);

  writeFileSync(inFolder('set.csv'), setOf('Épée ★', 'سيف 12'));
  expect(print('hero-realms --cards set.csv --out set.pdf').status).toBe(0);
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
  ['hexfall --bleed 4 --out bad.pdf', /from 0 to 3/],
  ['hexfall --offset 2 --out bad.pdf', /such as 2,-1/],
  ['hexfall --reprint dragon=2 --out bad.pdf', /no piece "dragon"/],
  ['hexfall --out nowhere/bad.pdf', /Cannot write nowhere/],
])('%s is refused in one line', (line, message) => {
  const { status, stderr } = print(line);
  expect([status, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
  expect(existsSync(join(folder, 'bad.pdf'))).toBe(false);
});
