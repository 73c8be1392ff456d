/** What browsers really do, each against a stand-in. */
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '../support/browser.ts';
import { atRest, openMenu, ROUTES, startGame } from '../support/games.ts';

const DUEL = { game: 'hero-realms', mode: 'table' };

test.describe('when the bots’ worker cannot be fetched', () => {
  test.use({ expectedErrors: /could not be loaded|503/ });

  test('the game says so, and goes on once it can be', async ({ page, site }) => {
    site.broken = /bots\.worker/;
    await page.goto('hero-realms/play/');
    await page.getByLabel('First player').selectOption({ label: 'Veteran' });
    await page.getByRole('button', { name: 'Start', exact: true }).click();
    await expect(page.getByText('The bots could not be loaded')).toBeVisible();
    site.broken = undefined;
    await page.getByRole('button', { name: 'Reload' }).click();
    await expect(page.getByRole('heading', { name: 'Your turn' })).toBeVisible();
  });
});

test('a home page from the back cache has Continue', async ({ page, context }) => {
  await page.goto('./', { waitUntil: 'networkidle' });
  const other = await context.newPage();
  await startGame(other, DUEL);
  await atRest(other);
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
  await expect(page.getByRole('link', { name: 'Continue' })).toBeVisible();
});

test('a translator is given the rules, and kept from every word that a script changes', async ({ page }) => {
  for (const route of ROUTES.filter((each) => !each.includes('-') && !each.startsWith('tenefyr'))) {
    await page.goto(route || './');
    expect(
      await page.locator('astro-island').evaluateAll((all) => all.filter((each) => each.translate).length),
      route,
    ).toBe(0);
  }
  await page.goto('hexfall/rules/');
  expect(await page.locator('#out-of-figures b').evaluate((rule) => rule.translate)).toBe(true);
});

test('under forced colours a chosen option is marked, and a switch shows its state', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.goto('hexfall/play/');
  const outlineOf = (name) =>
    page.getByRole('radio', { name }).evaluate((radio) => getComputedStyle(radio.parentElement).outlineStyle);
  expect([await outlineOf('Normal'), await outlineOf('Hard')]).toEqual(['solid', 'none']);
  const toggle = page.getByRole('checkbox', { name: /^Today/ });
  const before = await toggle.screenshot();
  await toggle.evaluate((input) => input.click());
  expect((await toggle.screenshot()).equals(before)).toBe(false);
});

test('the CSS has nothing that Safari 16.4 cannot read', () => {
  const sheets = readdirSync('dist/_astro').filter((file) => file.endsWith('.css'));
  const css = sheets.map((file) => readFileSync(`dist/_astro/${file}`, 'utf8')).join('');
  expect(css).not.toMatch(/light-dark\(|[{;}]&/);
  expect(css.match(/-webkit-user-select/g)?.length).toBe(css.match(/[{;]user-select/g).length);
});

test('Safari is led to install the app, and an installed app is not', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.standalone = location.search === '?installed';
  });
  await page.goto('./');
  await expect(page.getByRole('region', { name: 'Install' })).toContainText('Add to Home Screen');
  await page.goto('./?installed', { waitUntil: 'networkidle' });
  await expect(page.getByRole('region', { name: 'Install' })).toHaveCount(0);
});

test('letting go of a selection outside a sheet leaves it open, and a tap there closes it', async ({ page }) => {
  await startGame(page, DUEL);
  await openMenu(page, 'Log');
  await page.getByText('Nothing has happened yet').hover();
  await page.mouse.down();
  await page.mouse.move(100, 5);
  await page.mouse.up();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.mouse.click(100, 5);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
