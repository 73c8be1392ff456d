import {
  countTaps,
  expect,
  expectAccessible,
  expectFingerSized,
  expectNoScrolling,
  expectReflow,
  test,
} from '../support/browser.ts';
import { finishGame } from '../support/games.ts';
import driver, { enterParties, enterTotal, playUntilDeclaring } from './driver.ts';

const button = (page, name) => page.getByRole('button', { name });
const ending = (page) => page.getByRole('region', { name: 'The end of the game' });
const row = (page, name) => page.getByRole('listitem', { name });

async function start(page, route, ...choices) {
  await page.goto(`heroes-fall/${route}`);
  for (const name of choices) await page.getByRole('radio', { name, exact: true }).check();
  await button(page, 'Start').click();
}

async function playToTheEnd(page) {
  while (!(await ending(page).isVisible())) await driver.play(page);
}

async function expectUsable(page) {
  await expectNoScrolling(page);
  await expectFingerSized(page);
  await expectReflow(page);
  await expectAccessible(page);
}

test('a whole solo game is played, and sets a personal best', async ({ page }) => {
  await start(page, 'play/?seed=solo', 'Solo');
  await playToTheEnd(page);
  const score = /Won in (\d+) encounters/.exec(await ending(page).textContent())[1];
  await expect(ending(page)).toContainText(`A personal best: ${score}.`);
});

test('a three-player game is drafted and played against bots', async ({ page }) => {
  await start(page, 'play/?seed=three', '3', 'Drafted', 'Ember Forge');
  for (let step = 0; step < 15; step++) await driver.play(page);
  await finishGame(page, 'heroes-fall');
  await expect(ending(page).getByRole('heading', { level: 2 })).toHaveText(/^(Player 1|Veteran 2|Veteran 3) wins$/);
  await expectAccessible(page);
});

test('a tied encounter is judged in four taps', async ({ page }) => {
  await start(page, 'table/', '3');
  await enterParties(page, [
    [6, 9, 1],
    [2, 3, 8],
    [8, 1, 2],
  ]);
  const taps = await countTaps(page, async () => {
    await enterTotal(page, 'Strength', 6);
    await enterTotal(page, 'Magic', 6);
  });
  expect(taps).toBe(4);
  await expect(row(page, 'Player 1')).toContainText('Needs 1 more');
  await expect(row(page, 'Player 2')).toContainText(/Wins by 2.*1st relic/);
  await expect(row(page, 'Player 3')).toContainText(/Wins by 2.*2nd relic/);
  await expect(page.getByText('Equal margins count from the active player')).toBeVisible();
  await expectUsable(page);
});

test('allies and looters clear with the encounter, and a boss ends the game', async ({ page }) => {
  await start(page, 'table/');
  await enterParties(page, [
    [4, 2, 2],
    [3, 4, 3],
  ]);
  await enterTotal(page, 'Strength', 5);
  await button(page, 'Player 2 loots').click();
  await button(page, 'Player 1’s Strength: 4').click();
  await page.getByRole('button', { name: '3', exact: true }).click();
  await expect(row(page, 'Player 1')).toContainText('Wins by 2');
  await button(page, 'Level up the winners').click();
  await button(page, 'Player 1 gains 1 Magic').click();
  await button(page, /^Done/).click();

  await expect(page.getByText('Player 2 reveals 3 cards', { exact: true })).toBeVisible();
  await expect(button(page, /^Player 1’s Strength: 4/)).toBeVisible();
  await expect(button(page, /^Player 1’s Magic: 3/)).toBeVisible();
  await enterTotal(page, 'Agility', 3);
  await button(page, /^Boss/).click();
  await button(page, 'Player 2 wins the game').click();
  await expect(ending(page)).toContainText('Player 2 defeats the boss by 1');
});

test('with printed heroes, a level-up is one tap', async ({ page }) => {
  await start(page, 'table/', 'Printed from here');
  await enterTotal(page, 'Strength', 3);
  await button(page, 'Player 2 loots').click();
  await button(page, 'Level up the winners').click();
  await expectUsable(page);
  expect(
    await countTaps(page, () =>
      button(page, /^Level up /)
        .first()
        .click(),
    ),
  ).toBe(1);
  await expect(page.getByText('Add up the encounter')).toBeVisible();
  await expect(row(page, 'Player 1')).toContainText('1 of 9 levels');
});

test('a player’s numbers are corrected within their limits, and winners are told the relic order', async ({ page }) => {
  await start(page, 'table/');
  await enterParties(page, [
    [4, 2, 2],
    [5, 4, 3],
  ]);
  await button(page, /^Player 2 0 of 9/).click();
  await expect(button(page, 'Levels gained: less')).toBeDisabled();
  await button(page, 'Levels gained: more').click();
  await button(page, 'Make active').click();
  await expect(button(page, 'Make active')).toBeDisabled();
  await button(page, /^Done/).click();
  await expect(row(page, 'Player 2')).toContainText('1 of 9 levels');

  await enterTotal(page, 'Strength', 3);
  await button(page, 'Level up the winners').click();
  await expect(page.locator('main').getByRole('status')).toContainText('Relics go to Player 2, then Player 1.');
});

test('the play screen fits a phone, explains a card that must wait, and gives a hint', async ({ page }) => {
  await start(page, 'play/?seed=fit', '4');
  await playUntilDeclaring(page);
  await expectUsable(page);
  await page.getByRole('region', { name: 'Your hand' }).getByRole('button').first().click();
  await expect(page.getByRole('dialog')).toContainText('once everyone has declared');
  await expectAccessible(page);
  await button(page, 'Close').click();
  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog')).toContainText(/(Fight|Loot): .* to win from here/);
});

test.describe('with tips on', () => {
  test.use({ settings: { coaching: true, pace: 'instant' } });

  test('a tip leaves the tested power in sight, and a long name stays inside its card', async ({ page }) => {
    await start(page, 'play/?seed=fresh');
    await playUntilDeclaring(page);
    const tip = await page.getByRole('note', { name: 'Tip' }).boundingBox();
    const totals = await page.getByRole('region', { name: 'The encounter’s totals' }).boundingBox();
    const hand = page.getByRole('region', { name: 'Your hand' });
    expect(tip.y).toBeGreaterThanOrEqual(totals.y + totals.height);
    expect(tip.y + tip.height).toBeLessThanOrEqual((await hand.boundingBox()).y);

    const card = await button(hand, /^The Drowned King/).boundingBox();
    const gain = await button(hand, /^The Drowned King/)
      .getByText(/^\+\d+/)
      .boundingBox();
    expect(gain.y + gain.height).toBeLessThanOrEqual(card.y + card.height);
  });
});
