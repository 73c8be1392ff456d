import { once } from 'node:events';
import { createServer } from 'node:http';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import finalhandler from 'finalhandler';
import serveStatic from 'serve-static';
import { relayOn } from '../../src/cli/relay.ts';
import { RELAY_HEADER } from '../../src/sharing/relaying.ts';
import { NETWORK_ORIGIN_HEADER } from '../../src/transfer/network-origin.ts';

export { expect };

/** Serves a built site on a free port. `site.folder` may be changed, to publish another release, and `site.broken` set to the files that fail. */
export async function serve(folder = 'dist') {
  const site = { folder, url: '', stop, isReachable: true, hasRelay: true, broken: undefined };
  const server = createServer((request, response) => {
    if (site.isReachable) response.setHeader(NETWORK_ORIGIN_HEADER, new URL(site.url).origin);
    if (site.hasRelay) response.setHeader(RELAY_HEADER, 'yes');
    if (site.broken?.test(request.url)) response.writeHead(503).end();
    else
      serveStatic(site.folder, { etag: false, lastModified: false })(
        request,
        response,
        finalhandler(request, response),
      );
  });
  const stopRelay = relayOn(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.url = `http://127.0.0.1:${server.address().port}/`;
  function stop() {
    stopRelay();
    server.close();
    server.closeAllConnections();
  }
  return site;
}

function spaceTapsOut() {
  const real = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  Object.defineProperty(PointerEvent.prototype, 'timeStamp', {
    get() {
      return real.call(this) + (this.type === 'pointerdown' ? 0 : -1000);
    },
  });
}

/** Runs on the production build, and fails on any error in the page, a refusal by the CSP included. */
export const test = base.extend({
  /** Settings that the device starts with, by name. */
  settings: [{ coaching: false, pace: 'instant' }, { option: true }],
  /** Errors that the test provokes on purpose. */
  expectedErrors: [/^$/, { option: true }],
  /** Taps are as quick as the test makes them. Otherwise each seems to come long after the last, as a person's would. */
  isHasty: [false, { option: true }],
  serviceWorkers: 'block',

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),

  /** Makes a context into a device, whose errors fail the test. */
  equip: async ({ settings, expectedErrors, isHasty }, use) => {
    const errors = [];
    await use(async (context) => {
      if (!isHasty) await context.addInitScript(spaceTapsOut);
      await context.addInitScript((chosen) => {
        if (!location.protocol.startsWith('http')) return;
        for (const [name, value] of Object.entries(chosen)) localStorage[`tableside.${name}`] ??= JSON.stringify(value);
      }, settings);
      context.on('weberror', (error) => errors.push(error.error().stack ?? error.error().message));
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      return context;
    });
    // The browser's own look for a new service worker fails while the server is stopped.
    expect(errors.filter((text) => !expectedErrors.test(text) && !/fetching the script/.test(text))).toEqual([]);
  },

  context: async ({ context, equip }, use) => use(await equip(context)),

  /** Opens another device, which shares nothing with the first. */
  device: async ({ browser, equip }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      contexts.push(await equip(await browser.newContext(options)));
      return contexts.at(-1).newPage();
    });
    for (const context of contexts) await context.close();
  },
});

/** The same, with the server stopped after one visit to the home page. */
export const offlineTest = test.extend({
  serviceWorkers: 'allow',
  page: async ({ page, site }, use) => {
    await page.goto('./');
    await page.getByText('Ready offline').waitFor({ timeout: 120_000 });
    site.stop();
    await use(page);
  },
});

/** Waits until everything on screen is in storage. */
export async function saved(page) {
  await page.locator('[data-saving="saved"]').waitFor({ state: 'attached' });
}

/** Counts the taps that some steps take. */
export async function countTaps(page, steps) {
  await page.evaluate(() => {
    window.tapCounter?.abort();
    window.tapCounter = new AbortController();
    window.taps = 0;
    addEventListener('pointerdown', () => window.taps++, { capture: true, signal: window.tapCounter.signal });
  });
  await steps();
  return page.evaluate(() => window.taps);
}

/** Two real touches on one spot, 120 ms apart by their own clocks, however busy the machine is. Needs `isHasty`. */
export async function doubleTap(target, second = target) {
  const page = target.page();
  const spots = [];
  for (const each of [target, second]) {
    await each.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await each.boundingBox();
    spots.push({ x: x + width / 2, y: y + height / 2 });
  }
  // Clear of whatever tap came before.
  await page.waitForTimeout(260);
  const device = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [order, spot] of spots.entries()) {
    const timestamp = start + order * 0.12;
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [spot], timestamp });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.03 });
    await page.waitForTimeout(order === 0 ? 90 : 260);
  }
  await device.detach();
}

/** All that a theme can change. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** No axe violations, in either theme. */
export async function expectAccessible(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    // There are no frames, so axe need not open a second page to gather its results.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (colorScheme === 'light' ? axe.withRules(COLOUR_RULES) : axe).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${colorScheme} ${id}: ${node.html} ${node.any[0]?.message ?? ''}`),
    );
    expect(found).toEqual([]);
  }
}

/** A play screen needs no scrolling, apart from lists in their own panels. */
export async function expectNoScrolling(page) {
  const overflow = await page
    .locator('html, main')
    .evaluateAll((boxes) =>
      boxes.flatMap((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]),
    );
  expect(Math.max(...overflow)).toBeLessThanOrEqual(1);
}

/** Every control is at least 44 px each way. A "Why?" in a sentence is exempt, as any inline link is. */
export async function expectFingerSized(page) {
  const small = await page.locator('button:not(.why), [role=button], select, a.button').evaluateAll((controls) =>
    controls
      .map((control) => [control.ariaLabel ?? control.textContent, control.getBoundingClientRect()])
      .filter(([, { width, height }]) => width > 0 && Math.min(width, height) < 43.5)
      .map(([name, { width, height }]) => `${name}: ${width.toFixed()} × ${height.toFixed()}`),
  );
  expect(small).toEqual([]);
}

/** At 320 px wide, and with text at 200%, nothing spills off the side of the screen. */
export async function expectReflow(page) {
  const original = page.viewportSize();
  for (const [width, fontSize] of [
    [320, '100%'],
    [360, '200%'],
  ]) {
    await page.setViewportSize({ width, height: 640 });
    const spill = await page.evaluate((size) => {
      document.documentElement.style.fontSize = size;
      const boxes = [...document.querySelectorAll('html, main, dialog[open], .sheet-body')];
      return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
    }, fontSize);
    expect(spill, `sideways spill at ${width} px and ${fontSize}`).toBeLessThanOrEqual(1);
  }
  await page.evaluate(() => document.documentElement.style.removeProperty('font-size'));
  await page.setViewportSize(original);
}

export async function expectEveryPictureDrawn(page) {
  await expect(page.locator('svg.art > path, path[transform]').first()).toBeAttached();
  await expect(page.locator('path:not([d]), img:not([src]):visible')).toHaveCount(0);
}
