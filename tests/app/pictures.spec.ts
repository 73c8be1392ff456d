import { expect, test } from '../support/browser.ts';
import { atRest, playSteps, ROUTES, SCREENS, startGame } from '../support/games.ts';

async function expectEveryPictureDrawn(page) {
  await expect(page.locator('svg.art > path, path[transform]').first()).toBeAttached();
  await expect(page.locator('path:not([d])')).toHaveCount(0);
}

for (const screen of SCREENS) {
  test(`${screen.name}: every picture is drawn, and no tap fetches one`, async ({ page }) => {
    const fetched = [];
    page.on('request', (request) => /\.(json|svg)\b/.test(request.url()) && fetched.push(request.url()));
    await startGame(page, screen);
    await expectEveryPictureDrawn(page);
    expect(fetched.splice(0)).toHaveLength(2);

    await playSteps(page, screen, 6);
    await atRest(page);
    await expectEveryPictureDrawn(page);
    expect(fetched).toEqual([]);
  });
}

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false });

  test('the home and rules pages have their pictures', async ({ page }) => {
    for (const route of ['./', ...ROUTES.filter((each) => each.endsWith('rules/'))]) {
      await page.goto(route);
      await expectEveryPictureDrawn(page);
    }
  });
});

test.describe('when the pictures cannot be fetched', () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test('play goes on', async ({ page }) => {
    await page.route('**/*.json', (route) => route.abort());
    await startGame(page, SCREENS[0]);
    await playSteps(page, SCREENS[0], 1);
    await expect(page.getByRole('button', { name: /^Undo ./ })).toBeEnabled();
    await expect(page.locator('svg.art > path[d]')).toHaveCount(0);
  });
});
