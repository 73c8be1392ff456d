import { Match } from '../../src/rules/core/match.ts';
import { STOCK } from '../../src/rules/hero-realms/cards/content.ts';
import { createGame } from '../../src/rules/hero-realms/engine/game.ts';
import { makeLink } from '../../src/transfer/link.ts';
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
import { saveOf } from '../support/saves.ts';
import driver from './driver.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
const region = (page, name) => page.getByRole('region', { name, exact: true });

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

  /** Ann's first turn against a bot, with Death Touch added to her hand, 6 gold, and a Spark for sale. */
  async function open(page) {
    const options = { format: 'duel', names: ['Ann', 'Veteran'], first: 0 };
    const setup = { mode: 'play', options, seed: SPARK_SEED, controllers: ['person', 'veteran'], byHand: false };
    const save = saveOf('hero-realms', STOCK, Match.start(createGame(STOCK), setup));
    const { market, hands, players } = save.position.state;
    const taken = market.deck.splice(market.deck.indexOf('Death Touch'), 1);
    hands[0].unshift(...taken);
    players[0].owned.push(...taken);
    players[0].gold = 6;
    await page.goto(await makeLink(save, 'game', 'history/#'));
    await region(page, 'Your hand').waitFor();
  }

  test('buys one Fire Gem, and never the card that refills a place', async ({ page }) => {
    await open(page);
    await doubleTap(button(page, /^Buy Fire Gem/));
    await expect(button(page, /^Buy Fire Gem ×15/)).toBeVisible();
    await doubleTap(button(page, /^Buy Spark/).first());
    await expect(button(page, 'Undo Buy Spark')).toBeVisible();
    await expect(button(page, /^Deck/)).toContainText('Discard 2');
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

test('six players fit one screen', async ({ page }) => {
  await start(page, 'six', () => page.getByRole('radio', { name: 'Emperor' }).check());
  await region(page, 'Your hand').waitFor();
  await expectUsable(page);
});

test.describe('with tips on', () => {
  test.use({ settings: { coaching: true, pace: 'instant' } });

  test('the tips on playing and buying lie between the market and the gold to spend', async ({ page }) => {
    async function expectTipAbove(words, name) {
      const note = page.getByRole('note', { name: 'Tip' });
      await expect(note).toContainText(words);
      const [market, tip, below] = await Promise.all(
        [region(page, 'Market'), note, region(page, name)].map((each) => each.boundingBox()),
      );
      expect(tip.y).toBeGreaterThanOrEqual(market.y + market.height);
      expect(tip.y + tip.height).toBeLessThanOrEqual(below.y);
    }
    await start(page, SPARK_SEED);
    await expectTipAbove('Cards are free to play', 'Your hand');
    await button(page, 'Play all').click();
    await expectTipAbove('Tap a lit card to buy it', 'Player 1');
  });
});
