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
