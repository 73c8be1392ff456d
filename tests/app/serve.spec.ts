import { spawn } from 'node:child_process';
import { once } from 'node:events';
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
