/** One sensible step of a person, through the real controls. */
import { finishMotion } from '../support/motion.ts';

function button(scope, name) {
  return scope.getByRole('button', { name, exact: typeof name === 'string' });
}

export async function enterTotal(page, power, amount) {
  await button(page, new RegExp(`^Encounter’s ${power}`)).click();
  await button(page, String(amount)).click();
}

/** Answers the totals that the keypad asks for, one after another. */
export async function answer(page, ...totals) {
  for (const amount of totals) await button(page, String(amount)).click();
}

async function table(page) {
  const note = await page.locator('main').getByRole('status').textContent();
  if (/from heroes and relics/.test(note)) await answer(page, 6);
  else if (/still \d+\?/.test(note)) await page.locator('.pad .lit').click();
  else if (note.includes('levels up')) await button(page, 'Done').click();
  else if (note.includes('Add up')) await enterTotal(page, 'Strength', 4);
  else await button(page, /^Level up the winners|^Next encounter|wins the game$/).click();
}

/** A fan leaves each card's top left corner showing. Some cards open a sheet first. */
async function playFrom(page, card) {
  const asks = await card.getAttribute('aria-haspopup');
  await card.click({ position: { x: 20, y: 34 } });
  if (!asks) return;
  const sheet = page.getByRole('dialog');
  await button(sheet, /^(Play|Equip|Discard|Claim|Recruit|Unleash)/)
    .first()
    .click();
  await sheet.waitFor({ state: 'detached' });
}

/** Waits for the bots, and says whether the game goes on. */
async function isAsked(page) {
  const ending = page.getByRole('region', { name: 'The end of the game' });
  await button(page, 'Hint').or(ending).waitFor();
  return !(await ending.isVisible());
}

export async function playUntilDeclaring(page) {
  while ((await isAsked(page)) && !(await button(page, /^Fight/).isVisible())) await play(page);
}

async function play(page) {
  if (!(await isAsked(page))) return;
  await finishMotion(page);
  const region = (name) => page.getByRole('region', { name });
  const title = await page.getByRole('heading', { level: 1 }).textContent();
  const hand = region('Your hand');
  const helpers = button(hand, /to your margin/);

  if (title.includes('level'))
    await button(region('Your heroes'), /^Level up/)
      .first()
      .click();
  else if (title === 'Pick a hero') await playFrom(page, region('Heroes to choose from').getByRole('button').first());
  else if (title === 'Discard a card') await playFrom(page, hand.getByRole('button').first());
  else if (title === 'Claim a relic') await playFrom(page, button(region('The encounter'), /^Claim/).first());
  else if (title === 'Fight or loot?') {
    const outlook = await button(page, /^Fight/).textContent();
    const isClose = /needs [12] /.test(outlook) && (await helpers.count()) > 0;
    await button(page, outlook.includes('wins') || isClose ? /^Fight/ : /^Loot/).click();
  } else {
    const pass = button(page, /^(Pass|End turn)/);
    const isWorthIt = /needs [12] |would win|not equipped/.test(await pass.textContent());
    if (isWorthIt && (await helpers.count()) > 0) await playFrom(page, helpers.first());
    else await pass.click();
  }
}

export default { table, play };
