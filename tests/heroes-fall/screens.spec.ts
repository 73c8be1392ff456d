import {
  expect,
  expectAccessible,
  expectFingerSized,
  expectNoScrolling,
  expectReflow,
  test,
} from '../support/browser.ts';
import { finishGame } from '../support/games.ts';
import driver, { playUntilDeclaring } from './driver.ts';

const button = (page, name) => page.getByRole('button', { name });
const ending = (page) => page.getByRole('region', { name: 'The end of the game' });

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

test('the play screen fits a phone, explains a card that must wait, and gives a hint', async ({ page }) => {
  await start(page, 'play/?seed=fit', '4');
  await playUntilDeclaring(page);
  await expectUsable(page);
  // It lies on the dungeon, which is dark in both themes.
  const toBeat = page.locator('[data-place="to beat"]');
  const inTheDark = await toBeat.evaluate((plaque) => getComputedStyle(plaque).color);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(toBeat).toHaveCSS('color', inTheDark);
  await page.getByRole('region', { name: 'Your hand' }).getByRole('button').last().click();
  await expect(page.getByRole('dialog')).toContainText('once everyone has declared');
  await expectAccessible(page);
  await button(page, 'Close').click();
  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog')).toContainText(/(Fight|Loot): .* to win from here/);
});

test('a phone, either way up, shows a finger’s width and height of every card in a large hand', async ({ page }) => {
  await start(page, 'play/?seed=look', 'Solo');
  const cards = page.getByRole('region', { name: 'Your hand' }).getByRole('button');
  for (const size of [7, 8, 15]) {
    for (await playUntilDeclaring(page); (await cards.count()) < size; await playUntilDeclaring(page))
      await button(page, /^Loot/).click();
    for (const [width, height] of [
      [640, 360],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      await expectNoScrolling(page);
      for (const card of await cards.all()) {
        await expect(card).toBeInViewport({ ratio: 0.99 });
        await card.click({ position: { x: 38, y: 38 }, trial: true });
      }
    }
  }
});

test('Fight is lit for a party that is short only if a card would win, and that card is named', async ({ page }) => {
  await start(page, 'play/?seed=picture');
  const fight = button(page, /^Fight/);
  const seen = new Set();
  while (seen.size < 2) {
    await playUntilDeclaring(page);
    const outlook = await fight.textContent();
    if (outlook.includes('needs')) {
      seen.add('lost');
      await expect(button(page, /^Loot/)).toHaveClass(/primary/);
    } else await expect(fight).toHaveClass(/primary/);
    if (outlook.includes('one card')) {
      seen.add('rescued');
      const [, card] = /Fight, then \w+ (.+?) to win by \d/.exec(await button(page, /^Open the log/).textContent());
      await expect(button(page, new RegExp(`^${card},`)).first()).toBeVisible();
    }
    await driver.play(page);
  }
});

test.describe('with tips on', () => {
  test.use({ settings: { coaching: true, pace: 'instant' } });

  test('a tip leaves the tested power in sight, and points at it', async ({ page }) => {
    await start(page, 'play/?seed=fresh');
    await playUntilDeclaring(page);
    const tip = await page.getByRole('note', { name: 'Tip' }).boundingBox();
    const totals = await page.getByRole('region', { name: 'The encounter’s totals' }).boundingBox();
    const hand = page.getByRole('region', { name: 'Your hand' });
    expect(tip.y).toBeGreaterThanOrEqual(totals.y + totals.height);
    expect(tip.y + tip.height).toBeLessThanOrEqual((await hand.boundingBox()).y);
    await expect(page.locator('[data-pointed]')).toContainText('to beat');
    await expectNoScrolling(page);
  });
});

test('a rematch has its own worker for the bots, and the last game’s is ended', async ({ page }) => {
  const thinkers = () => page.workers().filter((worker) => worker.url().includes('bots.worker'));
  await start(page, 'play/?seed=again');
  await finishGame(page, 'heroes-fall');
  const [first] = thinkers();
  await button(page, 'Rematch').click();
  await button(page, 'Hint').click();
  await expect.poll(() => thinkers().map((worker) => worker === first)).toEqual([false]);
});
