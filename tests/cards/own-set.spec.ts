import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { extractText } from 'unpdf';
import { expect, test } from '../support/browser.ts';
import { atRest, downloadFrom, entryCount, finishGame, playSteps, rowsIn } from '../support/games.ts';
import { importFile, press, show } from './page.ts';

const MARK = 'Zoë’s';
const renamed = (row) => ({ ...row, name: `${MARK} ${row.name}` });

/** Each change shows as soon as a game starts. The new figures also keep the games short. */
const CHANGES = {
  'hero-realms': (row) => (row.name === 'Gold' ? { ...renamed(row), primary: 'gold 1; combat 3' } : row),
  'heroes-fall': (row) => (row.type === 'hero' ? { ...renamed(row), levels: 'SSAAMM / SSSAAMMM' } : row),
  tenefyr: (row) => {
    if (row.type === 'track') return { ...row, easy: 2, normal: 2, hard: 2 };
    return row.type === 'dungeon' ? renamed(row) : row;
  },
};

async function start(page, link) {
  await page.getByRole('link', { name: link }).click();
  await expect(page.getByLabel('Card set').locator(':checked')).toHaveText('House rules');
  await press(page, 'Start');
  await atRest(page);
}

for (const [game, change] of Object.entries(CHANGES)) {
  test(`${game}: a changed set is imported, printed two-sided, played and used at the table`, async ({ page }) => {
    await page.goto(`${game}/cards/`);
    await show(page, 'Spreadsheet');
    const { data } = Papa.parse(readFileSync(await downloadFrom(page, 'Export CSV'), 'utf8').trimEnd(), {
      header: true,
    });
    await importFile(
      page,
      Papa.unparse(
        data.map((row, index) => ({ ...change(row), id: row.id || `§${index}` })),
        { delimiter: ';' },
      ),
    );
    await press(page, 'Keep as a new set');
    await page.getByText(/^Kept/).waitFor();
    const [kept] = await rowsIn(page, 'shelf');

    await page.getByRole('link', { name: 'Print' }).click();
    await page.getByRole('radio', { name: 'Two-sided' }).check();
    const [, sheets] = (await page.getByText(/sheets of A4, two-sided/).textContent()).match(/(\d+) sheets/);
    const pdf = new Uint8Array(readFileSync(await downloadFrom(page, 'Make PDF')));
    const { text: pages } = await extractText(pdf);
    expect(pages).toHaveLength(2 * sheets);
    const sides = pages.flatMap((text, index) => (text.includes(MARK) ? index % 2 : []));
    expect(new Set(sides), 'the changed cards are on fronts, and only there').toEqual(new Set([0]));

    await page.goto(`${game}/cards/`);
    await start(page, 'Play');
    await expect.poll(() => page.locator('main').ariaSnapshot()).toContain(MARK);
    await playSteps(page, { game, mode: 'play' }, 4);
    expect(await page.locator('main').ariaSnapshot(), 'no card is called by its id').not.toContain('§');
    await finishGame(page, game);

    await page.goto(`${game}/cards/`);
    await start(page, 'At the table');
    const entries = await entryCount(page);
    await playSteps(page, { game, mode: 'table' }, 3);
    expect(await entryCount(page)).toBeGreaterThan(entries);
    expect(await rowsIn(page, 'contents')).toEqual([kept.data]);
  });
}
