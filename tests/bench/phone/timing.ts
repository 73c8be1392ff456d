/** Timing a page whose main thread is slowed four times. These benchmarks print figures and judge none. */
import { percentile } from '../../../scripts/percentile.ts';

/** A quick finger rests this long. */
const TOUCH_MS = 80;
/** Longer than a double tap, and than the dearest tap's work. */
const PAUSE_MS = 350;

export const ms = (values, share) => Math.round(percentile(values, share));

/** Slowing a page keeps a core busy even while it is idle, so only one is slow at a time. */
export async function slowly(page, work) {
  const device = await page.context().newCDPSession(page);
  await device.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const result = await work(device);
  await device.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await device.detach();
  return result;
}

/**
 * From each touch to the frame that shows it pressed, by Event Timing, which reports in steps of 8 ms and nothing under 16.
 * From each click to the end of the next frame, which has its result, and on to the game being stored.
 */
export function watch() {
  const timings = { pressed: [], painted: [], stored: [], tasks: [] };
  window.timings = timings;
  new PerformanceObserver((list) => timings.tasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: 'longtask',
  });
  addEventListener('pointerdown', () => timings.pressed.push(16), true);
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntriesByName('pointerdown')) timings.pressed.splice(-1, 1, duration);
  }).observe({ type: 'event', durationThreshold: 16 });
  let clickedAt = 0;
  function onClick({ isTrusted }) {
    if (!isTrusted) return;
    const start = performance.now();
    clickedAt = start;
    requestAnimationFrame(() =>
      scheduler.postTask(() => timings.painted.push(performance.now() - start), { priority: 'user-blocking' }),
    );
  }
  addEventListener('click', onClick, true);
  new MutationObserver(([{ target }]) => {
    if (clickedAt === 0 || target.dataset.saving !== 'saved') return;
    timings.stored.push(performance.now() - clickedAt);
    clickedAt = 0;
  }).observe(document, { subtree: true, attributeFilter: ['data-saving'] });
}

export const takeTimings = (page) =>
  page.evaluate(() => Object.fromEntries(Object.entries(window.timings).map(([name, list]) => [name, list.splice(0)])));

/**
 * Makes every click of a driver, during some work, a bare touch on a slowed page. Playwright's own searching
 * and checking run on the page's main thread, and would otherwise be charged to the tap.
 */
export async function touchingAlone(anyPage, work) {
  const locator = Object.getPrototypeOf(anyPage.locator('body'));
  const { click } = locator;
  locator.click = async function ({ position } = {}) {
    await this.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.boundingBox();
    const touch = { x: x + (position?.x ?? width / 2), y: y + (position?.y ?? height / 2) };
    const wait = (time) => this.page().waitForTimeout(time);
    await slowly(this.page(), async (device) => {
      await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [touch] });
      await wait(TOUCH_MS);
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await wait(PAUSE_MS);
    });
  };
  await work().finally(() => Object.assign(locator, { click }));
}
