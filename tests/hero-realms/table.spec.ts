import {
  countTaps,
  doubleTap,
  expect,
  expectAccessible,
  expectFingerSized,
  expectNoScrolling,
  expectReflow,
  saved,
  test,
} from '../support/browser.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
const ending = (page) => page.getByRole('region', { name: 'The end of the game' });

/** Player 1 goes first. With `health`, the players start on that. */
async function start(page, format, { extraPlayers = 0, health = [], isStrict = false } = {}) {
  await page.goto('hero-realms/table/');
  await page.getByRole('radio', { name: format }).check();
  for (let added = 0; added < extraPlayers; added++) await button(page, 'Players: more').click();
  await page.getByLabel('First player').selectOption('Player 1');
  await page.getByLabel('Different starting health').setChecked(health.length > 0);
  const starts = page.getByRole('group', { name: 'Starting health' }).getByRole('combobox');
  for (const [seat, amount] of health.entries()) await starts.nth(seat).selectOption(String(amount));
  await page.getByLabel('Full bookkeeping').setChecked(isStrict);
  await button(page, 'Start').click();
  await button(page, /^Menu/).waitFor();
}

/** Stops the clock, so that taps are as close together as the test says, on any machine. */
async function startTimed(page, ...game) {
  await page.clock.install();
  await start(page, ...game);
  await page.clock.pauseAt(Date.now() + 3_600_000);
}

const pause = (page) => page.clock.runFor(4000);
const score = (page, player) => button(page.getByRole('group', { name: 'Scores' }), new RegExp(`^Player ${player}`));
const title = (page) => page.getByRole('heading', { level: 1 });

async function tap(page, pad, ...amounts) {
  for (const amount of amounts) await button(page.getByRole('group', { name: pad }), String(amount)).click();
}

async function expectUsable(page) {
  await expectNoScrolling(page);
  await expectFingerSized(page);
  await expectAccessible(page);
  await expectReflow(page);
}

test('a duel takes one tap for up to 10 damage and two for up to 20, and follows the turn', async ({ page }) => {
  await startTimed(page, 'Duel');
  const half = (player) => page.getByRole('region', { name: `Player ${player}` });
  await expect(half(1)).toContainText(/Draw 3 cards.*Your turn/);

  expect(await countTaps(page, () => tap(page, 'Attack Player 2', 10, 3))).toBe(2);
  await expect(half(2)).toContainText('50 − 13');
  await pause(page);
  await expect(half(2)).toContainText('Your turn');
  expect(await countTaps(page, () => tap(page, 'Attack Player 2', 7))).toBe(1);
  await expect(half(2)).toContainText('37 − 7');
  await button(page, 'Undo −7 Player 2').click();
  await button(page, 'Undo −13 Player 2').click();

  await button(half(2), 'Heal').click();
  await tap(page, 'Heal Player 2', 10, 3);
  await expect(button(page, 'Undo +13 Player 2')).toBeVisible();
  await pause(page);
  await tap(page, 'Attack Player 1', 2);
  await expect(half(1)).toContainText('50 − 2');

  await button(half(1), 'Heal').click();
  await tap(page, 'Heal Player 1', 2);
  await page.clock.runFor(1000);
  await tap(page, 'Attack Player 2', 6);
  await expect(button(page, 'Undo −6 Player 2')).toBeVisible();
  await page.clock.resume();
  await expectUsable(page);
});

test('the ending waits for the second part of the last blow', async ({ page }) => {
  await startTimed(page, 'Hydra', { health: [75, 8] });
  await tap(page, 'Attack Player 3 and Player 4', 10, 3);
  await expect(button(page, 'Undo −13 Player 3 and Player 4')).toBeVisible();
  await expect(ending(page)).toHaveCount(0);
  await pause(page);
  await page.clock.resume();
  await expect(ending(page)).toContainText('Player 1 and Player 2 win');
  await expect(ending(page).getByRole('img', { name: /went from 8 to 0/ })).toBeVisible();
});

test('Hunter takes one tap a blow with no turn ended, and 10 and 3 fall on one victim', async ({ page }) => {
  await startTimed(page, 'Last One Standing', { health: [50, 50, 8] });
  await expect(title(page)).toHaveText('Player 1’s turn');
  expect(await countTaps(page, () => tap(page, 'Attack Player 2', 4))).toBe(1);
  await pause(page);
  await expect(title(page)).toHaveText('Player 2’s turn');
  expect(await countTaps(page, () => tap(page, 'Attack Player 3', 10, 3))).toBe(2);
  await expect(button(page, 'Undo −13 Player 3')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Latest', exact: true })).toContainText('gains 10 health');
  await expect(score(page, 1)).toContainText('50');
  await expect(score(page, 2)).toContainText('56');

  await pause(page);
  await button(page, 'End turn Player 2').click();
  await expect(title(page)).toHaveText('Player 1’s turn');
  await button(page, 'End turn Player 1').click();
  await button(page, 'End turn Player 2').click();
  await button(page, 'Heal').click();
  await tap(page, 'Heal Player 1', 10, 3);
  await expect(score(page, 1)).toContainText('63');
});

test('full bookkeeping offers only legal victims, and is one switch away', async ({ page }) => {
  await start(page, 'First Blood', { isStrict: true });
  await score(page, 3).click();
  await expect(page.getByText('Player 1 may attack only Player 2, on their left.')).toBeVisible();
  await expect(button(page.getByRole('group', { name: 'Attack Player 3' }), '1')).toBeDisabled();
  await button(page, 'End turn Player 1').click();
  await expect(title(page)).toHaveText('Player 2’s turn');

  await button(page, /^Add up/).click();
  await page.getByLabel('Full bookkeeping').uncheck();
  await button(page, 'Back to health').click();
  await score(page, 1).click();
  await tap(page, 'Attack Player 1', 5);
  await expect(score(page, 1)).toContainText('45');
});

/** Each seat's bearing from the middle of the screen, and the bearing that its score is read from, in degrees clockwise from the bottom. */
function bearings(page) {
  return page.locator('[data-seat]').evaluateAll((seats) => {
    const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
    return seats.map((seat) => {
      const [left, top] = centreOf(seat.closest('fieldset, main').getBoundingClientRect());
      const [x, y] = centreOf(seat.getBoundingClientRect());
      const turned = seat.closest('section') ?? seat.firstElementChild;
      return {
        seat: Number(seat.dataset.seat),
        at: (Math.atan2(left - x, y - top) * 180) / Math.PI,
        readFrom: Number.parseFloat(getComputedStyle(turned).rotate) || 0,
      };
    });
  });
}

test('on a desktop, even one with a touch screen, no score is upside down', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await start(page, 'Duel');
  expect((await bearings(page)).map(({ readFrom }) => readFrom)).toEqual([0, 0]);
});

test('scores go round clockwise and face outwards, in every format and for every number', async ({ page }) => {
  const games = [
    ['Duel', 2],
    ['First Blood', 3],
    ['Hydra', 4],
    ['Last One Standing', 4],
    ['Free-For-All', 5],
    ['Free-For-All', 6],
    ['Emperor', 6],
  ];
  for (const [format, players] of games) {
    await page.goto('hero-realms/table/');
    await page.getByRole('radio', { name: format }).check();
    const count = page.getByRole('status', { name: 'Players' });
    while ((await count.isVisible()) && Number(await count.textContent()) < players)
      await button(page, 'Players: more').click();
    await button(page, 'Start').click();
    await saved(page);

    const seats = await bearings(page);
    const turn = (degrees) => (degrees + 720) % 360;
    const first = seats.find(({ seat }) => seat === 0).at;
    const clockwise = seats.toSorted((one, other) => turn(one.at - first) - turn(other.at - first));
    expect(
      clockwise.map(({ seat }) => seat),
      format,
    ).toEqual([...Array(players).keys()]);
    for (const { at, readFrom } of seats) expect(Math.abs(turn(at - readFrom + 180) - 180), format).toBeLessThan(90);
    await expectNoScrolling(page);
  }
  await expectUsable(page);
});

test('a correction and a set-up outlive a tap outside and a reload, and nothing happens until Done', async ({
  page,
}) => {
  await page.goto('hero-realms/table/');
  await page.getByLabel('Different starting health').check();
  await page.getByRole('combobox', { name: 'Player 2', exact: true }).selectOption('10');
  await page.reload();
  await button(page, 'Start').click();

  await button(page, /^Player 2: 10 health/).click();
  await button(page, '−10').click();
  await page.touchscreen.tap(180, 20);
  await button(page, /^Player 2: 10 health/).click();
  await button(page, '+5').click();
  await saved(page);
  await page.reload();
  await expect(page.getByRole('status', { name: 'Health' })).toHaveText('10 → 5');
  await button(page, 'Done').click();
  await button(page, 'Undo Player 2 to 5').click();
  await expect(button(page, 'Undo')).toBeDisabled();
});

test.describe('a double tap', () => {
  test.use({ isHasty: true });

  test('counts twice on a damage key, and buys one Fire Gem with gold that is saved and undone', async ({ page }) => {
    await page.goto('hero-realms/table/');
    await page.getByLabel('First player').selectOption('Player 1');
    await doubleTap(button(page, 'Start'));
    await doubleTap(button(page.getByRole('group', { name: 'Attack Player 1' }), '7'));
    await expect(button(page, 'Undo −14 Player 1')).toBeVisible();

    await doubleTap(button(page, 'Market'));
    await doubleTap(button(page, 'Deal the row for us'));
    await doubleTap(button(page.getByRole('group', { name: 'Your gold' }), '8'));
    await doubleTap(button(page, /^Buy Fire Gem/));
    await saved(page);
    await page.reload();
    await expect(button(page, /^Buy Fire Gem ×15/)).toBeVisible();
    await expect(page.getByText('6 gold to spend')).toBeVisible();
    await button(page.getByRole('dialog'), 'Undo Buy Fire Gem').click();
    await expect(page.getByText('8 gold to spend')).toBeVisible();
  });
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
  await expectAccessible(page);
  await expectReflow(page);
  await button(page, 'Deal 7 to Player 2').click();
  await expect(page.getByText('50 − 7')).toBeVisible();
});
