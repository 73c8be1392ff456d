import {
  countTaps,
  expect,
  expectAccessible,
  expectFingerSized,
  expectNoScrolling,
  expectReflow,
  test,
} from '../support/browser.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
const ending = (page) => page.getByRole('region', { name: 'The end of the game' });

async function start(page, format, extraPlayers = 0) {
  await page.goto('hero-realms/table/');
  await page.getByRole('radio', { name: format }).check();
  for (let added = 0; added < extraPlayers; added++) await button(page, 'Players: more').click();
  await button(page, 'Start').click();
}

async function tap(page, pad, ...amounts) {
  for (const amount of amounts) await button(page.getByRole('group', { name: pad }), String(amount)).click();
}

async function expectUsable(page) {
  await expectNoScrolling(page);
  await expectFingerSized(page);
  await expectAccessible(page);
  await expectReflow(page);
}

test('a duel takes one tap for up to 10 damage and two for up to 20, which merge into one entry', async ({ page }) => {
  await page.clock.install();
  await start(page, 'Duel');
  await expect(page.getByText('Goes first: draw 3 cards')).toBeVisible();
  await expectUsable(page);
  await page.clock.pauseAt(Date.now() + 3_600_000);

  expect(await countTaps(page, () => tap(page, 'Attack Player 2', 10, 3))).toBe(2);
  await expect(page.getByText('50 − 13')).toBeVisible();
  await page.clock.runFor(3000);
  expect(await countTaps(page, () => tap(page, 'Attack Player 2', 7))).toBe(1);
  await expect(page.getByText('37 − 7')).toBeVisible();
  await page.clock.resume();

  await button(page, 'Undo −7 Player 2').click();
  await button(page, 'Undo −13 Player 2').click();
  await button(page.getByRole('region', { name: 'Player 2' }), 'Heal').click();
  await tap(page, 'Heal Player 2', 6);
  await button(page, /^Player 2: 56 health/).click();
  await button(page, '−10').click();
  await button(page, 'Set to 46').click();
  await expect(button(page, /^Player 2: 46 health/)).toBeVisible();
});

test('a Hydra game has one score a team, and ends with a chart', async ({ page }) => {
  await start(page, 'Hydra');
  await expect(button(page, /75/)).toHaveCount(2);
  await button(page, /^Player 3 and Player 4/).click();
  await tap(page, 'Attack Player 3 and Player 4', 10, 10, 10, 10, 10, 10, 10, 5);
  await expect(ending(page)).toContainText('Player 1 and Player 2 win');
  await expect(ending(page).getByRole('img', { name: /went from 75 to 0/ })).toBeVisible();
});

test('a Hunter game offers only legal victims, and applies and explains the reward', async ({ page }) => {
  await start(page, 'Last One Standing');
  await page.getByLabel('Attacker').selectOption('By Player 1');
  await button(page, /^Player 3/).click();
  await expect(page.getByText('Player 1 may attack only Player 2, on their left.')).toBeVisible();
  await tap(page, 'Attack Player 2', 10, 10, 10, 10, 10);
  await expect(page.getByRole('region', { name: 'Latest', exact: true })).toContainText(
    'gains 10 health, draws a card and now hunts Player 3',
  );
  await expect(button(page, /^Player 1/)).toContainText('60');
  await tap(page, 'Attack Player 3', 10, 10, 10, 10, 10);
  await expect(ending(page)).toContainText('Player 1 is the last one standing.');
});

test('six players fit one screen', async ({ page }) => {
  await start(page, 'Emperor');
  await button(page, /^Player 5/).click();
  await expectUsable(page);
});

test('a mirrored market takes two taps a card, and shows what is affordable, bought and left', async ({ page }) => {
  await start(page, 'Duel');
  await button(page, 'Market').click();
  await button(page, 'Mirror the real row').click();
  for (const card of ['Spark', 'Grak', 'Spark', 'Dire Wolf', 'Orc Grunt']) {
    const taps = await countTaps(page, async () => {
      await button(page, 'Wild').click();
      await button(page, card).click();
    });
    expect(taps).toBe(2);
  }
  await tap(page, 'Your gold', 3);
  await expect(button(page, /^Buy /)).toHaveCount(4);
  await expectAccessible(page);
  await expectReflow(page);
  await button(page, /^Buy Orc Grunt/).click();

  await page.getByRole('radio', { name: 'Bought' }).check();
  await expect(page.getByText('Wild 1')).toBeVisible();
  await page.getByRole('radio', { name: 'Odds' }).check();
  await expect(page.getByRole('table', { name: '75 cards left' }).getByRole('row').last()).toHaveText(
    'Next27%27%27%20%',
  );
  await expectReflow(page);

  // The row is still waiting for a card, and health does not wait for it.
  await page.getByRole('radio', { name: 'Add up' }).check();
  await tap(page, 'Add combat', '+5', '+2');
  await button(page, 'Deal 7 to Player 2').click();
  await expect(page.getByText('50 − 7')).toBeVisible();
});
