import { playUntilDeclaring } from '../heroes-fall/driver.ts';
import { expect, test } from '../support/browser.ts';
import { botsDone, entryCount, openMenu, playSteps, SCREENS, startGame } from '../support/games.ts';
import { drag, expectSettled, WITH_MOTION, watchMotion } from '../support/motion.ts';

const GAME = { game: 'heroes-fall', mode: 'play' };
const button = (scope, name) => scope.getByRole('button', { name });
const region = (page, name) => page.getByRole('region', { name });

async function reachTheFight(page) {
  await startGame(page, GAME, 'look');
  await playUntilDeclaring(page);
  await button(page, /^Fight/).click();
  await botsDone(page);
  return button(region(page, 'Your hand'), /^Play .*, monster/).last();
}

function countSounds(page) {
  return page.addInitScript(() => {
    window.sounds = 0;
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
      const { start } = prototype;
      prototype.start = function (...all) {
        window.sounds++;
        return start.apply(this, all);
      };
    }
  });
}

test.describe('with motion on', () => {
  test.use(WITH_MOTION);

  test('a played card flies to its place, Undo jumps, and a drag plays it too', async ({ page }) => {
    const card = await reachTheFight(page);
    await page.getByRole('heading', { level: 1 }).click();
    const motions = await watchMotion(page);
    await card.click({ position: { x: 20, y: 50 } });
    await expect
      .poll(motions)
      .toEqual([
        expect.objectContaining({ tag: 'img', properties: ['transform'] }),
        expect.objectContaining({ place: expect.stringMatching(/^ally /), properties: ['opacity'] }),
      ]);
    await expectSettled(page);
    await button(page, /^Undo/).click();
    await expect(button(page, /your ally/)).toHaveCount(0);
    expect(await motions()).toHaveLength(2);

    await expectSettled(page);
    const before = await entryCount(page);
    await drag(card, region(page, 'The encounter').first());
    expect(await entryCount(page), 'a drop where it cannot go does nothing').toBe(before);
    await drag(card, region(page, 'Your heroes'));
    await expect(button(page, /your ally/)).toHaveCount(1);
  });

  test('the verdicts are played in turn, and a tap finishes what is in flight', async ({ page }) => {
    await reachTheFight(page);
    const motions = await watchMotion(page);
    const hasVerdict = async () => (await motions()).some(({ text }) => /^(Beaten|Wins by \d+)$/.test(text));
    await expect(async () => {
      const pass = button(page, /^(Pass|End turn)/);
      if (await pass.isVisible()) await pass.click();
      await expect.poll(hasVerdict, { timeout: 6000 }).toBe(true);
    }).toPass();
    await botsDone(page);
    const inFlight = await page.getByRole('heading', { level: 1 }).evaluate((title) => {
      title.click();
      return document.querySelectorAll('body > [aria-hidden]').length;
    });
    expect(inFlight).toBe(0);
    await expectSettled(page);
  });

  for (const screen of SCREENS.filter(({ mode }) => mode === 'play')) {
    test(`${screen.name} moves as it is played, and settles`, async ({ page }) => {
      await startGame(page, screen);
      const motions = await watchMotion(page);
      await playSteps(page, screen, 5);
      await botsDone(page);
      await expect.poll(async () => (await motions()).length).toBeGreaterThan(0);
      await expectSettled(page);
    });
  }
});

test('under reduced motion nothing moves, but a card is still heard until the switch is off', async ({ page }) => {
  await countSounds(page);
  const card = await reachTheFight(page);
  const motions = await watchMotion(page);
  const sounds = () => page.evaluate(() => window.sounds);
  const play = async () => {
    await page.waitForTimeout(100);
    const before = await sounds();
    await card.click({ position: { x: 20, y: 50 } });
    await page.waitForTimeout(100);
    return (await sounds()) - before;
  };
  expect(await play()).toBeGreaterThan(0);
  await openMenu(page, 'Game');
  await page.getByRole('checkbox', { name: 'Sound and vibration' }).uncheck();
  await page.keyboard.press('Escape');
  expect(await play()).toBe(0);
  expect(await motions()).toEqual([]);
});

test('a card that is held or hovered over is lifted to full size, and letting go does not play it', async ({
  page,
}) => {
  const card = await reachTheFight(page);
  const before = await entryCount(page);
  const lifted = page.locator('[data-lifted]');
  await card.hover({ position: { x: 20, y: 50 } });
  await expect(lifted).toBeInViewport({ ratio: 1 });
  expect((await lifted.boundingBox()).width).toBeGreaterThan(240);
  await page.mouse.down();
  await lifted.waitFor();
  await page.mouse.up();
  await expect(lifted).toHaveCount(0);
  expect(await entryCount(page)).toBe(before);
});
