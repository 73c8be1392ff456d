/**
 * An optional smoke test in Firefox, on the build: `npm run smoke:firefox`. With the server stopped, it opens
 * every route, plays a hint in each digital game, reloads it, and makes a PDF. `FIREFOX_PATH` names the browser.
 */
import assert from 'node:assert/strict';
import { launch } from 'puppeteer-core';
import { GAME_IDS } from '../src/rules/games.ts';
import { serve } from './support/browser.ts';
import { ROUTES } from './support/games.ts';

const site = await serve();
const browser = await launch({
  browser: 'firefox',
  executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
});
const page = await browser.newPage();
const errors = [];
page.on('pageerror', (error) => errors.push(`${page.url()}: ${error.message}`));
page.setDefaultTimeout(90_000);

async function press(name) {
  const button = await page.waitForSelector(`::-p-xpath(//button[normalize-space()="${name}" and not(@disabled)])`);
  await button.evaluate((element) => element.click());
}

async function entryCount() {
  const marker = await page.waitForSelector('[data-saving="saved"]:not([data-bot-turn])');
  return marker.evaluate((element) => Number(element.dataset.entries));
}

try {
  await page.setViewport({ width: 360, height: 640 });
  await page.goto(site.url);
  await page.waitForSelector('::-p-text(Ready offline)');
  site.stop();

  for (const route of ROUTES) {
    await page.goto(site.url + route);
    await page.waitForSelector('h1');
  }
  for (const game of GAME_IDS) {
    await page.goto(`${site.url}${game}/play/?seed=smoke`);
    await press('Start');
    const before = await entryCount();
    await press('Hint');
    await press('Do that');
    const after = await entryCount();
    assert.ok(after > before, `${game}: the hint was played`);
    await page.reload();
    assert.equal(await entryCount(), after, `${game}: the game resumes`);
  }

  await page.goto(`${site.url}hexfall/print/`);
  await page.evaluate(`window.pdf = new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (file) => resolve(file.slice(0, 5).text());
  }); undefined`);
  await press('Make PDF');
  assert.equal(await page.evaluate('window.pdf'), '%PDF-');

  assert.deepEqual(errors, []);
  console.log(`${await browser.version()}: ${ROUTES.length} routes, ${GAME_IDS.length} games and a PDF work offline.`);
} finally {
  site.stop();
  await browser.close();
}
