/** Drives any game in the browser, for the tests that all of them share. */
import { GAME_IDS, GAMES } from '../../src/rules/games.ts';
import { saved } from './browser.ts';

export const SCREENS = GAME_IDS.flatMap((game) =>
  ['table', 'play'].map((mode) => ({ game, mode, name: `${game} ${mode}` })),
);

export const IS_SOAK = process.env.SOAK !== undefined;

/** For a test of the shell, which is the same round every game: these screens, or all of them in the soak. */
export function someScreens(...names) {
  return SCREENS.filter(({ name }) => IS_SOAK || names.includes(name));
}

export const ROUTES = [
  '',
  'history/',
  'about/',
  'join/',
  'challenges/',
  ...GAME_IDS.flatMap((game) =>
    ['table', 'play', 'print', 'rules', ...(GAMES[game].hasCards ? ['cards'] : [])].map((page) => `${game}/${page}/`),
  ),
];

export const ending = (page) => page.getByRole('region', { name: 'The end of the game' });

export async function startGame(page, { game, mode }, seed = 'shared') {
  await page.goto(`${game}/${mode}/?seed=${seed}`);
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await page.locator('[data-entries]').waitFor({ state: 'attached' });
}

/** How many entries the game on screen has. */
export async function entryCount(page) {
  return Number(await page.locator('[data-entries]').getAttribute('data-entries'));
}

export async function isOver(page) {
  return (await page.locator('[data-entries]').getAttribute('data-prompt')) === 'over';
}

/** Makes a person's steps through the real controls, stopping early if the game ends. */
export async function playSteps(page, { game, mode }, count) {
  const { default: driver } = await import(`../${game}/driver.ts`);
  for (let step = 0; step < count; step++) {
    if (await isOver(page)) return ending(page).waitFor();
    await driver[mode](page);
  }
}

/** Leaves the rest of a digital game to the bots. The soak clicks through it instead. */
export async function finishGame(page, game) {
  if (IS_SOAK) return playSteps(page, { game, mode: 'play' }, 5000);
  await openMenu(page, 'Game');
  for (const seat of await page.getByRole('combobox', { name: /is played by/ }).all())
    await seat.selectOption('veteran');
  await page.keyboard.press('Escape');
  return ending(page).waitFor({ timeout: 120_000 });
}

export async function botsDone(page) {
  await page.locator('[data-entries]:not([data-bot-turn])').waitFor({ state: 'attached' });
}

/** Waits until no bot is playing and everything is stored. */
export async function atRest(page) {
  await botsDone(page);
  await saved(page);
}

/** Every row of one of the database's stores. */
export function rowsIn(page, store) {
  return page.evaluate(async (name) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('tableside'));
    const rows = await done(database.transaction(name).objectStore(name).getAll());
    database.close();
    return rows;
  }, store);
}

export async function openMenu(page, tab) {
  await page.getByRole('button', { name: /^Menu/ }).click();
  await page.getByRole('radio', { name: tab, exact: true }).check();
}

export async function downloadFrom(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return download.path();
}
