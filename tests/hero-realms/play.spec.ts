import {
  doubleTap,
  expect,
  expectAccessible,
  expectFingerSized,
  expectNoScrolling,
  expectReflow,
  test,
} from '../support/browser.ts';
import { ending, finishGame } from '../support/games.ts';
import { drag, expectSettled, WITH_MOTION, watchMotion } from '../support/motion.ts';
import driver from './driver.ts';
import { openPosition } from './position.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
const region = (page, name) => page.getByRole('region', { name, exact: true });

const place = (page, name) => page.locator(`[data-place="${name}"]`);

const VIEWPORTS = [
  { width: 1440, height: 900 },
  { width: 820, height: 1180 },
  { width: 640, height: 360 },
  { width: 360, height: 640 },
];

/** With this seed the first market has a Spark, and Player 1's first hand can pay for it and for the card that follows it. */
const SPARK_SEED = 'spark116';

async function start(page, seed, prepare = async () => {}) {
  await page.goto(`hero-realms/play/?seed=${seed}`);
  await page.getByLabel('First player').selectOption('Player 1');
  await prepare();
  await button(page, 'Start').click();
}

async function expectUsable(page) {
  await expectNoScrolling(page);
  await expectFingerSized(page);
  await expectAccessible(page);
  await expectReflow(page);
}

test('a duel against a bot never scrolls, and ends with its reason', async ({ page }) => {
  await start(page, 'duel');
  for (let step = 0; step < 30; step++) {
    await expectNoScrolling(page);
    await driver.play(page);
  }
  await expectUsable(page);
  await finishGame(page, 'hero-realms');
  await expect(ending(page)).toContainText('has no health left');
});

test('a shared phone hides hands, and a forced discard waits for its victim’s turn', async ({ page }) => {
  await start(page, SPARK_SEED, () => page.getByLabel('Player 2 is played by').selectOption('Person'));
  async function takeTurn(name, act = async () => {}) {
    await expect(region(page, 'Your hand')).toHaveCount(0);
    await button(page, `I am ${name}`).click();
    await act();
    await button(page, 'End turn').click();
    await button(page, 'End anyway').click();
  }

  await takeTurn('Player 1', async () => {
    await button(page, 'Play all').click();
    await button(page, /^Buy Spark/)
      .first()
      .click();
  });
  for (let isPlayed = false; !isPlayed; ) {
    await takeTurn('Player 2');
    await takeTurn('Player 1', async () => {
      await region(page, 'Your hand').waitFor();
      isPlayed = await button(page, /^Play Spark/).isVisible();
      if (isPlayed) await button(page, /^Play Spark/).click();
    });
  }

  await button(page, 'I am Player 2').click();
  await expect(region(page, 'In play')).toContainText('Player 1 made you discard.');
  await expect(page.getByText('You must discard 1 card.')).toBeVisible();
  await button(page, /^Discard /)
    .first()
    .click();
  await expect(region(page, 'Your hand').getByRole('button')).toHaveCount(4);
});

test.describe('a double tap', () => {
  test.use({ isHasty: true });

  const open = (page) => openPosition(page, { seed: SPARK_SEED, hand: ['Death Touch'], gold: 6 });

  test('buys one Fire Gem, and never the card that refills a place', async ({ page }) => {
    await open(page);
    await doubleTap(button(page, /^Buy Fire Gem/));
    await expect(button(page, /^Buy Fire Gem ×15/)).toBeVisible();
    await doubleTap(button(page, /^Buy Spark/).first());
    await expect(button(page, 'Undo Buy Spark')).toBeVisible();
    await expect(button(page, 'Your discard pile: 2')).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  test('plays Death Touch, and does not sacrifice its neighbour', async ({ page }) => {
    await open(page);
    await doubleTap(button(page, /^Play Death Touch/));
    await expect(button(page, 'Undo Play Death Touch')).toBeVisible();
    await expect(button(region(page, 'Your hand'), /^Sacrifice /)).toHaveCount(3);
  });
});

test('a card out of reach says why, any pile can be read, and a hint can be followed', async ({ page }) => {
  await start(page, SPARK_SEED);
  await expect(button(region(page, 'Market'), /^Fire Gem/)).toHaveAttribute('data-card', '');
  await button(region(page, 'Market'), /^Fire Gem/).click();
  await expect(page.getByRole('dialog', { name: 'Fire Gem' })).toContainText('It costs 2 gold, and you have 0.');
  await page.keyboard.press('Escape');

  await button(page, /^Veteran: 50 health/).click();
  await button(region(page, 'Hand and deck together'), /^Gold ×7/).click();
  await expect(page.getByRole('dialog', { name: 'Gold' }).getByRole('img', { name: /Gain 1 gold/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await expectAccessible(page);
  await button(page, 'Close').click();

  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog', { name: 'Hint' })).toContainText(/Play all\..*\d+% to win/);
  await button(page, 'Do that').click();
  await expect(button(page, 'Undo Play all')).toBeVisible();
});

test('six players, their hands and their champions are in view, and only one who is out is greyed', async ({
  page,
}) => {
  const champions = { 1: ['Orc Grunt'], 3: ['Cult Priest', 'Dire Wolf'], 4: ['Wolf Shaman'] };
  await openPosition(page, { format: 'emperor', players: 6, champions, health: { 5: 4 }, combat: 4 });
  const rivals = region(page, 'Other players');
  for (const viewport of VIEWPORTS) {
    await page.setViewportSize(viewport);
    await expectNoScrolling(page);
    await expect(rivals.getByRole('button')).toHaveCount(9);
    for (const each of await rivals.getByRole('button').all()) await expect(each).toBeInViewport({ ratio: 0.99 });
  }
  await expectUsable(page);
  expect((await place(page, 'row 0').boundingBox()).width).toBeGreaterThan(55);
  await expect(place(page, 'hand 3').locator('img')).toHaveCount(5);
  await expect(region(page, 'Di’s champions').getByRole('button')).toHaveCount(2);

  await button(page, /^Ed, emperor: 60 health. Too far/).click();
  await expect(page.getByText('Ann may attack only Flo for now.')).toBeVisible();
  await button(page, 'Flo: 4 health. Attack 4').click();
  await button(page, 'Flo: 0 health. Out').waitFor();
  const greyed = await rivals
    .locator('[data-place^=portrait]')
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).opacity < 1));
  expect(greyed).toEqual([false, false, false, false, true]);
});

test('with text at 200% the rows of the table scroll, and none lies over another', async ({ page }) => {
  await openPosition(page, { format: 'emperor', players: 6, champions: { 1: ['Orc Grunt'] } });
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  const regions = ['Other players', 'Market', 'In play', 'Ann', 'Your hand'].map((name) => region(page, name));
  const boxes = await Promise.all([...regions, button(page, 'Play all')].map((each) => each.boundingBox()));
  const edges = boxes.flatMap(({ y, height }) => [y, y + height]);
  expect(edges).toEqual(edges.toSorted((left, right) => left - right));
});

test('a card is dragged to play or buy it, and combat on to a target that it can reach', async ({ page }) => {
  await openPosition(page, { hand: ['Street Thug'], champions: { 1: ['Orc Grunt'] }, gold: 2, combat: 8 });
  const thug = button(page, /^Play Street Thug/);
  await drag(thug, region(page, 'Market'));
  await thug.click({ button: 'right' });
  await expect(page.locator('[data-lifted]')).toBeVisible();
  await expect(button(page, 'Undo')).toBeDisabled();
  await drag(thug, region(page, 'In play'));
  await drag(button(page, /^Buy Fire Gem/), region(page, 'Ann'));
  await expect(button(page, 'Your discard pile: 1')).toBeVisible();

  await drag(button(page, '8 combat'), button(page, 'Bo: 50 health. Guarded'));
  await drag(button(page, '8 combat'), button(page, /^Stun Orc Grunt\./));
  await drag(button(page, '5 combat'), button(page, 'Bo: 50 health. Attack 5'));
  await expect(button(page, /^Bo: 45 health/)).toBeVisible();

  await button(page, /^Use Street Thug/).click();
  await button(page.getByRole('dialog'), /1 gold/).click();
  await expect(button(page, /^Street Thug. Expended/)).toHaveCSS('rotate', '-7deg');
});

test.describe('with motion on', () => {
  test.use(WITH_MOTION);

  test('health drops as the blow lands, and the ending waits for the last', async ({ page }) => {
    await openPosition(page, { health: { 1: 7 }, combat: 7 });
    const motions = await watchMotion(page);
    const whileInFlight = await button(page, /^Bo: 7 health/).evaluate(async (rival) => {
      rival.click();
      while (rival.isConnected && window.motions.length === 0) await new Promise(requestAnimationFrame);
      return rival.isConnected && rival.ariaLabel;
    });
    expect(whileInFlight).toContain('7 health');
    await expect(ending(page)).toContainText('The last blow was 7, on turn 1.');
    expect(await motions()).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ text: '−7' }),
        expect.objectContaining({ place: 'portrait 1' }),
      ]),
    );
    await expectSettled(page);
    await expectUsable(page);
    await expect(page.getByRole('img', { name: 'Ann: 50 health' })).toBeVisible();
  });
});

test.describe('with tips on', () => {
  test.use({ settings: { coaching: true, pace: 'instant' } });

  test('a tip rings its subject, takes two lines and covers no control', async ({ page }) => {
    async function expectTip(words, subject) {
      const note = page.getByRole('note', { name: 'Tip' });
      await expect(note).toContainText(words);
      await expect(subject).toHaveAttribute('data-pointed');
      await expectNoScrolling(page);
      const tip = await note.boundingBox();
      expect(tip.height).toBeLessThan(50);
      const covered = await page.locator('main button:not([role=note] *)').evaluateAll(
        (all, { y, height }) =>
          all.filter((each) => {
            const { top, bottom } = each.getBoundingClientRect();
            return bottom > y && top < y + height;
          }).length,
        tip,
      );
      expect(covered).toBe(0);
    }
    await openPosition(page, { combat: 1 });
    await expectTip('Cards are free to play', region(page, 'Your hand'));
    await button(page, 'Play all').click();
    await expectTip('Tap a lit card to buy it', region(page, 'Market'));
    await button(page, /^Buy Fire Gem/).click();
    await expectTip('Tap a lit player to attack', button(page, /^Bo: 50 health/));
  });
});
