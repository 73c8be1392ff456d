import { expect, test } from '../support/browser.ts';
import { atRest, playSteps, SCREENS, startGame } from '../support/games.ts';

/** A button of each screen that opens a sheet of the game's own. */
const OPENERS = {
  'hexfall table': /^Details$/,
  'hexfall play': /^Details$/,
  'hero-realms table': /^Market$/,
  'hero-realms play': /^Your deck/,
  'heroes-fall table': /^Player 2 0 of/,
  'heroes-fall play': /^Veteran/,
  'tenefyr table': /^Correct$/,
  'tenefyr play': /^Thief: /,
};

/** Whether the screen has been drawn since this was last asked. Preact keeps its tree in `__k`. */
function wasDrawn(page) {
  return page.evaluate(() => {
    const search = (node) => (node?.type === 'main' ? node : node?.__k?.map(search).find(Boolean));
    const { props } = [...document.querySelectorAll('astro-island')].map((island) => search(island.__k)).find(Boolean);
    const isNew = props !== window.drawnWith;
    window.drawnWith = props;
    return isNew;
  });
}

for (const screen of SCREENS) {
  test(`${screen.name}: opening a sheet does not draw the board again, and a move does`, async ({ page }) => {
    await startGame(page, screen);
    await atRest(page);
    for (const name of [OPENERS[screen.name], /^Menu/]) {
      await wasDrawn(page);
      await page.getByRole('button', { name }).first().click();
      await page.getByRole('dialog').waitFor();
      await page.keyboard.press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      expect(await wasDrawn(page), String(name)).toBe(false);
    }
    await playSteps(page, screen, 1);
    await expect.poll(() => wasDrawn(page)).toBe(true);
  });
}
