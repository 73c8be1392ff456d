import { expect, expectAccessible, test } from '../support/browser.ts';
import { rowsIn } from '../support/games.ts';
import { LESSONS } from './lessons.ts';

const teacherOn = (page) => page.getByRole('region', { name: 'Teacher' });

/** Reads each idea, then taps whatever is ringed until the lesson moves on. */
async function doTask(page, { say, first = [], taps }) {
  const teacher = teacherOn(page);
  for (const idea of first) {
    await expect(teacher).toContainText(idea.say);
    await teacher.getByRole('button', { name: 'Next' }).click();
  }
  await expect(teacher).toContainText(say);
  expect(await page.locator('main').evaluate((main) => main.scrollHeight - main.clientHeight), say).toBeLessThan(2);
  for (const name of taps) {
    const ringed = page.locator('[data-wanted]');
    await expect
      .poll(
        () =>
          ringed.evaluateAll(
            ([control]) => (control?.getAttribute('aria-label') ?? control?.textContent)?.trim() ?? '',
          ),
        say,
      )
      .toMatch(new RegExp(`^${name.replace(/[.*+?()[\]]/g, '\\$&')}`));
    if (process.env.LESSON_SHOTS) await page.screenshot({ path: `${process.env.LESSON_SHOTS}/${Date.now()}.png` });
    await ringed.click();
  }
  const skip = page.getByRole('button', { name: 'Skip' });
  if (await skip.isVisible()) await skip.click();
}

for (const { game, lesson } of LESSONS) {
  test(`${game}: the lesson is won by tapping what it rings, and is no game of record`, async ({ page }) => {
    await page.goto(`${game}/learn/`);
    for (const task of lesson.tasks) await doTask(page, task);
    await expect(page.getByRole('link', { name: 'Play a real game' })).toBeVisible();
    if (process.env.LESSON_SHOTS) await page.screenshot({ path: `${process.env.LESSON_SHOTS}/${Date.now()}.png` });
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Play a real game' }).click();
    await page.getByRole('button', { name: 'Start', exact: true }).waitFor();
    expect(await rowsIn(page, 'heads')).toEqual([]);
  });
}

test('a wrong move is explained and taken back, and a reload keeps the place', async ({ page }) => {
  const { tasks } = LESSONS.find(({ game }) => game === 'tenefyr').lesson;
  await page.goto('tenefyr/learn/');
  for (const task of tasks.slice(0, 2)) await doTask(page, task);
  await page.getByRole('button', { name: /^Keep 0/ }).click();
  await expect(teacherOn(page)).toContainText(
    'Taken back. That would leave you 1 short, and lose the fight. Tap Redraw.',
  );
  await expectAccessible(page);
  await page.reload();
  await doTask(page, tasks[2]);
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(teacherOn(page)).toContainText(tasks[2].say);
});
