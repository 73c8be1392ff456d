import { GAME_IDS } from '../../src/rules/games.ts';
import { expect, expectAccessible, expectNoScrolling, expectReflow, saved, test } from '../support/browser.ts';
import { openMenu, playSteps, startGame } from '../support/games.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const teacher = (page) => page.getByRole('region', { name: 'Teacher' });
const teaching = (page) => page.getByRole('checkbox', { name: /Teach the table/ });
const card = (page, game) => page.locator(`[data-game=${game}]`);

async function startTaught(page, game, choice) {
  await page.goto(`${game}/table/?seed=first`);
  if (choice) await page.getByRole('radio', { name: choice, exact: true }).check();
  await teaching(page).check();
  await button(page, 'Start').click();
  await page.getByRole('img', { name: 'The table, set up' }).waitFor();
}

test.describe('a newcomer', () => {
  test.use({ settings: { pace: 'instant' } });

  for (const game of GAME_IDS) {
    test(`${game}: is taught a first round that fits a phone`, async ({ page }) => {
      await startTaught(page, game);
      await button(page, 'We are ready').click();
      await expect(teacher(page)).toContainText('The aim.');
      for (let step = 0; step < 4; step++) {
        while (await teacher(page).isVisible()) {
          await expectNoScrolling(page);
          await button(teacher(page), 'Next').click();
        }
        await playSteps(page, { game, mode: 'table' }, 1);
      }
    });

    test(`${game}: starts on the recommended game, beside a link to the lesson`, async ({ page }) => {
      await page.goto(`${game}/play/`);
      await expect(button(page, 'Chosen')).toBeDisabled();
      await expect(page.getByRole('link', { name: /Learn/ })).toHaveAttribute('href', `/${game}/learn/`);
    });
  }
});

for (const game of GAME_IDS) {
  test(`${game}: anyone else has the recommended game in one tap`, async ({ page }) => {
    await page.goto(`${game}/play/`);
    await button(page, 'Use it').click();
    await expect(button(page, 'Chosen')).toBeDisabled();
  });
}

test('the fullest screens fit a phone under a teacher', async ({ page }) => {
  await startTaught(page, 'hero-realms', 'Emperor');
  await button(page, 'We are ready').click();
  await expectNoScrolling(page);

  await startTaught(page, 'tenefyr', '4');
  await button(page, 'We are ready').click();
  await page.getByRole('button', { name: /^Dungeon 1A/ }).click();
  await button(page, 'Add up').click();
  for (let entry = 0; entry < 8; entry++) {
    await button(page, '5').click();
    await expect(teacher(page)).toBeVisible();
    await expectNoScrolling(page);
  }
});

test('ticks and ideas outlive a reload, the menu turns teaching off and on, and it ends by itself', async ({
  page,
}) => {
  await startTaught(page, 'hero-realms');
  await page.getByRole('radio', { name: 'Our printed kit' }).check();
  await page.getByRole('checkbox', { name: /^Shuffle the 80/ }).check();
  await expectAccessible(page);
  await expectReflow(page);
  await saved(page);
  await page.reload();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveAccessibleName(/^Shuffle the 80/);
  await button(page, 'Close').click();
  await button(teacher(page), 'Next').click();
  await expect(page.getByText('1 of 7 done')).toBeVisible();
  await button(page, 'We are ready').click();
  await button(teacher(page), 'Next').click();
  await page.reload();
  await expect(teacher(page)).toContainText('Play your hand.');

  for (const isOn of [false, true]) {
    await openMenu(page, 'Game');
    await teaching(page).setChecked(isOn);
    await page.keyboard.press('Escape');
    await expect(teacher(page)).toHaveCount(Number(isOn));
  }

  for (let turn = 0; turn < 7; turn++) {
    await button(page, 'End turn').click();
    while (await teacher(page).isVisible()) await button(teacher(page), 'Next').click();
  }
  await openMenu(page, 'Game');
  await expect(teaching(page)).not.toBeChecked();
  await page.goto('hero-realms/table/');
  await expect(teaching(page)).not.toBeChecked();
});

test('the home page leads with the lesson until a game is known, from its first paint', async ({ page }) => {
  const fillOf = (game, name) =>
    card(page, game)
      .getByRole('link', { name })
      .evaluate((link) => getComputedStyle(link).backgroundColor);
  await page.goto('./');
  await expect(card(page, 'hexfall')).toContainText(/players\s*2–4\s*minutes\s*30–45\s*weight\s*Medium\*/);
  const [lead, size] = [await fillOf('hexfall', 'Learn'), await card(page, 'hexfall').boundingBox()];
  expect(await fillOf('hexfall', 'At the table')).not.toBe(lead);

  await startGame(page, { game: 'hexfall', mode: 'table' });
  await page.evaluate(() => localStorage.setItem('tableside.lessons-won', '["tenefyr"]'));
  // With no module able to run, the page is as it is first painted.
  await page.route('**/_astro/*.js', () => {});
  await page.goto('./', { waitUntil: 'commit' });
  await expect(page.locator('game-card[data-known] h2')).toHaveText(['The Siege of Hexfall', 'Heroes of Tenefyr']);
  expect(await fillOf('hexfall', 'At the table')).toBe(lead);
  expect(await fillOf('hexfall', 'Learn')).not.toBe(lead);
  expect((await card(page, 'hexfall').boundingBox()).height).toBe(size.height);
});
