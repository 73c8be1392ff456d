/** Starts from the browser storage that format 1's release really left behind. */
import { readFileSync } from 'node:fs';
import { FORMAT_VERSION } from '../../src/rules/core/save.ts';
import { expect, test } from '../support/browser.ts';
import { atRest, downloadFrom, entryCount, openMenu, playSteps, rowsIn, SCREENS } from '../support/games.ts';

const STORAGE = JSON.parse(readFileSync(new URL('../frozen/data/v1-browser.storage', import.meta.url), 'utf8'));

const headOf = (storage, { game, mode }) =>
  storage.stores.heads.find(([, head]) => head.game === game && head.mode === mode)[1];
const entriesOf = (storage, id) => storage.stores.entries.filter(([[save]]) => save === id).map(([, entry]) => entry);

async function fill(page, storage) {
  await page.goto('licences.txt');
  await page.evaluate(async ({ version, stores, settings }) => {
    Object.assign(localStorage, settings);
    const request = indexedDB.open('tableside', version);
    request.onupgradeneeded = () => {
      for (const [name, rows] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name);
        for (const [key, value] of rows) store.put(value, key);
      }
    };
    await new Promise((resolve) => request.addEventListener('success', resolve));
    request.result.close();
  }, storage);
}

/** Oldest first. */
async function linesInLog(page) {
  await openMenu(page, 'Log');
  const passages = await page
    .getByRole('list', { name: 'Log, the latest first' })
    .locator('ul')
    .evaluateAll((lists) =>
      lists.map((list) => [...list.children].map((line) => line.textContent.replace(/ Why\?$/, ''))),
    );
  await page.keyboard.press('Escape');
  return passages.reverse().flat();
}

function linesStored(storage, { id }) {
  return entriesOf(storage, id).flatMap(({ events }) =>
    events.map(({ text, secret }) => (secret?.seats.includes(0) ? secret.text : text)),
  );
}

test.use({ expectedErrors: /favicon|404/ });

test('every game opens with its whole log, and lasts through a move and two reloads', async ({ page }) => {
  await fill(page, STORAGE);
  for (const screen of SCREENS) {
    const head = headOf(STORAGE, screen);
    await page.goto(`${screen.game}/${screen.mode}/?game=${head.id}`);
    await atRest(page);
    expect(await linesInLog(page), screen.name).toEqual(linesStored(STORAGE, head));

    await page.reload();
    await playSteps(page, screen, 1);
    await atRest(page);
    const [entries, lines] = [await entryCount(page), await linesInLog(page)];
    expect(entries, screen.name).toBeGreaterThan(entriesOf(STORAGE, head.id).length);
    await page.reload();
    await atRest(page);
    expect(await linesInLog(page), screen.name).toEqual(lines);
    for (const _ of ['the new move', 'one made in format 1'])
      await page.getByRole('button', { name: /^Undo ./ }).click();
    expect(await entryCount(page), screen.name).toBeLessThan(entriesOf(STORAGE, head.id).length);
  }

  expect(new Set((await rowsIn(page, 'heads')).map(({ version }) => version))).toEqual(new Set([FORMAT_VERSION]));
  expect((await rowsIn(page, 'entries')).filter(({ id, events }) => !id || events.some(({ type }) => !type))).toEqual(
    [],
  );
  expect(await rowsIn(page, 'contents')).toHaveLength(4);
});

test('the set-up page knows the last group, the unfinished game, and the kept figures and board', async ({ page }) => {
  await fill(page, STORAGE);
  await page.goto('hero-realms/table/');
  await expect(page.getByRole('textbox').first()).toHaveValue('Zoë');
  await expect(page.locator(`a[href*="${headOf(STORAGE, { game: 'hero-realms', mode: 'table' }).id}"]`)).toBeVisible();

  await page.goto('hexfall/play/');
  await expect(page.getByRole('combobox', { name: 'Figures' }).locator(':checked')).toHaveText('Our figures');
  await expect(page.getByRole('combobox', { name: 'Board' })).toContainText('Our board');
});

test('the names in old games join the roster, and their heroes and bots do not', async ({ page }) => {
  await fill(page, STORAGE);
  await page.goto('history/');
  const people = page.getByRole('region', { name: 'People' }).locator('[aria-haspopup]');
  await expect(people).toHaveText(['Zoë']);
  expect(new Set((await rowsIn(page, 'heads')).map(({ version }) => version))).toEqual(new Set([1]));
});

test('a backup of games that were never opened again restores them all', async ({ page, browser, baseURL }) => {
  await fill(page, STORAGE);
  await page.goto('history/');
  const backup = await downloadFrom(page, 'Back up everything');
  await page.getByLabel('Open a file').setInputFiles(backup);
  await expect(page.getByText('here already')).toBeVisible();

  const other = await (await browser.newContext({ baseURL })).newPage();
  await other.goto('history/');
  await other.getByLabel('Open a file').setInputFiles(backup);
  await expect(other.getByText(/^Added 8 games, 2 /)).toBeVisible();
  await other.context().close();
});

test('a game played under other rules keeps its position and log, plays on, and its replay says what it skips', async ({
  page,
}) => {
  const screen = { game: 'hero-realms', mode: 'table' };
  const storage = structuredClone(STORAGE);
  const head = headOf(storage, screen);
  // As if a blow had then done one damage less.
  head.position.state.health[1]++;
  await fill(page, storage);
  await page.goto(`hero-realms/table/?game=${head.id}`);
  await atRest(page);
  expect((await rowsIn(page, 'heads')).find(({ id }) => id === head.id).position).toMatchObject(head.position);
  expect(await linesInLog(page)).toEqual(linesStored(storage, head));

  await playSteps(page, screen, 1);
  await atRest(page);
  await openMenu(page, 'Game');
  await page.getByRole('link', { name: 'Replay' }).click();
  const replay = page.getByRole('navigation', { name: 'Replay' });
  await expect(replay).toContainText('older rules');
  await page.getByRole('button', { name: 'Next move' }).click();
  await expect(replay).toContainText('1 of 1 −7');
});
