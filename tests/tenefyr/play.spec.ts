import {
  expect,
  expectAccessible,
  expectFingerSized,
  expectNoScrolling,
  expectReflow,
  test,
} from '../support/browser.ts';
import { atRest, ending, openMenu, startGame } from '../support/games.ts';
import { drag, expectSettled, WITH_MOTION, watchMotion } from '../support/motion.ts';
import driver from './driver.ts';

const PLAY = { game: 'tenefyr', mode: 'play' };
const button = (page, name) => page.getByRole('button', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name });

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
  await expect(ending(page).getByRole('heading')).toContainText(['The Stone Titan']);
  await expect(region(page, 'The boss’s stages').getByRole('button')).toHaveCount(4);
  await expect(button(page, 'Rematch')).toBeVisible();
});

test('a fight shows the odds and each deck, and a hint can be followed', async ({ page }) => {
  await startGame(page, PLAY);
  await driver.play(page);
  await expect(button(page, /^Keep \d/)).toContainText(/wins .*%/);
  await expect(page.locator('main')).toContainText(
    /hand deals \d.*(No new hand would be|is (seldom|sometimes|usually)) stronger/,
  );
  const [, power] = /Keep (\d+)/.exec(await button(page, /^Keep \d/).textContent());
  await expect(region(page, 'The enemy')).toContainText(`−${power} if kept`);

  await button(page, /^Thief: /).click();
  await expect(page.getByRole('dialog')).toContainText(/Deck: \d+ cards/);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Backstab/ })
    .click();
  await expect(page.getByRole('dialog')).toContainText('Backstab, power 2. Add the printed power');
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

test('the menu’s switch hides every chance, is remembered, and leaves what a hand adds', async ({ page }) => {
  await startGame(page, PLAY);
  await driver.play(page);
  await expect(page.locator('main')).toContainText(/\d%/);
  await openMenu(page, 'Game');
  await page.getByRole('checkbox', { name: /^Odds/ }).uncheck();
  await page.keyboard.press('Escape');
  await atRest(page);
  await page.reload();
  await expect(button(page, /^Keep \d+ (leaves \d+|wins the fight)$/)).toBeVisible();
  await expect(page.locator('main')).toContainText('Left to draw');
  await expect(page.locator('main')).not.toContainText('%');
});

test('what a boss makes the party discard lies beside it as cards', async ({ page }) => {
  await startGame(page, PLAY, 'two');
  await button(page, /^Chaos Dragon: Wingstorm/).click();
  await button(page, /^Face the boss/).click();
  await button(page, '9 discarded').click();
  await expect(page.getByRole('dialog').getByRole('heading', { level: 3 })).toHaveText([
    'Barbarian',
    'Thief',
    'Cleric',
  ]);
});

test('the village and a fight fit a phone on its side, a tablet and a desktop', async ({ page }) => {
  await startGame(page, PLAY);
  for (const sign of [/^Dungeon 5B/, /^Keep \d/]) {
    for (const [width, height] of [
      [640, 360],
      [820, 1180],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(button(page, sign)).toBeInViewport({ ratio: 0.99 });
      for (const check of [expectNoScrolling, expectFingerSized]) await check(page);
    }
    await driver.play(page);
  }
});

test.describe('with motion on', () => {
  test.use(WITH_MOTION);

  test('dragging enters a dungeon, throws a hand away, and throws one at the enemy, which reels', async ({ page }) => {
    await startGame(page, PLAY, 'one');
    const motions = await watchMotion(page);
    const hand = region(page, 'Barbarian’s hand').getByRole('button');
    const dealt = async () => {
      await expect(hand).toHaveCount(3);
      await expectSettled(page);
    };
    await drag(button(page, /^Dungeon 5A/), region(page, 'The party'));
    await dealt();
    await drag(hand.first(), button(page, /^Discards/));
    await expect(button(page, 'Undo Barbarian redraws')).toBeVisible();
    await expect(button(page, 'Deck: 6')).toBeVisible();
    await dealt();
    await drag(button(page, /^Skill: Rage/), region(page, 'The enemy'));
    await expect(button(page, /^Barbarian: .*added [1-9]/)).toBeVisible();
    await expect
      .poll(motions)
      .toEqual(
        expect.arrayContaining([
          expect.objectContaining({ place: 'enemy' }),
          expect.objectContaining({ text: expect.stringMatching(/^−\d+$/) }),
        ]),
      );
  });
});
