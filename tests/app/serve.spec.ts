import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from '../support/browser.ts';
import { atRest, playSteps, startGame } from '../support/games.ts';

async function withServer(flags, use) {
  const server = spawn(process.execPath, ['bin/tableside.js', 'serve', '--port', '0', ...flags]);
  try {
    const [welcome] = await once(server.stdout, 'data');
    await use(String(welcome));
  } finally {
    server.kill();
  }
}

test('serve prints its address and serves the app there', ({ page }) =>
  withServer([], async (welcome) => {
    await page.goto(welcome.match(/http:\/\/localhost:\d+\//)[0]);
    await page.getByRole('link', { name: 'At the table' }).first().click();
    await expect(page.getByRole('button', { name: 'Start', exact: true })).toBeVisible();
  }));

test('serve outlives a file removed since it started, and an impossible range', ({ request }) => {
  const file = `dist/passing-${process.pid}.txt`;
  writeFileSync(file, 'Here for a moment');
  return withServer([], async (welcome) => {
    const address = welcome.match(/http:\/\/localhost:\d+\//)[0];
    rmSync(file);
    expect((await request.get(address + basename(file))).status()).toBe(404);
    expect((await request.get(address, { headers: { Range: 'bytes=9-2' } })).status()).toBe(416);
    expect((await request.get(address)).status()).toBe(200);
  }).finally(() => rmSync(file, { force: true }));
});

test('a link made on localhost has the network address, or else no QR code', async ({ page }) => {
  for (const flags of [[], ['--host']]) {
    await withServer(flags, async (welcome) => {
      await page.goto(`${welcome.match(/http:\/\/localhost:\d+\//)[0]}hexfall/play/`);
      await page.getByRole('button', { name: 'Keep or share' }).click();
      const link = await page.getByLabel('Link', { exact: true }).inputValue();
      const network = welcome.match(/On your network: (\S+)/)?.[1];
      await expect(page.getByRole('img', { name: 'QR code' })).toHaveCount(network ? 1 : 0);
      expect(link.startsWith(network ?? 'http://localhost')).toBe(true);
    });
  }
});

test('serve --host adds a QR code, and says that installing needs HTTPS', () =>
  withServer(['--host', '0.0.0.0'], (welcome) => {
    expect(welcome).toContain('needs HTTPS');
    // A machine with no network has no address to draw.
    expect(welcome.includes('█')).toBe(welcome.includes('On your network'));
  }));

test('without the features that need HTTPS, as on a network address, a game still plays and saves', async ({
  page,
}) => {
  await page.addInitScript(() => {
    for (const feature of ['serviceWorker', 'wakeLock', 'storage', 'share', 'canShare', 'clipboard', 'locks'])
      delete Navigator.prototype[feature];
    delete Crypto.prototype.randomUUID;
    Object.defineProperty(window, 'isSecureContext', { value: false });
  });
  const screen = { game: 'hero-realms', mode: 'play' };
  await startGame(page, screen);
  await playSteps(page, screen, 8);
  await atRest(page);
  await page.goto('./');
  await expect(page.getByText('Offline needs HTTPS')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Continue' })).toBeVisible();
});
