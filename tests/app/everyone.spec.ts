import {
  expect,
  expectAccessible,
  expectEveryPictureDrawn,
  expectFingerSized,
  expectNoScrolling,
  expectReflow,
  test,
} from '../support/browser.ts';
import { atRest, openMenu, playSteps, ROUTES, SCREENS, someScreens, startGame } from '../support/games.ts';
import { isPdfCode, watchScripts } from '../support/scripts.ts';

// The print shops and card pages have the same checks in their own tests.
for (const route of ROUTES.filter((each) => !/(print|cards)\/$/.test(each))) {
  test(`/${route} has no axe violations, reflows, has finger-sized controls and loads no PDF code`, async ({
    page,
    context,
  }) => {
    const scripts = watchScripts(context);
    await page.goto(route || './', { waitUntil: 'networkidle' });
    await page.getByRole('heading', { level: 1 }).waitFor();
    await expectAccessible(page);
    await expectReflow(page);
    await expectFingerSized(page);
    expect(scripts().filter(isPdfCode)).toHaveLength(0);
  });
}

for (const screen of SCREENS) {
  test(`${screen.name} fits a phone in mid-game, draws its pictures and announces results`, async ({
    page,
    context,
  }) => {
    const scripts = watchScripts(context);
    const fetched = [];
    page.on('request', (request) => /\.json\b|scenery.*\.svg/.test(request.url()) && fetched.push(request.url()));
    await startGame(page, screen);
    await expectEveryPictureDrawn(page);
    // Three sets of pictures, and Hexfall's scenery.
    expect(fetched.splice(0)).toHaveLength(screen.game === 'hexfall' ? 4 : 3);

    await playSteps(page, screen, 6);
    await atRest(page);
    await expectEveryPictureDrawn(page);
    expect(fetched, 'no tap fetches a picture').toEqual([]);
    expect(scripts().filter(isPdfCode)).toHaveLength(0);
    await expect(page.getByRole('log', { name: 'Latest events' })).not.toBeEmpty();
    await expectNoScrolling(page);
    await expectFingerSized(page);
    await expectAccessible(page);
    await expectReflow(page);

    const zoomable = await page
      .locator('main, main *')
      .evaluateAll((all) => all.filter((each) => getComputedStyle(each).touchAction === 'auto').length);
    expect(zoomable, 'a double tap never zooms').toBe(0);
  });
}

for (const screen of someScreens('hexfall table', 'heroes-fall play')) {
  test(`${screen.name} keeps its menu usable`, async ({ page }) => {
    await startGame(page, screen);
    await playSteps(page, screen, 4);
    await openMenu(page, 'Log');
    await expectAccessible(page);
    await page.getByRole('radio', { name: 'Game' }).check();
    await expectReflow(page);
  });
}

test('at 200% text, the action of a long sheet stays on screen', async ({ page }) => {
  await startGame(page, SCREENS[0]);
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  await openMenu(page, 'Game');
  await page.getByRole('button', { name: 'Hand over' }).click();
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await expect(page.getByRole('button', { name: 'Export as a file' })).toBeInViewport({ ratio: 1 });
});

test('a chosen theme outlasts the page, whatever the device prefers', async ({ page }) => {
  await page.goto('about/');
  await page.getByRole('radio', { name: 'Light' }).check();
  await page.goto('./');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});
