import { makeLink } from '../../src/transfer/link.ts';
import {
  expect,
  expectAccessible,
  expectFingerSized,
  expectNoScrolling,
  expectReflow,
  test,
} from '../support/browser.ts';
import { atRest, ending, entryCount, rowsIn } from '../support/games.ts';
import { WITH_MOTION, watchMotion } from '../support/motion.ts';
import { playedSave } from '../support/played.ts';
import { watchScripts } from '../support/scripts.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });

/** Opens the end of a duel in which the person never bought a card. */
async function openLostDuel(page) {
  const save = await playedSave('hero-realms', {
    instead: ({ moves }) => (moves.every(({ type }) => type === 'buy' || type === 'end') ? moves.at(-1) : undefined),
  });
  await page.goto(await makeLink(save, 'game', 'history/#'));
  await ending(page).waitFor();
  return save;
}

const thinkersOf = (page) => page.workers().filter((worker) => worker.url().includes('bots.worker'));

test('a game is reviewed only when asked, can be stopped, and is played again from its dearest mistake', async ({
  page,
  context,
}) => {
  const scripts = watchScripts(context);
  const hasFetched = (words) => scripts().some((body) => body.includes(words));
  const save = await openLostDuel(page);
  expect([hasFetched('Play from here'), hasFetched('sift/')]).toEqual([false, false]);

  await button(page, 'Review').click();
  const review = page.getByRole('dialog', { name: 'Review' });
  await button(review, 'Stop').click();
  await expect(review).toContainText('Stopped before the end.');
  await expect.poll(() => thinkersOf(page)).toEqual([]);
  await button(review, 'Start again').click();
  await expect(review.getByText(/^Your chance was/)).toBeVisible({ timeout: 200_000 });
  expect([hasFetched('Play from here'), hasFetched('sift/')]).toEqual([true, true]);
  await expectAccessible(page);
  await expectFingerSized(page);
  await expectReflow(page);

  const dearest = review.getByRole('region', { name: 'Choices' }).getByRole('article').first();
  await expect(dearest).toContainText(/Played End turn.*Better Buy .*threw away \d+ gold/);
  const told = await dearest.textContent();
  await button(dearest, 'Show me').click();
  await expect(page.getByRole('navigation', { name: 'Replay' })).toContainText('Better: Buy');
  await expectNoScrolling(page);
  await expectFingerSized(page);
  const before = await entryCount(page);

  await button(page, 'Play from here').click();
  await expect(button(page, 'End turn')).toBeEnabled();
  await atRest(page);
  const heads = await rowsIn(page, 'heads');
  expect(heads.find(({ id }) => id === save.id).position).toEqual(save.position);
  expect(heads.find(({ id }) => id !== save.id)).toMatchObject({ seed: save.seed, summary: { isPractice: true } });
  expect(save.entries[before].input).toEqual({ type: 'end' });

  await page.goBack();
  await expect(dearest).toHaveText(told);
  expect(thinkersOf(page)).toEqual([]);

  await page.setViewportSize({ width: 1440, height: 900 });
  const beside = page.getByRole('complementary', { name: 'Review' });
  await beside.getByRole('slider').press('Home');
  await expect.poll(() => entryCount(page)).toBeLessThan(before);
  await expectAccessible(page);
  await button(beside, 'Done').click();
  await expect(button(page, 'Rematch')).toBeVisible();
  expect(page.url()).not.toContain('review');
});

test.describe('with motion', () => {
  test.use(WITH_MOTION);

  test('a replay plays by itself, with the cards flying, until it is paused', async ({ page }) => {
    await openLostDuel(page);
    await page.getByRole('link', { name: 'Replay' }).click();
    await button(page, 'Autoplay').waitFor();
    const motions = await watchMotion(page);
    await button(page, 'Autoplay').click();
    const slider = page.getByRole('slider', { name: 'Move' });
    await expect.poll(async () => Number(await slider.inputValue())).toBeGreaterThan(2);
    expect((await motions()).length).toBeGreaterThan(0);
    await button(page, 'Pause').click();
    const paused = await slider.inputValue();
    await page.waitForTimeout(1500);
    await expect(slider).toHaveValue(paused);
  });
});
