/** One sensible step through the real controls, for each screen. */
import { botsDone, ending } from '../support/games.ts';

const button = (page, name) => page.locator('main').getByRole('button', { name });
const pad = (page, name) => page.getByRole('group', { name });

async function tapFirstShown(page, choices) {
  await choices
    .reduce((any, choice) => any.or(choice), ending(page))
    .first()
    .waitFor();
  for (const choice of choices) {
    if (await choice.first().isVisible()) return choice.first().click();
  }
}

async function table(page) {
  await tapFirstShown(page, [
    page.locator('.primary', { hasText: 'Face the boss' }),
    button(page, /^Dungeon .* left/).and(page.locator(':not([aria-disabled=true])')),
    pad(page, /’s hand$/).getByRole('button', { name: '5', exact: true }),
    button(page, /^Retreat/).and(page.locator(':enabled')),
    button(page, /^Won/),
  ]);
}

/** Keeps a hand unless the odds shown are clearly better for a redraw or the skill. */
async function playHand(page) {
  await button(page, /^Keep \d.*(%|loses the fight)$/).waitFor();
  await button(page, /––%$/).first().waitFor({ state: 'detached' });
  const choices = await button(page, /wins .*%$/).all();
  if (choices.length === 0) return button(page, /^Keep \d/).click();
  const scores = await Promise.all(
    choices.map(async (choice) => {
      const words = await choice.textContent();
      return (
        Number(/(\d+)%/.exec(words)[1]) - (words.startsWith('Redraw') ? 5 : words.startsWith('Keep with') ? 30 : 0)
      );
    }),
  );
  return choices[scores.lastIndexOf(Math.max(...scores))].click();
}

async function play(page) {
  await botsDone(page);
  const news = button(page, /^To the (village|boss)/);
  const dungeon = button(page, /^Dungeon \d/);
  const keep = button(page, /^Keep \d/);
  const others = [button(page, /^Go on/), button(page, /^Reward to/)];
  await [news, dungeon, keep, ...others]
    .reduce((any, choice) => any.or(choice), ending(page))
    .first()
    .waitFor();
  if (await news.isVisible()) {
    await news.click();
    await news.waitFor({ state: 'detached' });
    return play(page);
  }

  if (await keep.isVisible()) await playHand(page);
  else if (await dungeon.first().isVisible()) {
    await dungeon.first().click();
    await page.getByRole('button', { name: /^Enter / }).click();
  } else await tapFirstShown(page, others);
}

export default { table, play };
