import {
  countTaps,
  expect,
  expectAccessible,
  expectFingerSized,
  expectNoScrolling,
  expectReflow,
  test,
} from '../support/browser.ts';
import { ending, startGame } from '../support/games.ts';

const TABLE = { game: 'tenefyr', mode: 'table' };
const tap = (page, name) => page.getByRole('button', { name, exact: true }).click();
const shown = (page, text) => expect(page.locator('main').getByText(text)).toBeVisible();

/** Enters a number on the pad, and gives the taps that it took. */
function enter(page, amount) {
  return countTaps(page, async () => {
    if (amount > 9) await tap(page, `+${amount - (amount % 10)}`);
    await tap(page, String(amount));
  });
}

test('a dungeon and a boss fight are tallied within the tap budget', async ({ page }) => {
  await startGame(page, TABLE);
  await tap(page, /^Dungeon 3A/);
  await enter(page, 10);
  expect(await enter(page, 4)).toBe(1);
  await enter(page, 3);
  await shown(page, 'Needs 3');
  await shown(page, '4 + 3 = 7 of 10');
  await shown(page, 'Cleric’s hand (last to play)');
  expect(await enter(page, 12)).toBe(2);
  await shown(page, 'Cleric takes the card');
  await shown(page, 'Thief starts the next fight');

  for (const hero of ['Thief', 'Thief', 'Barbarian']) {
    await tap(page, /^Go on/);
    expect(await countTaps(page, () => tap(page, hero))).toBe(1);
  }
  await shown(page, 'Take the level 3 reward');
  await shown(page, 'Everyone reshuffles');
  await shown(page, '8 steps until the boss');
  await page.getByRole('button', { name: /^Dungeon 3A/ }).press('Enter');
  await expect(page.getByText('Dungeon 3A is cleared, so it is closed.')).toBeVisible();

  await tap(page, 'Face the boss');
  for (const stage of [1, 2, 3, 4]) {
    await expect(page.getByText(`Stage ${stage} of 4`, { exact: true })).toBeVisible();
    await enter(page, 25);
    expect(await enter(page, 21)).toBe(2);
    await enter(page, 4);
  }
  await expect(ending(page)).toContainText('Tenefyr is saved');
});

test('the track matches a boxed copy, warns of the skull, and gives odds for a redraw', async ({ page }) => {
  await page.goto('tenefyr/table/');
  for (let steps = 9; steps > 2; steps--) await tap(page, 'Steps from the start to the skull: less');
  await tap(page, 'Start');
  await shown(page, 'a lost fight reaches the skull');

  await tap(page, 'Odds');
  await tap(page, 'Clear');
  for (const power of ['0', '0', '1', '3']) await tap(page, power);
  await expect(page.getByRole('dialog')).toContainText('75% better, 25% the same, 0% worse');
  await tap(page, 'Close');

  await tap(page, /^Dungeon 1A/);
  await tap(page, 'Lost');
  await shown(page, 'Move the token to the skull');
  await shown(page, 'The boss must be fought now');
  await tap(page, 'Set-up');
  await tap(page, 'Steps to the skull: more');
  await tap(page, 'Close');
  await shown(page, 'The next step reaches the skull');
});

test('every step fits a phone and is accessible', async ({ page }) => {
  await page.goto('tenefyr/table/');
  await page.getByRole('radio', { name: '4' }).check();
  for (const name of ['Start', /^Dungeon 1A/, '5', '5']) {
    await tap(page, name);
    await page.getByRole('region', { name: 'Track' }).waitFor();
    for (const check of [expectNoScrolling, expectFingerSized, expectReflow, expectAccessible]) await check(page);
  }
});

test('a phone held sideways shows every control of a fight', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await startGame(page, TABLE);
  await tap(page, /^Dungeon 1A/);
  await expect(page.getByRole('button', { name: 'Odds' })).toBeInViewport({ ratio: 0.99 });
});
