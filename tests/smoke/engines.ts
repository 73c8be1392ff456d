/**
 * One smoke test for Firefox and WebKit, on the build: `npm run smoke -- firefox`, `xvfb-run npm run smoke -- webkit`.
 * It opens every route, makes a few moves on all eight screens, reloads each, and makes a PDF, with the server stopped.
 * Each screen's picture goes to test-results/. `FIREFOX_PATH` names that browser.
 */
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { GAME_IDS } from '../../src/rules/games.ts';
import { serve } from '../support/browser.ts';
import { ROUTES, SCREENS } from '../support/games.ts';
import { DRIVERS, until } from './drivers.ts';

const HINT = [/^Hint$/, /^Do that$/];
const TABLE_TAPS = {
  hexfall: [/^Monster phase$/],
  'hero-realms': [/^7$/, /^End .*turn/],
  'heroes-fall': [/^Encounter’s Strength/, /^4$/, /^6$/],
  tenefyr: [/^Dungeon 1A/, /^Won/, /^Won/],
};
/** A second tap on one spot any sooner would be dropped. */
const BETWEEN_TAPS_MS = 300;

/** Runs first on every page, as neither driver can be told of errors from the start. */
const PRELUDE = `
localStorage['tableside.coaching'] = 'false';
localStorage['tableside.pace'] = '"instant"';
for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
  addEventListener(type, ({ message, reason, blockedURI }) => {
    if (!window.isLeaving) sessionStorage.errors = (sessionStorage.errors ?? '') + location.pathname + ': ' + (message ?? reason ?? blockedURI) + '\\n';
  });`;

const engine = process.argv[2];
assert.ok(Object.hasOwn(DRIVERS, engine), `Name an engine: ${Object.keys(DRIVERS).join(' or ')}.`);
const browser = await DRIVERS[engine]();
const folder = mkdtempSync(join(tmpdir(), 'tableside-'));
cpSync('dist', folder, { recursive: true });
appendFileSync(join(folder, 'theme.js'), PRELUDE);
const site = await serve(folder);

const waitFor = (expression) => until(expression, () => browser.run(expression));

/** Until nothing has been fetched for a second, and nothing moves. */
async function settled() {
  await waitFor(`document.querySelector('h1') !== null
    && performance.getEntriesByType('resource').every(({ responseEnd }) => responseEnd < performance.now() - 1000)
    && document.getAnimations().every(({ effect }) => effect.getTiming().iterations === Infinity)`);
}

/** Leaving fails any import that is under way, which is no fault. */
async function leaveFor(route) {
  await browser.run('window.isLeaving = true');
  await (route === undefined ? browser.reload() : browser.open(site.url + route));
}

/** Clicks the middle of the first such button that nothing covers. */
async function press(name) {
  await setTimeout(BETWEEN_TAPS_MS);
  const [x, y] = await waitFor(`[...document.querySelectorAll('button:enabled')]
    .filter((button) => ${name}.test((button.getAttribute('aria-label') ?? button.textContent).trim()))
    .map((button) => {
      button.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = button.getBoundingClientRect();
      const spot = [Math.round(x + width / 2), Math.round(y + height / 2)];
      const isMoving = document.querySelector('dialog[open]')?.getAnimations().length > 0;
      return !isMoving && button.contains(document.elementFromPoint(...spot)) && spot;
    })
    .find(Boolean)`);
  await browser.click(x, y);
}

async function entryCount() {
  await setTimeout(BETWEEN_TAPS_MS);
  return Number(await waitFor(`document.querySelector('[data-saving=saved]:not([data-bot-turn])')?.dataset.entries`));
}

async function photograph(name) {
  mkdirSync('test-results', { recursive: true });
  writeFileSync(`test-results/${engine} ${name}.png`.replaceAll(' ', '-'), await browser.screenshot());
}

try {
  await browser.open(site.url);
  await waitFor(`document.body.textContent.includes('Ready offline')`);
  site.stop();

  const routes = [...ROUTES, ...GAME_IDS.map((game) => `${game}/learn/`)];
  for (const route of routes) {
    await leaveFor(route);
    await settled();
  }
  for (const { game, mode, name } of SCREENS) {
    await leaveFor(`${game}/${mode}/?seed=smoke`);
    await press(/^Start$/);
    const before = await entryCount();
    for (const button of mode === 'play' ? [...HINT, ...HINT, ...HINT] : TABLE_TAPS[game]) await press(button);
    const after = await entryCount();
    assert.ok(after > before, `${name}: the moves were made`);
    await leaveFor();
    assert.equal(await entryCount(), after, `${name}: the game resumes`);
    await waitFor(`document.querySelector('path:not([d])') === null
      && [...document.images].every((face) => face.naturalWidth > 0 || face.offsetWidth === 0)`);
    await settled();
    await photograph(name);
  }

  await leaveFor('hexfall/print/');
  await browser.run(`void (HTMLAnchorElement.prototype.click = async function () {
    window.made = await window.file.slice(0, 5).text();
  }, URL.createObjectURL = (file) => ((window.file = file), 'blob:'))`);
  await press(/^Make PDF$/);
  assert.equal(await waitFor('window.made'), '%PDF-');

  assert.equal(await browser.run('sessionStorage.errors ?? ""'), '');
  console.log(`${browser.version}: ${routes.length} routes, ${SCREENS.length} screens and a PDF work offline.`);
} catch (error) {
  await photograph('failure');
  throw error;
} finally {
  site.stop();
  rmSync(folder, { recursive: true });
  await browser.close();
}
