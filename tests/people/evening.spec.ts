import { readFileSync } from 'node:fs';
import { GAME_IDS, GAMES } from '../../src/rules/games.ts';
import {
  countTaps,
  expect,
  expectAccessible,
  expectFingerSized,
  expectNoScrolling,
  expectReflow,
  test,
} from '../support/browser.ts';
import { atRest, downloadFrom, ending, playSteps, rowsIn } from '../support/games.ts';

const DUEL = { game: 'hero-realms', mode: 'table' };

const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
const seat = (page, number) => page.getByLabel(`Player ${number}’s name`);
const region = (page, name) => page.getByRole('region', { name, exact: true });
const latest = async (page) => (await rowsIn(page, 'heads')).sort((left, right) => right.startedAt - left.startedAt)[0];

async function start(page) {
  await button(page, 'Start').click();
  await atRest(page);
}

async function startDuel(page, ...names) {
  await page.goto('hero-realms/table/');
  for (const [index, name] of names.entries()) await seat(page, index + 1).fill(name);
  await start(page);
}

/** Plays the game on screen to its end, and says who won and who lost. */
async function finish(page) {
  await playSteps(page, DUEL, 100);
  await atRest(page);
  const { names, scores } = (await latest(page)).summary;
  return [1, 0].map((score) => names[scores.indexOf(score)]);
}

async function rematch(page) {
  await button(page, 'Rematch').click();
  await ending(page).waitFor({ state: 'detached' });
  await atRest(page);
}

test('from the home page a game resumes in 1 tap, and the last group starts any game in 2', async ({ page }) => {
  await startDuel(page, 'Ann', 'Bo');
  const address = page.url();
  // These taps cross pages, so they are counted outside them.
  let taps = 0;
  await page.exposeFunction('countTap', () => taps++);
  await page.addInitScript(() => addEventListener('pointerdown', () => window.countTap(), { capture: true }));
  await page.goto('./');
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(page).toHaveURL(address);
  await atRest(page);
  expect(taps).toBe(1);

  for (const [index, game] of [...GAME_IDS.entries()].reverse()) {
    await page.goto('./');
    taps = 0;
    await page.getByRole('link', { name: 'At the table' }).nth(index).click();
    await expect(page.getByRole('heading', { name: GAMES[game].title, level: 1 })).toBeVisible();
    await start(page);
    expect(taps).toBe(2);
    const head = await latest(page);
    expect([head.game, ...new Set(head.summary.people)]).toEqual([game, 'Ann', 'Bo']);
  }
});

test('a person is seated in a tap, is one in any case, and survives a visit to the rules', async ({ page }) => {
  await startDuel(page, 'Sam', 'Bo');
  await page.goto('heroes-fall/play/');
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await page.getByLabel('Player 3 is played by').selectOption('person');
  await seat(page, 3).fill(' sam');
  await seat(page, 3).blur();
  await expect(page.getByRole('alert')).toContainText('Sam is in two seats');
  await seat(page, 1).fill('Cy');
  await seat(page, 2).fill('');
  await page.getByRole('link', { name: 'Rules', exact: true }).click();
  await page.waitForURL(/rules/);
  await page.goto('heroes-fall/play/');

  expect(await countTaps(page, () => button(page, 'Bo').click())).toBe(1);
  await button(page, 'Choose who is Player 1').click();
  await expectAccessible(page);
  await button(page.getByRole('dialog'), 'Sam').click();
  await start(page);
  expect((await latest(page)).summary.people).toEqual(['Sam', 'Bo', 'Cy']);
});

test('an evening: a series, the winner staying on, and what History makes of it', async ({ page }) => {
  await startDuel(page, '=1+1', 'Bo');
  const { options } = await latest(page);
  const [winner, loser] = await finish(page);
  await expect(ending(page)).toContainText(`${winner} leads 1–0`);
  await expectNoScrolling(page);

  await button(page, 'Series').click();
  await page.getByRole('radio', { name: 'Winner stays on' }).check();
  await page.getByLabel('Someone new').fill('Cy');
  await button(page, 'Add').click();
  await expectAccessible(page);
  await expectReflow(page);
  await page.reload();
  await expect(ending(page)).toContainText(`Cy in for ${loser}`);
  await rematch(page);
  expect(await latest(page)).toMatchObject({
    options: { names: options.names.map((name) => (name === loser ? 'Cy' : name)), first: 1 - options.first },
    series: { waiting: [loser] },
  });
  const [second, beaten] = await finish(page);
  const score = second === winner ? `${winner} leads 2–0` : 'Level at 1–1';
  await expect(ending(page)).toContainText(score);
  await expect(ending(page)).toContainText(`${loser} in for ${beaten}`);

  await page.goto('history/');
  await expect(region(page, 'Tonight').getByRole('row', { name: loser })).toHaveText(`${loser}010%`);
  const [row] = await region(page, 'Finished').getByRole('listitem').all();
  for (const words of ['Duel', 'Cy', /won · \d+–\d+/, `Game 2 · ${score}`]) await expect(row).toContainText(words);
  await page.getByRole('radio', { name: 'Head to head' }).check();
  await expect(page.getByRole('list', { name: 'Head to head' })).toContainText(`${winner} 1–0 ${loser}`);
  await expectAccessible(page);
  await expectFingerSized(page);
  await expectReflow(page);
  expect(readFileSync(await downloadFrom(page, 'Export plays as CSV'), 'utf8')).toContain(`,Duel,"'=1+1; Bo",`);
});

test('edits to people in two tabs both stand, lose no play, and go into a backup', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  await startDuel(page, 'Ann', 'Bo');
  await finish(page);
  const tab = await context.newPage();
  for (const each of [page, tab]) await each.goto('history/');
  await button(region(page, 'People'), 'Ann').click();
  await page.getByRole('radio', { name: 'Pink' }).check();
  await page.getByRole('radio', { name: 'Unicorn' }).check();
  await page.getByLabel('Name', { exact: true }).fill('Annie');
  await expectAccessible(page);
  await expectReflow(page);
  await button(region(tab, 'People'), 'Bo').click();
  await button(tab, 'Remove').click();
  await button(page, 'Bring back Bo').waitFor({ state: 'attached' });
  await page.keyboard.press('Escape');
  await expect(button(region(tab, 'People'), 'Annie')).toBeVisible();

  const other = await (await browser.newContext({ baseURL })).newPage();
  await other.goto('history/');
  await other.getByLabel('Open a file').setInputFiles(await downloadFrom(page, 'Back up everything'));
  await expect(region(other, 'Finished')).toContainText(/Annie\s+v\s+Bo/);
  await expect(region(other, 'Wins').getByRole('rowheader')).toHaveCount(2);
  await expect(region(other, 'People').getByRole('button')).toHaveText(['Annie', 'Add', 'Bo']);
  await button(region(other, 'People'), 'Annie').click();
  for (const name of ['Pink', 'Unicorn']) await expect(other.getByRole('radio', { name })).toBeChecked();
  await other.context().close();
});
