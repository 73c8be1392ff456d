import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { GAME_IDS } from '../../src/rules/games.ts';
import { expect, test } from '../support/browser.ts';
import { atRest, startGame } from '../support/games.ts';
import { isPdfCode, watchScripts } from '../support/scripts.ts';

const FILES = readdirSync('dist', { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => readFileSync(join(entry.parentPath, entry.name)));

const gzipped = (bodies) => bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);

for (const game of GAME_IDS) {
  test(`${game}: the table page needs at most 70 kB of gzipped script, from set-up to playing`, async ({
    page,
    context,
  }) => {
    const scripts = watchScripts(context);
    await startGame(page, { game, mode: 'table' });
    await atRest(page);
    await page.getByRole('button', { name: /^Menu/ }).waitFor();
    const inline = await page.locator('script:not([src])').allTextContents();
    const bytes = gzipped([...scripts(), inline.join('')]);
    console.log(`${game} table: ${(bytes / 1000).toFixed(1)} kB of gzipped script`);
    expect(bytes).toBeLessThanOrEqual(70_000);
  });
}

test('the PDF code, which other tests find on no page, can be recognised', () => {
  expect(FILES.some(isPdfCode)).toBe(true);
});

test('the whole offline install is under 3 MB compressed', () => {
  const bytes = gzipped(FILES);
  console.log(`Offline install: ${(bytes / 1e6).toFixed(2)} MB gzipped, in ${FILES.length} files`);
  expect(bytes).toBeLessThan(3_000_000);
});

test('no selector takes any sibling at all, which would restyle a whole screen for each card that flies over it', () => {
  const sheets = readdirSync('dist/_astro').filter((file) => file.endsWith('.css'));
  const css = sheets.map((file) => readFileSync(`dist/_astro/${file}`, 'utf8')).join('');
  expect(css).toContain('li+li');
  expect(css.match(/.{0,30}(\*[+~]|[+~]\*)/g)).toBeNull();
});
