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
import { atRest, ending, entryCount, openMenu } from '../support/games.ts';
import { answer, enterTotal } from './driver.ts';

const button = (page, name) => page.getByRole('button', { name });
const row = (page, name) => page.getByRole('listitem', { name });
const note = (page) => page.locator('main').getByRole('status');

async function start(page, ...choices) {
  await page.goto('heroes-fall/table/');
  for (const name of choices)
    await page.getByRole('radio', { name, exact: true }).or(page.getByRole('checkbox', { name })).check();
  await button(page, 'Start').click();
  await note(page).waitFor();
}

async function expectUsable(page) {
  for (const check of [expectNoScrolling, expectFingerSized, expectReflow, expectAccessible]) await check(page);
}

test('five players need no set-up, and each encounter takes at most 8 taps, however many won the last', async ({
  page,
}) => {
  await start(page, '5');
  await expect(note(page)).toContainText('each player gives their heroes 3 starting levels');
  const encounter = (amount, ...totals) =>
    countTaps(page, async () => {
      await enterTotal(page, 'Agility', amount);
      await answer(page, ...totals);
      await expect(page.getByText(/^(Wins by|Needs) \d/)).toHaveCount(5);
      await button(page, 'Level up the winners').click();
    });
  expect(await encounter(4, 9, 8, 5, 7, 6)).toBe(8);
  await expect(note(page)).toContainText(
    /^Player 1, then Player 2, then Player 4.*level up a hero, and claim one relic/,
  );
  await expectUsable(page);
  expect(await encounter(9, 8, 5, 7, 6, 11)).toBe(8);
  expect(await encounter(9, 12)).toBe(4);
  await expect(row(page, 'Player 1')).toContainText('6 of 9 levels');
});

test('tied powers are judged together, with the relic order and its reason', async ({ page }) => {
  await start(page, '3');
  await enterTotal(page, 'Strength', 6);
  await enterTotal(page, 'Magic', 6);
  await expectUsable(page);
  await answer(page, 6, 1, 2, 8, 8, 2);
  await expect(row(page, 'Player 1')).toContainText('Needs 1 more');
  await expect(row(page, 'Player 2')).toContainText(/Wins by 2.*1st relic/);
  await expect(row(page, 'Player 3')).toContainText(/Wins by 2.*2nd relic/);
  await expect(note(page)).toContainText('Equal margins count from the active player');
});

test('totals entered in any order stand, allies and looters clear, and a boss ends the game', async ({ page }) => {
  await start(page);
  for (const [power, total] of [
    ['Magic', 2],
    ['Agility', 1],
    ['Strength', 4],
  ]) {
    await button(page, `Player 1’s ${power}`).click();
    await answer(page, total);
  }
  await enterTotal(page, 'Strength', 5);
  await button(page, 'Player 2 loots').click();
  await button(page, 'Player 1’s Strength: 4').click();
  await answer(page, '+3');
  await expect(row(page, 'Player 1')).toContainText('Wins by 2');
  await button(page, 'Bookkeeping').click();
  await page.getByRole('checkbox', { name: 'Full bookkeeping' }).check();
  await button(page, /^Close$/).click();
  await button(page, 'Level up the winners').click();
  await button(page, 'Player 1 gains 1 Magic').click();
  await atRest(page);
  await page.reload();
  await button(page, /^Done/).click();

  await expect(page.getByText('Player 2 reveals 3 cards', { exact: true })).toBeVisible();
  for (const total of ['Strength: 4', 'Agility: 1', 'Magic: 3'])
    await expect(button(page, new RegExp(`^Player 1’s ${total}`))).toBeVisible();
  await answer(page, 3, 4, 3);
  await enterTotal(page, 'Agility', 3);
  await button(page, /^Boss/).click();
  await button(page, 'Player 2 wins the game').click();
  await expect(ending(page)).toContainText('Player 2 defeats the boss by 1');
});

test('with printed heroes, a starting level and a level-up are one tap each', async ({ page }) => {
  await start(page, '3', 'Printed from here');
  const levelUp = () =>
    countTaps(page, () =>
      button(page, /^Level up (?!the winners)/)
        .first()
        .click(),
    );
  for (const player of [1, 2, 3]) {
    await expect(note(page)).toContainText(`Player ${player} has 1 starting level to place`);
    expect(await levelUp()).toBe(1);
  }
  await enterTotal(page, 'Strength', 0);
  for (const player of [2, 3]) await button(page, `Player ${player} loots`).click();
  await button(page, 'Level up the winners').click();
  await expectUsable(page);
  expect(await levelUp()).toBe(1);
  await expect(note(page)).toContainText('Player 1: claim one relic');
  await expect(row(page, 'Player 1')).toContainText('2 of 9 levels');
});

test('a correction waits for Done, outlives its sheet, and is one entry', async ({ page }) => {
  await start(page);
  await button(page, /^Player 2 0 of 9/).click();
  await expect(button(page, 'Levels gained: less')).toBeDisabled();
  await button(page, 'Levels gained: more').click();
  await page.touchscreen.tap(180, 10);
  await button(page, /^Player 2 0 of 9/).click();
  await page.getByRole('checkbox', { name: 'The active player' }).check();
  await button(page, /^Done/).click();
  await expect(row(page, 'Player 2')).toContainText(/active.*1 of 9 levels/);
  expect(await entryCount(page)).toBe(1);
});

test('the wrong power, found an encounter late, asks for the totals that it lacks', async ({ page }) => {
  await start(page);
  await enterTotal(page, 'Strength', 4);
  await answer(page, 5, 3);
  await button(page, 'Level up the winners').click();
  await openMenu(page, 'Log');
  await button(page, 'Fix 4 Strength in the encounter').click();
  await button(page, '4 Magic in the encounter').click();
  await expect(page.getByText('Your fix needs an answer')).toBeVisible();
  await answer(page, 2, 6);
  await expect(page.getByRole('region', { name: 'What the fix changed' })).toContainText(
    'Player 1 falls short: 2 against 4',
  );
  await expectNoScrolling(page);
  await expect(row(page, 'Player 1')).toContainText('0 of 9 levels');
  await expect(row(page, 'Player 2')).toContainText('1 of 9 levels');
});

test.describe('in haste', () => {
  test.use({ isHasty: true });

  test('a double tap enters one total, ends one encounter and gives one level', async ({ page }) => {
    await start(page);
    const key = (name) => page.getByRole('button', { name, exact: true });
    for (const name of [/^Encounter’s Magic/, '2', '7', '1', 'Level up the winners']) await doubleTap(key(name));
    expect(await entryCount(page)).toBe(4);
    await expect(row(page, 'Player 1')).toContainText('1 of 9 levels');
    await expect(button(page, 'Player 2’s Magic: 1')).toBeVisible();
  });
});
