/** How the app feels with Chromium's main thread slowed four times. It prints figures and judges none. */
import { percentile } from '../../scripts/percentile.ts';
import { createRng } from '../../src/rules/core/chance.ts';
import { isEqual } from '../../src/rules/core/json.ts';
import { Match } from '../../src/rules/core/match.ts';
import { GAME_IDS, loadDefinition } from '../../src/rules/games.ts';
import { writeArchive } from '../../src/transfer/archive.ts';
import { offlineTest, test } from '../support/browser.ts';
import { atRest, isOver, openMenu, playSteps, rowsIn, SCREENS, startGame } from '../support/games.ts';
import { saveOf } from '../support/saves.ts';

const TAPS = 40;
/** Longer than a double tap. */
const PAUSE_MS = 300;

const MOTION_MS = 20_000;
const FRAME_MS = 1000 / 60;

const ms = (values, share) => `${Math.round(percentile(values, share))} ms`;

async function slowDown(page) {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

/** From each click to the end of the next frame, and to the game being stored where the click changed it. */
function watch() {
  const timings = { painted: [], stored: [], tasks: [] };
  window.timings = timings;
  new PerformanceObserver((list) => timings.tasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: 'longtask',
  });
  let clickedAt = 0;
  addEventListener(
    'click',
    () => {
      const start = performance.now();
      clickedAt = start;
      requestAnimationFrame(() =>
        scheduler.postTask(() => timings.painted.push(performance.now() - start), { priority: 'user-blocking' }),
      );
    },
    true,
  );
  new MutationObserver(([{ target }]) => {
    if (clickedAt === 0 || target.dataset.saving !== 'saved') return;
    timings.stored.push(performance.now() - clickedAt);
    clickedAt = 0;
  }).observe(document, { subtree: true, attributeFilter: ['data-saving'] });
}

const takeTimings = (page) =>
  page.evaluate(() => Object.fromEntries(Object.entries(window.timings).map(([name, list]) => [name, list.splice(0)])));

/**
 * Makes every click of a driver a bare touch with a pause on each side. Playwright's own searching
 * and checking run on the page's main thread, and would otherwise be charged to the tap.
 */
function touchAlone(page) {
  Object.getPrototypeOf(page.locator('body')).click = async function () {
    await this.scrollIntoViewIfNeeded();
    await this.page().waitForTimeout(PAUSE_MS);
    const { x, y, width, height } = await this.boundingBox();
    await this.page().touchscreen.tap(x + width / 2, y + height / 2);
    await this.page().waitForTimeout(PAUSE_MS);
  };
}

async function longestTask(page, work) {
  await takeTimings(page);
  await work();
  const { tasks } = await takeTimings(page);
  return tasks.length > 0 ? `${Math.round(Math.max(...tasks))} ms` : 'under 50 ms';
}

test.beforeEach(async ({ context, page }) => {
  await context.addInitScript(watch);
  touchAlone(page);
});

function report(name, painted) {
  console.log(`${name}: tap to paint, median ${ms(painted, 0.5)}, 95th percentile ${ms(painted, 0.95)}`);
}

for (const screen of SCREENS) {
  test(`tap to paint: ${screen.name}`, async ({ page }) => {
    await startGame(page, screen);
    await slowDown(page);
    await takeTimings(page);
    const painted = [];
    while (painted.length < TAPS) {
      if (await isOver(page)) await page.getByRole('button', { name: 'Rematch' }).click();
      await playSteps(page, screen, 1);
      painted.push(...(await takeTimings(page)).painted);
    }
    report(screen.name, painted);
  });
}

test('tap to paint: the floor', async ({ page }) => {
  await page.goto('about/');
  await page.evaluate(() => {
    document.body.innerHTML = '<button class="button">0</button>';
    document.querySelector('button').onclick = ({ target }) => target.textContent++;
  });
  await slowDown(page);
  for (let tap = 0; tap < TAPS; tap++) await page.getByRole('button').click();
  report('one button that counts', (await takeTimings(page)).painted);
});

offlineTest('offline start', async ({ page }) => {
  for (const screen of SCREENS) {
    await startGame(page, screen);
    await playSteps(page, screen, 4);
    await atRest(page);
    const times = [];
    for (let run = 0; run < 5; run++) {
      const fresh = await page.context().newPage();
      await slowDown(fresh);
      await fresh.addInitScript(() => {
        window.ready = new Promise((resolve) => {
          const check = () =>
            document.querySelector('main button')
              ? requestAnimationFrame(() => resolve(performance.now()))
              : requestAnimationFrame(check);
          check();
        });
      });
      await fresh.goto(page.url());
      times.push(await fresh.evaluate(() => window.ready));
      await fresh.close();
    }
    console.log(`${screen.name}: offline start to the resumed game, median ${ms(times, 0.5)}`);
  }
});

/** The game on screen, made longer by repeating a correction that changes nothing the second time. */
async function lengthened(head, entryCount) {
  const { stock, table } = await loadDefinition(head.game);
  const machine = table.create(stock);
  const rng = createRng('long');
  for (;;) {
    const match = Match.start(machine, head);
    const move = table.improvise(match.state, rng);
    if (!machine.accepts(match.state, move)) continue;
    match.play(move);
    const { state } = match;
    if (match.prompt.kind !== 'choice' || !machine.accepts(state, move)) continue;
    while (match.record.entries.length < entryCount && isEqual(match.state, state)) match.play(move);
    if (isEqual(match.state, state)) return { ...saveOf(head.game, stock, match), name: `${entryCount} entries` };
  }
}

/** The time from each frame to the next, while anything is moving. */
async function framesInMotion(duration) {
  const gaps = [];
  let moving = 0;
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...all) {
    const animation = animate.apply(this, all);
    moving++;
    const end = () => moving--;
    animation.finished.then(end, end);
    return animation;
  };
  const start = await new Promise(requestAnimationFrame);
  for (let last = start; last < start + duration; ) {
    const now = await new Promise(requestAnimationFrame);
    if (moving > 0) gaps.push(now - last);
    last = now;
  }
  return gaps;
}

for (const game of GAME_IDS) {
  test.describe(`${game} in motion`, () => {
    test.use({ reducedMotion: 'no-preference', settings: { coaching: false, pace: 'steady' } });

    test('frames while bots play', async ({ page }) => {
      await startGame(page, { game, mode: 'play' });
      await openMenu(page, 'Game');
      for (const seat of await page.getByRole('combobox', { name: /is played by/ }).all())
        await seat.selectOption('veteran');
      await page.keyboard.press('Escape');
      await slowDown(page);
      const gaps = await page.evaluate(framesInMotion, MOTION_MS);
      const onTime = gaps.filter((gap) => gap < 1.5 * FRAME_MS).length / gaps.length;
      console.log(
        `${game}: ${(100 * onTime).toFixed(1)}% of ${gaps.length} moving frames on time, longest ${ms(gaps, 1)}`,
      );
    });
  });

  test.describe(game, () => {
    test.use({ settings: { coaching: false, pace: 'brisk' } });

    test('main-thread tasks', async ({ page }) => {
      await startGame(page, { game, mode: 'play' });
      await openMenu(page, 'Game');
      for (const seat of await page.getByRole('combobox', { name: /is played by/ }).all())
        await seat.selectOption('master');
      await page.keyboard.press('Escape');
      await slowDown(page);
      const thinking = await longestTask(page, () => page.waitForTimeout(6000));

      await page.goto(`${game}/print/`, { waitUntil: 'networkidle' });
      const { x, y } = await page.getByRole('button', { name: 'Make PDF' }).boundingBox();
      await page.waitForTimeout(2000);
      const printing = await longestTask(page, () =>
        Promise.all([page.waitForEvent('download'), page.mouse.click(x + 20, y + 20)]),
      );
      console.log(
        `${game}: longest main-thread task, ${thinking} while masters play, ${printing} while the PDF builds`,
      );
    });

    test('a tap late in a long game', async ({ page }) => {
      const screen = { game, mode: 'table', name: `${game} table` };
      await startGame(page, screen);
      await atRest(page);
      const [head] = await rowsIn(page, 'heads');
      const medians = [];
      for (const entryCount of [20, 2000]) {
        const [archive] = await writeArchive({ games: [await lengthened(head, entryCount)], shelf: [], settings: {} });
        await page.goto('history/');
        await page.getByLabel('Open a file').setInputFiles({
          name: 'long.json',
          mimeType: 'application/json',
          buffer: Buffer.from(archive),
        });
        await page
          .getByRole('listitem')
          .filter({ hasText: `${entryCount} entries` })
          .getByRole('link', { name: 'Resume' })
          .click();
        await slowDown(page);
        await atRest(page);
        await playSteps(page, screen, 7);
        medians.push(ms((await takeTimings(page)).stored, 0.5));
      }
      console.log(`${screen.name}: tap to stored, median ${medians[0]} after 20 entries, ${medians[1]} after 2,000`);
    });
  });
}
