import { expect, expectNoScrolling, test } from '../support/browser.ts';
import { atRest, openMenu, rowsIn } from '../support/games.ts';

const button = (page, name) => page.getByRole('button', { name });
const passScreen = (page) => page.getByRole('heading', { name: /^Pass to/ });

/** Ends the first player's turn, on which they draw. */
const FIRST_TURNS = {
  'hero-realms': async (page) => {
    await button(page, 'End turn').click();
    await button(page, 'End anyway').click();
  },
  'heroes-fall': (page) => button(page, /^Loot/).click(),
};

/** What each seat alone has been told, such as "Ann draws Gold and Ruby." */
async function secretLines(page) {
  const [{ summary }] = await rowsIn(page, 'heads');
  const events = (await rowsIn(page, 'entries')).flatMap((entry) => entry.events);
  return events
    .filter(({ type }) => type === 'drew')
    .map(({ seat, card, cards }) => `${summary.names[seat]} draws ${card ?? cards[0]}`);
}

for (const [game, endTurn] of Object.entries(FIRST_TURNS)) {
  test(`${game}: between two people, no hand is on the screen, in the log, spoken, undone to or replayed`, async ({
    page,
  }) => {
    await page.goto(`${game}/play/?seed=shared`);
    await page
      .getByRole('combobox', { name: /is played by/ })
      .nth(1)
      .selectOption('person');
    await button(page, /^Start$/).click();
    await button(page, /^I am/).click();
    await atRest(page);
    await openMenu(page, 'Log');
    const dealt = await secretLines(page);
    const ownLog = await page.getByRole('dialog').textContent();
    expect(dealt.filter((line) => ownLog.includes(line)).length).toBeGreaterThan(0);
    await page.keyboard.press('Escape');

    await endTurn(page);
    await expect(passScreen(page)).toBeVisible();
    await atRest(page);
    const secrets = await secretLines(page);
    async function expectNoHand() {
      await expect(page.getByRole('region', { name: 'Your hand' }).getByRole('button')).toHaveCount(0);
      const everything = await page.locator('body').textContent();
      expect(secrets.filter((line) => everything.includes(line))).toEqual([]);
    }
    await expect(page.getByRole('region', { name: 'Recap' }).getByRole('listitem').last()).toContainText(/\w/);
    await expect(page.getByRole('region', { name: 'Recap' })).toContainText(/draws (a|\d) card/);
    await expectNoScrolling(page);
    await expect(page.getByRole('log', { name: 'Latest events' })).not.toBeEmpty();
    await openMenu(page, 'Log');
    await expect(page.getByRole('dialog')).toContainText(/draws (a|\d) card/);
    await expectNoHand();
    await page.keyboard.press('Escape');

    await button(page, /^Undo ./).click();
    await expect(passScreen(page)).toBeVisible();
    await expectNoHand();

    await openMenu(page, 'Log');
    await button(page, /^Redo/).click();
    await atRest(page);
    await page.getByRole('radio', { name: 'Game' }).check();
    await page.getByRole('link', { name: 'Replay' }).click();
    await page.getByRole('slider', { name: 'Move' }).press('End');
    await expect(page.getByRole('navigation', { name: 'Replay' })).toContainText('1 of 1');
    await openMenu(page, 'Log');
    await expectNoHand();
  });
}

test('whoever takes the phone is told, as their own news, how their last fight ended', async ({ page }) => {
  await page.goto('heroes-fall/play/?seed=shared');
  await page
    .getByRole('combobox', { name: /is played by/ })
    .nth(1)
    .selectOption('person');
  await button(page, /^Start$/).click();
  const recap = page.getByRole('region', { name: 'Recap' });
  const told = new Map();
  while (told.size < 2) {
    const name = (await passScreen(page).textContent()).replace(/.*Pass to /, '');
    const verdicts = await recap
      .getByRole('list')
      .locator('strong')
      .filter({ hasText: /falls short|wins by/ })
      .allTextContents();
    if (verdicts.length > 0) told.set(name, verdicts[0]);
    await button(page, /^I am/).click();
    const next = button(page, /^(Fight |Pass |End turn|Level up|Take none|Discard (?!pile))/).last();
    for (await next.waitFor(); await next.isVisible(); await next.or(passScreen(page)).first().waitFor())
      await next.click();
    await recap.waitFor();
  }
  for (const [name, verdict] of told) expect(verdict).toMatch(new RegExp(`^${name} `));
});
