import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { buildServiceWorker } from '../../scripts/offline.ts';
import { expect, test } from '../support/browser.ts';
import { atRest, entryCount, playSteps, ROUTES, SCREENS, someScreens, startGame } from '../support/games.ts';

test.use({ serviceWorkers: 'allow', expectedErrors: /bad-precaching-response|503/ });

const isInstalled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });

async function expectEveryRoute(page, base) {
  const titles = new Set();
  for (const route of ROUTES) {
    await page.goto(`${base}${route}?seed=1`);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    expect(await page.evaluate(async () => (await document.fonts.load('700 1em Alegreya')).length)).toBe(1);
    titles.add(await page.title());
  }
  expect(titles.size).toBe(ROUTES.length);
}

test('after one visit, and one failed download, every route and every screen works with the server stopped', async ({
  page,
  site,
}) => {
  site.broken = /licences\.txt/;
  await page.goto('./');
  await expect(page.getByText('Not saved for offline yet')).toBeVisible({ timeout: 120_000 });
  site.broken = undefined;
  await page.getByText('Ready offline').waitFor({ timeout: 120_000 });
  await isInstalled(page);
  site.stop();
  await expectEveryRoute(page, '/');
  await page.goto('/hexfall/play');
  await expect(page.getByRole('button', { name: 'Start', exact: true })).toBeVisible();
  for (const screen of SCREENS) {
    await startGame(page, screen);
    await playSteps(page, screen, 3);
    await atRest(page);
  }
  // Any other test fails on a request that the build cannot answer, so whatever it does also works offline.
  const stored = await page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.map(({ url }) => new URL(url).pathname.slice(1));
  });
  const built = readdirSync('dist', { recursive: true }).filter(
    (file) => !file.startsWith('passing-') && statSync(join('dist', file)).isFile(),
  );
  expect(built.map((file) => file.replaceAll(sep, '/')).filter((file) => !stored.includes(file))).toEqual(['sw.js']);
});

test.describe('under a sub-path', () => {
  test.use({ baseURL: ({ site }, use) => use(`${site.url}games/tableside/`) });

  test('every route, the bots and the PDF maker work offline', async ({ page, site }, { outputDir }) => {
    test.slow();
    const outDir = join(outputDir, 'games/tableside');
    execFileSync(process.execPath, [
      '--import',
      'tsx',
      'scripts/astro.ts',
      'build',
      '--base',
      '/games/tableside/',
      '--outDir',
      outDir,
    ]);
    site.folder = outputDir;
    await page.goto('about/');
    await isInstalled(page);
    site.stop();
    await expectEveryRoute(page, '/games/tableside/');

    const duel = { game: 'hero-realms', mode: 'play' };
    await startGame(page, duel);
    await atRest(page);
    await page.getByRole('button', { name: 'Hint' }).click();
    await page.getByRole('button', { name: 'Do that' }).click();

    await page.goto('hexfall/print/');
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Make PDF' }).click();
    expect((await download).suggestedFilename()).toMatch(/\.pdf$/);
  });
});

for (const screen of someScreens('heroes-fall play')) {
  test(`${screen.name}: a new release waits in mid-game until it is accepted, and the game carries over`, async ({
    page,
    site,
  }, { outputDir }) => {
    await startGame(page, screen);
    await isInstalled(page);
    await playSteps(page, screen, 2);

    cpSync('dist', outputDir, { recursive: true });
    appendFileSync(join(outputDir, 'theme.js'), 'window.release = 2;');
    await buildServiceWorker(outputDir);
    // The first download fails, and the release must still be announced.
    const failed = page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await new Promise((resolve) => registration.addEventListener('updatefound', resolve));
      await new Promise((resolve) => registration.installing.addEventListener('statechange', resolve));
    });
    Object.assign(site, { folder: outputDir, broken: /theme\.js/ });
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await failed;
    site.broken = undefined;
    await page.getByRole('button', { name: 'Later' }).click({ timeout: 120_000 });
    await playSteps(page, screen, 2);
    await atRest(page);
    const entries = await entryCount(page);

    await page.reload();
    expect(await page.evaluate(() => window.release)).toBeUndefined();
    // A page that is still fetching must not hold the release back.
    await page.evaluate(() => setInterval(() => fetch('../../theme.js').catch(() => {}), 4));
    await page.getByRole('button', { name: 'Update' }).click();
    await page.waitForFunction(() => window.release === 2);
    expect(await entryCount(page)).toBe(entries);
    await playSteps(page, screen, 2);
  });
}

test('the app can be installed', async ({ page, context }) => {
  await page.goto('./');
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  expect(display).toBe('standalone');
  expect(icons.map((icon) => icon.purpose)).toContain('maskable');
  const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  for (const path of [apple, ...icons.map((icon) => icon.src)]) {
    expect((await page.request.get(path)).headers()['content-type']).toBe('image/png');
  }
});

test.describe('the content security policy', () => {
  test.use({ expectedErrors: /Content Security Policy/ });

  test('refuses an inline script', async ({ page }) => {
    await page.goto('./');
    const ran = await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
      return window.ran;
    });
    expect(ran).toBeUndefined();
  });
});
