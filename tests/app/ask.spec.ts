import { GAME_IDS, loadRulebook } from '../../src/rules/games.ts';
import { expect, offlineTest, test } from '../support/browser.ts';
import { atRest, entryCount, openMenu, playSteps, startGame } from '../support/games.ts';

const ask = (page, question) => page.getByRole('searchbox', { name: 'Ask a rules question' }).fill(question);
const bestAnswer = (page) => page.getByRole('region', { name: 'Answers' }).getByRole('article').first();

offlineTest('a question is answered in mid-game, and the game is still there', async ({ page }) => {
  const duel = { game: 'hero-realms', mode: 'play' };
  await startGame(page, duel);
  await playSteps(page, duel, 3);
  await atRest(page);
  const entries = await entryCount(page);

  await openMenu(page, 'Ask');
  await ask(page, 'can i atack if he has a guard');
  await expect(bestAnswer(page)).toContainText(/guard/i);
  await ask(page, 'who ordered the pizza');
  await expect(page.getByText('no answer')).toBeVisible();

  await page.getByRole('radio', { name: 'Log' }).check();
  await page.getByRole('dialog').getByRole('button', { name: 'Why?' }).first().click();
  await expect(page.getByRole('dialog')).toHaveCount(2);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Close' }).click();
  expect(await entryCount(page)).toBe(entries);
  await playSteps(page, duel, 1);
});

test('the home page asks every game at once', async ({ page }) => {
  await page.goto('./', { waitUntil: 'networkidle' });
  await ask(page, 'what if we run out of grunts');
  await expect(bestAnswer(page)).toContainText('Hexfall');
  await expect(bestAnswer(page)).toContainText('house ruling');
});

test('a named game decides, an answer has its source, and a weak match says so', async ({ page }) => {
  await page.goto('./', { waitUntil: 'networkidle' });
  await ask(page, 'who wins a tie in Heroes Fall');
  await expect(page.getByRole('region', { name: 'Answers' })).not.toContainText('Hexfall');
  await ask(page, 'Can we leave a dungeon early?');
  await expect(bestAnswer(page)).toContainText('You can leave a dungeon early after any win');
  await expect(bestAnswer(page).getByText('Rulebook: paragraph 3')).toBeVisible();
  await expect(page.getByText('Not sure')).toBeHidden();

  await ask(page, 'can a monster open a door to the discard pile');
  await expect(page.getByText('Not sure')).toBeVisible();
  await expect(bestAnswer(page).getByRole('button')).toBeHidden();
  await bestAnswer(page).locator('summary').click();
  await expect(bestAnswer(page).getByRole('button')).toBeVisible();
});

test('a group’s ruling leads on the rules page, in Ask and in "Why?", and outlives its removal', async ({ page }) => {
  const words = '<b>Youngest</b> starts';
  const duel = { game: 'hero-realms', mode: 'play' };
  await startGame(page, duel);
  await playSteps(page, duel, 3);
  await atRest(page);
  await openMenu(page, 'Log');
  const why = page.getByRole('dialog').getByRole('button', { name: 'Why?' }).first();
  const rule = page.locator(`[id="${await why.getAttribute('data-rule')}"]`);
  await why.click();
  await page.getByRole('button', { name: 'Add your ruling' }).click();
  await page.getByRole('textbox').fill(words);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Add your ruling' }).click();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog').last().getByRole('paragraph').first()).toContainText(words);

  await page.goto('hero-realms/rules/', { waitUntil: 'networkidle' });
  await expect(rule.getByRole('paragraph').first()).toContainText(words);
  await ask(page, await rule.getByRole('heading').textContent());
  await expect(page.getByRole('region', { name: 'Answers' }).getByText(words).first()).toBeVisible();

  await rule.getByRole('button', { name: 'Change your ruling' }).click();
  await page.getByRole('button', { name: 'Remove' }).click();
  await expect(rule).not.toContainText(words);
  await page.reload({ waitUntil: 'networkidle' });
  await expect(rule.locator('astro-island[ssr]')).toHaveCount(0);
  await rule.getByRole('button', { name: 'Add your ruling' }).click();
  await page.getByRole('button', { name: 'Bring back' }).click();
  await expect(rule.getByRole('paragraph').first()).toContainText(words);
});

for (const game of GAME_IDS) {
  test(`${game}: the rules page has every rule, and every link on it leads to one`, async ({ page }) => {
    await page.goto(`${game}/rules/`);
    const ids = await page.locator('[id]').evaluateAll((elements) => elements.map((element) => element.id));
    const targets = await page.locator('a[href^="#"]').evaluateAll((links) => links.map((link) => link.hash.slice(1)));
    const rules = (await loadRulebook(game)).sections.flatMap((section) => section.rules.map((rule) => rule.id));
    expect([...targets, ...rules].filter((id) => !ids.includes(id))).toEqual([]);
  });
}

test('the set-up checklist follows the player count', async ({ page }) => {
  await page.goto('heroes-fall/rules/', { waitUntil: 'networkidle' });
  const steps = page.getByRole('list').filter({ has: page.getByRole('checkbox') });
  const before = await steps.innerText();
  await page.getByRole('radio', { name: /^5/ }).check();
  await expect(steps).not.toHaveText(before, { useInnerText: true });
});
