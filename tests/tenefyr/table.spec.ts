import {
  countTaps,
  doubleTap,
  expect,
  expectAccessible,
  expectFingerSized,
  expectNoScrolling,
  expectReflow,
  test,
} from '../support/browser.ts';
import { atRest, ending, entryCount, openMenu, startGame } from '../support/games.ts';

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

test('a fight is won in one tap, and a whole game takes no number', async ({ page }) => {
  await startGame(page, TABLE);
  await tap(page, /^Dungeon 3A/);
  for (const _ of [1, 2, 3, 4]) expect(await countTaps(page, () => tap(page, /^Won/))).toBe(1);
  await shown(page, 'Take the level 3 reward');
  await shown(page, 'Everyone reshuffles');
  await shown(page, '8 steps until the boss');
  await tap(page, 'Thief');
  await shown(page, 'Thief takes the card');
  await expectNoScrolling(page);
  await page.getByRole('button', { name: /^Dungeon 3A/ }).press('Enter');
  await expect(page.getByText('Dungeon 3A is cleared, so it is closed.')).toBeVisible();

  await tap(page, 'Face the boss');
  for (const _ of [1, 2, 3, 4]) await tap(page, /^Won/);
  await expect(ending(page)).toContainText('Tenefyr is saved');
});

test('a fight is added up at one tap a hand, and its result keeps the sum', async ({ page }) => {
  await startGame(page, TABLE);
  await tap(page, /^Dungeon 3A/);
  await tap(page, 'Add up');
  await enter(page, 10);
  expect(await enter(page, 4)).toBe(1);
  expect(await enter(page, 3)).toBe(1);
  await shown(page, 'Needs 3');
  await shown(page, 'Cleric’s hand (last to play)');
  expect(await enter(page, 12)).toBe(2);
  await shown(page, '4 + 3 + 12 = 19 of 10');
  await shown(page, 'Cleric takes the card');
  await shown(page, 'Thief starts the next fight');

  expect(await enter(page, 9)).toBe(1);
  for (const hand of [1, 2, 3]) await enter(page, hand);
  await shown(page, '1 + 2 + 3 = 6 of 9, 3 short');
});

test.describe('adding up', () => {
  test.use({ settings: { 'tenefyr.adding-up': true } });

  async function fight(page, ...numbers) {
    for (const amount of numbers) await enter(page, amount);
  }

  test('a fixed hand asks how its fight ended, across a reload, and Undo takes the fix back', async ({ page }) => {
    await startGame(page, TABLE);
    await tap(page, /^Dungeon 1A/);
    await fight(page, 4, 4, 5, 2, 4);
    await tap(page, /^Retreat/);
    await openMenu(page, 'Log');
    await tap(page, 'Fix Barbarian 4');
    await page.getByRole('group', { name: 'The right number' }).getByRole('button', { name: '3', exact: true }).click();
    await atRest(page);
    await page.reload();
    await expect(page.getByText('Then 4 later entries follow')).toBeVisible();
    await shown(page, 'Needs 1');
    await expectNoScrolling(page);
    await enter(page, 1);
    await expect(page.getByRole('button', { name: 'Dungeon 1A, 2 left' })).toBeVisible();
    await expect(page.getByRole('region', { name: 'The party' })).toHaveText(
      /Barbarian(1st)?Thief1 loot(1st)?Cleric1 loot$/,
    );
    await tap(page, /^Undo Fix/);
    await expect(page.getByText('Undone: Fix 4 → 3')).toBeVisible();
    await expect(page.getByRole('region', { name: 'The party' })).toHaveText(/^(1st)?Barbarian1 loot/);
  });

  test('a strength stepped down does nothing until Done, and outlives a tap outside and the rules', async ({
    page,
  }) => {
    await startGame(page, TABLE);
    await tap(page, /^Dungeon 1A/);
    await fight(page, 9, 5, 1);
    const before = await entryCount(page);
    await tap(page, 'Correct');
    for (const _ of [8, 7, 6]) await tap(page, 'This enemy’s strength: less');
    await page.touchscreen.tap(180, 10);
    await shown(page, 'Needs 3');
    await atRest(page);
    await page.goto('tenefyr/rules/');
    await page.goBack();
    await tap(page, 'Correct');
    await tap(page, 'This enemy’s strength: less');
    await tap(page, 'Done');
    await shown(page, '5 + 1 = 6 of 5');
    await shown(page, 'Barbarian takes the card');
    await shown(page, '9 steps until the boss');
    expect(await entryCount(page)).toBe(before + 1);
  });

  test.describe('in haste', () => {
    test.use({ isHasty: true });

    test('a double tap enters one strength, one hand and one win', async ({ page }) => {
      await startGame(page, TABLE);
      const key = (name) => page.getByRole('button', { name, exact: true });
      for (const [index, name] of [/^Dungeon 1A/, '9', '2', /^Won/].entries()) {
        await doubleTap(key(name));
        expect(await entryCount(page)).toBe(index + 1);
      }
    });
  });

  test('every step fits a phone and is accessible', async ({ page }) => {
    await page.goto('tenefyr/table/');
    await page.getByRole('radio', { name: '4' }).check();
    for (const name of ['Start', /^Dungeon 1A/, '5', '5', 'Add up']) {
      await tap(page, name);
      await page.getByRole('region', { name: 'Track' }).waitFor();
      for (const check of [expectNoScrolling, expectFingerSized, expectReflow]) await check(page);
      if (name === '5') await expectAccessible(page);
    }
  });
});

test('the track matches a boxed copy, warns of the skull, and gives odds for a redraw', async ({ page }) => {
  await page.goto('tenefyr/table/');
  for (let steps = 9; steps > 2; steps--) await tap(page, 'Steps from the start to the skull: less');
  await page.reload();
  await tap(page, 'Start');
  await shown(page, 'a lost fight reaches the skull');

  await tap(page, 'Odds');
  await tap(page, 'Clear');
  for (const power of ['0', '0', '1', '3']) await tap(page, power);
  await expect(page.getByRole('dialog')).toContainText('75% better, 25% the same, 0% worse');
  await tap(page, 'Close');

  await tap(page, /^Dungeon 1A/);
  await tap(page, /^Failed/);
  await shown(page, 'Move the token to the skull');
  await shown(page, 'The boss must be fought now');
  await expect(page.getByRole('button', { name: /^Dungeon 1B/ })).toBeDisabled();
  await tap(page, 'Correct');
  await tap(page, 'Steps to the skull: more');
  await tap(page, 'Done');
  await shown(page, 'The next step reaches the skull');
});

test('a phone held sideways shows every control of a fight', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await startGame(page, TABLE);
  await tap(page, /^Dungeon 1A/);
  await expect(page.getByRole('button', { name: 'Odds' })).toBeInViewport({ ratio: 0.99 });
});
