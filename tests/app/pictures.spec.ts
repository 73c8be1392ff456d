import { expect, expectEveryPictureDrawn, test } from '../support/browser.ts';
import { playSteps, ROUTES, SCREENS, startGame } from '../support/games.ts';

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
