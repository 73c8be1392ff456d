import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { printKit } from './press.ts';
import { readPdf } from './read-pdf.ts';

const folder = mkdtempSync(join(tmpdir(), 'tableside-'));
afterAll(() => rmSync(folder, { recursive: true }));

const print = (line) =>
  spawnSync(process.execPath, [resolve('bin/tableside.js'), 'print', ...line.split(' ')], {
    cwd: folder,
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

test('a user’s cards print, after their faults are named', async () => {
  writeFileSync(join(folder, 'set.csv'), 'name,faction,type,cost,copies,primary\nÉpée (龍),wild,action,2,3,combat 4\n');
  const { stderr } = print('hero-realms --cards set.csv --out set.pdf --layout fronts --size mini --components market');
  expect(stderr).toContain('warning: Épée (龍): The font has no “龍”');
  const [{ texts }] = await readPdf(readFileSync(join(folder, 'set.pdf')));
  expect(texts.filter(({ text }) => text === 'Épée (?)')).toHaveLength(3);
});

test.each([
  ['hexfall --bleed 4 --out bad.pdf', /from 0 to 3/],
  ['hexfall --offset 2 --out bad.pdf', /such as 2,-1/],
  ['hexfall --reprint dragon=2 --out bad.pdf', /no piece "dragon"/],
  ['hexfall --out nowhere/bad.pdf', /Cannot write nowhere/],
  ['hero-realms --cards bad.pdf --out ./bad.pdf', /overwrite/],
])('%s is refused in one line', (line, message) => {
  const { status, stderr } = print(line);
  expect([status, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
  expect(existsSync(join(folder, 'bad.pdf'))).toBe(false);
});
