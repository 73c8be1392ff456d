import { readFileSync } from 'node:fs';
import { createRng } from '../../src/rules/core/chance.ts';
import { expect, test } from '../support/browser.ts';
import {
  atRest,
  downloadFrom,
  entryCount,
  playSteps,
  rowsIn,
  SCREENS,
  someScreens,
  startGame,
} from '../support/games.ts';

const positionIn = async (page) => (await rowsIn(page, 'heads'))[0].position;
const undoLabel = (page) => page.getByRole('button', { name: /^Undo/ }).getAttribute('aria-label');

for (const screen of SCREENS) {
  test(`${screen.name}: a page killed at random points loses no move that it had shown`, async ({
    page: first,
    context,
  }) => {
    const rng = createRng(screen.name);
    let page = first;
    await startGame(page, screen);
    const address = page.url();
    for (let kills = 0; kills < 2; kills++) {
      await playSteps(page, screen, 1 + rng.below(3));
      const shown = await entryCount(page);
      const lastMove = await undoLabel(page);
      const crashed = page.waitForEvent('crash');
      (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
      await crashed;
      await page.close();

      page = await context.newPage();
      await page.goto(address);
      expect(await entryCount(page)).toBeGreaterThanOrEqual(shown);
      expect(await undoLabel(page)).toBe(lastMove);
    }
  });
}

for (const screen of someScreens('hexfall table', 'tenefyr play')) {
  test(`${screen.name}: Continue on the home page reopens the same choice in one tap, with nothing dealt twice`, async ({
    page,
  }) => {
    await startGame(page, screen);
    await playSteps(page, screen, 3);
    await atRest(page);
    const [position, entries] = [await positionIn(page), await entryCount(page)];

    await page.goto('./');
    await page.getByRole('link', { name: 'Continue' }).click();
    await atRest(page);
    expect(await entryCount(page)).toBe(entries);
    expect(await positionIn(page)).toEqual(position);
  });
}

for (const screen of someScreens('hero-realms play')) {
  test(`${screen.name}: a second tab takes the game over, and the first says that it is read-only`, async ({
    page,
    context,
  }) => {
    await startGame(page, screen);
    await playSteps(page, screen, 2);
    await atRest(page);
    const second = await context.newPage();
    await second.goto(page.url());
    await expect(page.getByText('Read-only')).toBeVisible();
    await playSteps(second, screen, 2);
    await atRest(second);

    await page.getByRole('button', { name: 'Play here' }).click();
    await expect(second.getByText('Read-only')).toBeVisible();
    expect(await entryCount(page)).toBe(await entryCount(second));
    expect(await rowsIn(page, 'entries')).toHaveLength(await entryCount(page));
  });
}

for (const screen of someScreens('heroes-fall table')) {
  test(`${screen.name}: with storage full, play goes on under a notice, and Export has the whole game`, async ({
    page,
    context,
    site,
  }) => {
    const devtools = await context.newCDPSession(page);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize: 1 });
    await startGame(page, screen);
    await expect(page.getByText('not being saved')).toBeVisible();
    await playSteps(page, screen, 2);
    const shown = await entryCount(page);
    const { games } = JSON.parse(readFileSync(await downloadFrom(page, 'Export'), 'utf8'));
    expect(games[0].entries.length).toBeGreaterThanOrEqual(Math.max(shown, 1));
  });
}

for (const screen of someScreens('tenefyr table')) {
  test(`${screen.name}: the wake lock is taken at the first tap where it needs one, and again on coming back`, async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.locks = 0;
      navigator.wakeLock.request = async () => {
        if (!window.event) throw new DOMException('No gesture', 'NotAllowedError');
        return { count: window.locks++, release() {} };
      };
    });
    await startGame(page, screen);
    await atRest(page);
    await page.reload();
    await playSteps(page, screen, 2);
    expect(await page.evaluate(() => window.locks)).toBe(1);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    expect(await page.evaluate(() => window.locks)).toBe(2);
  });
}

test.describe('a screen that throws', () => {
  test.use({ expectedErrors: /A fault in the screen/ });

  for (const screen of someScreens('hexfall play', 'hero-realms table')) {
    test(`${screen.name} offers Undo and Export`, async ({ page }) => {
      await startGame(page, screen);
      await playSteps(page, screen, 3);
      await atRest(page);
      const entries = await entryCount(page);
      await page.addInitScript(() => {
        const create = document.createElementNS;
        document.createElementNS = (namespace, tag, ...rest) => {
          if (tag !== 'main') return create.call(document, namespace, tag, ...rest);
          document.createElementNS = create;
          throw new Error('A fault in the screen');
        };
      });
      await page.reload();

      await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
      expect(JSON.parse(readFileSync(await downloadFrom(page, 'Export'), 'utf8')).games[0].entries).toHaveLength(
        entries,
      );
      await page.getByRole('button', { name: /^Undo/ }).click();
      await expect(page.getByRole('button', { name: /^Menu/ })).toBeVisible();
      expect(await entryCount(page)).toBeLessThan(entries);
    });
  }
});

test('a save from a newer release is explained, left untouched and can be exported', async ({ page }) => {
  await startGame(page, SCREENS[0]);
  await atRest(page);
  const newer = { ...(await rowsIn(page, 'heads'))[0], version: 99 };
  await page.evaluate(
    (head) =>
      new Promise((resolve) => {
        indexedDB.open('tableside').onsuccess = ({ target }) => {
          const transaction = target.result.transaction('heads', 'readwrite');
          transaction.objectStore('heads').put(head, head.id);
          transaction.oncomplete = resolve;
        };
      }),
    newer,
  );
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('newer release');
  expect(JSON.parse(readFileSync(await downloadFrom(page, 'Export'), 'utf8')).games[0]).toMatchObject({
    version: 99,
    position: newer.position,
  });
  expect(await rowsIn(page, 'heads')).toEqual([newer]);
});
