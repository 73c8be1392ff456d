import {
  expect,
  expectAccessible,
  expectFingerSized,
  expectNoScrolling,
  expectReflow,
  test,
} from '../support/browser.ts';
import { atRest, ending, startGame } from '../support/games.ts';
import driver from './driver.ts';

const PLAY = { game: 'tenefyr', mode: 'play' };
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a person and a bot play a whole game to the boss', async ({ page }) => {
  await page.goto('tenefyr/play/?seed=whole');
  await button(page, /^Cleric/).click();
  await page.getByLabel('Thief is played by').selectOption('veteran');
  await page.getByRole('radio', { name: 'Stone Titan' }).check();
  await page.getByRole('radio', { name: 'Hard' }).check();
  await button(page, 'Start').click();
  while (!(await ending(page).isVisible())) {
    await expectNoScrolling(page);
    await driver.play(page);
  }
  await expect(ending(page)).toContainText(/Granite Hide|Mountain Heart|Avalanche|Crushing Fist/);
  await expect(button(page, 'Rematch')).toBeVisible();
});

test('a fight shows the odds and each deck, and a hint can be followed', async ({ page }) => {
  await startGame(page, PLAY);
  await driver.play(page);
  await expect(button(page, /^Keep \d/)).toContainText(/wins .*%/);
  await expect(page.locator('main')).toContainText(/One redraw: .*% better/);

  await button(page, /^Thief: /).click();
  await expect(page.getByRole('dialog')).toContainText(/Deck: \d+ cards/);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Backstab/ })
    .click();
  await expect(page.getByRole('img', { name: 'Backstab' })).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('heading', { name: 'Thief’s cards' }).waitFor();
  await button(page, 'Close').click();

  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog')).toContainText('to win from here');
  await button(page, 'Do that').click();
  await expect(button(page, /^Undo Barbarian/)).toBeVisible();
});

test('the village, a fight and the choice to go on fit a phone and are accessible', async ({ page }) => {
  await page.goto('tenefyr/play/?seed=fit');
  await button(page, /^Bard/).click();
  await button(page, 'Start').click();
  for (const sign of [/^Dungeon 1A/, /^Keep \d/, /^Go on/]) {
    for (await atRest(page); !(await button(page, sign).isVisible()); await atRest(page)) await driver.play(page);
    for (const check of [expectNoScrolling, expectFingerSized, expectReflow, expectAccessible]) await check(page);
  }
});

test('a lost fight is reported before the party is back in the village', async ({ page }) => {
  await page.goto('tenefyr/play/?seed=lost');
  await button(page, 'Start').click();
  await button(page, /^Dungeon 5A/).click();
  await button(page, 'Enter 5A').click();
  for (const hero of ['Barbarian', 'Thief', 'Cleric']) {
    await page.getByText(`${hero}’s hand`).waitFor();
    await button(page, /^Keep \d/).click();
  }
  await expect(page.getByRole('heading', { name: 'Driven out' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'What happened' })).toContainText('the token moves 2');
  await button(page, 'To the village').click();
  await expect(button(page, /^Dungeon 5A/)).toBeVisible();
});
