import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from '../support/browser.ts';
import {
  atRest,
  downloadFrom,
  ending,
  entryCount,
  openMenu,
  playSteps,
  rowsIn,
  someScreens,
  startGame,
} from '../support/games.ts';

const HEXFALL = { game: 'hexfall', mode: 'play' };
const DUEL = { game: 'hero-realms', mode: 'table' };

async function linkFrom(page, button) {
  await openMenu(page, 'Game');
  await page.getByRole('button', { name: button }).click();
  return new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue());
}

test('a game continues in a second browser profile from a link', async ({ page, browser, baseURL }) => {
  const other = await (await browser.newContext({ baseURL })).newPage();
  for (const screen of someScreens('hexfall table', 'hero-realms play')) {
    await startGame(page, screen, screen.name);
    await playSteps(page, screen, 3);
    await atRest(page);
    const { pathname, hash } = await linkFrom(page, 'Hand over');

    await other.goto(pathname + hash);
    await atRest(other);
    const [here, there] = await Promise.all(
      [page, other].map(async (each) => (await rowsIn(each, 'heads')).find(({ seed }) => seed === screen.name)),
    );
    expect(there.position).toEqual(here.position);
    expect(await entryCount(other)).toBe(await entryCount(page));
    await expect(other.getByRole('button', { name: /^Undo / })).toBeEnabled();
  }
  await other.context().close();
});

test('a challenge link deals the same game from the start, and so does today’s deal', async ({ page }) => {
  await page.goto('tenefyr/play/');
  await page.getByLabel('Today’s deal').check();
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await atRest(page);
  const [{ position, seed }] = await rowsIn(page, 'heads');
  expect(seed).toMatch(/^daily-\d{4}-\d\d-\d\d$/);
  await playSteps(page, { game: 'tenefyr', mode: 'play' }, 3);

  await page.goto(`${(await linkFrom(page, 'Challenge a friend')).href}.`);
  await atRest(page);
  expect((await rowsIn(page, 'heads')).find(({ name }) => name === 'Challenge').position).toEqual(position);
  expect((await rowsIn(page, 'heads')).find(({ name }) => name === '').assisted).toBe(true);
});

test('a finished game is replayed move by move, counted, and rematched with a new deal', async ({ page }) => {
  await startGame(page, HEXFALL);
  await playSteps(page, HEXFALL, 2000);
  await expectAccessible(page);
  const entries = await entryCount(page);
  await page.getByRole('button', { name: 'Rematch' }).click();
  await expect(ending(page)).toBeHidden();
  await atRest(page);
  expect(new Set((await rowsIn(page, 'heads')).map(({ seed }) => seed)).size).toBe(2);

  await page.goto('history/');
  await expect(page.getByRole('region', { name: 'Wins' })).toContainText('The Siege of Hexfall · 1 game');
  await expectAccessible(page);
  await page.getByRole('region', { name: 'Finished' }).getByRole('link', { name: 'Replay' }).click();
  const atStart = await entryCount(page);
  await page.getByRole('button', { name: 'Next move' }).click();
  await expect.poll(() => entryCount(page)).toBeGreaterThan(atStart);
  await page.getByRole('slider', { name: 'Move' }).press('End');
  await expect(ending(page)).toBeVisible();
  expect(await entryCount(page)).toBe(entries);
});

test('an old entry is corrected from the log, and what came after is kept', async ({ page }) => {
  await startGame(page, DUEL);
  for (const victim of [2, 1, 2]) {
    await page
      .getByRole('group', { name: `Attack Player ${victim}` })
      .getByRole('button', { name: '7' })
      .click();
  }
  await atRest(page);
  const before = await rowsIn(page, 'entries');
  const oldest = before.findIndex(({ by }) => by === 'person');

  await openMenu(page, 'Log');
  await page.getByRole('button', { name: /^Fix / }).last().click();
  await page.getByRole('group', { name: 'The right number' }).getByRole('button', { name: '1', exact: true }).click();
  await atRest(page);
  const inputs = before.map(({ input }) => input);
  expect(inputs.map(({ amount }) => amount)).toEqual([7, 7, 7]);
  expect((await rowsIn(page, 'entries')).map(({ input }) => input)).toEqual(
    inputs.with(oldest, { ...inputs[oldest], amount: 1 }),
  );
});

test('a game is renamed, deleted and brought back', async ({ page }) => {
  await startGame(page, DUEL);
  await playSteps(page, DUEL, 2);
  await atRest(page);
  const entries = await entryCount(page);
  await page.goto('history/');
  await page.getByRole('button', { name: /^More/ }).click();
  await page.getByLabel('Name of this game').fill('<b>Friday</b>');
  await page.getByRole('button', { name: 'Rename' }).click();
  await page.getByRole('button', { name: 'More for <b>Friday</b>' }).click();
  await page.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('No games yet')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('link', { name: 'Resume' }).click();
  expect(await entryCount(page)).toBe(entries);
});

test('a backup restores onto another device, and restoring never replaces what is there', async ({
  page,
  browser,
  baseURL,
}) => {
  await startGame(page, DUEL);
  await playSteps(page, DUEL, 1);
  await atRest(page);
  const address = page.url();
  await page.goto('history/');
  const backup = await downloadFrom(page, 'Back up everything');

  const other = await (await browser.newContext({ baseURL })).newPage();
  await other.goto('history/');
  await other.getByLabel('Open a file').setInputFiles(backup);
  await expect(other.getByText('Added 1 game and 2 settings.')).toBeVisible();
  await other.getByLabel('Open a file').setInputFiles(backup);
  await expect(other.getByText('here already')).toBeVisible();
  await other.context().close();

  await page.goto(address);
  await playSteps(page, DUEL, 1);
  await atRest(page);
  const [later] = await rowsIn(page, 'heads');
  await page.goto('history/');
  await page.getByLabel('Open a file').setInputFiles(backup);
  await expect(page.getByText('here already')).toBeVisible();
  expect(await rowsIn(page, 'heads')).toEqual([later]);
});

test('a damaged or newer link or file is explained and changes nothing', async ({ page }) => {
  await startGame(page, DUEL);
  const { href } = await linkFrom(page, 'Hand over');
  const archive = JSON.parse(readFileSync(await downloadFrom(page, 'Export as a file'), 'utf8'));
  const heads = await rowsIn(page, 'heads');
  const open = (text) =>
    page
      .getByLabel('Open a file')
      .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) });

  await page.goto(href.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await open(JSON.stringify({ ...archive, version: 99 }));
  await expect(page.getByText('newer release')).toBeVisible();
  await open(JSON.stringify({ ...archive, games: [{ ...archive.games[0], position: {} }] }));
  await expect(page.getByText('Game 1 of 1: It is damaged')).toBeVisible();
  expect(await rowsIn(page, 'heads')).toEqual(heads);
});
