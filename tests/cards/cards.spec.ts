import { readFileSync } from 'node:fs';
import { CARD_GAMES } from '../../src/rules/cards/card-format.ts';
import { expect, expectAccessible, expectFingerSized, expectReflow, test } from '../support/browser.ts';
import { downloadFrom, IS_SOAK, rowsIn } from '../support/games.ts';
import { isPdfCode, watchScripts } from '../support/scripts.ts';
import { importFile, press, show } from './page.ts';

const BASE_SET = readFileSync('tests/cards/hero-realms.csv', 'utf8');
const cards = (page) => page.getByRole('list', { name: 'Cards' }).getByRole('button');
const field = (page, name) => page.getByRole('dialog').getByLabel(name, { exact: true });

async function edit(page, name) {
  await page.getByRole('searchbox').fill(name);
  await cards(page).first().click();
  await press(page, 'Edit');
}

async function expectUsable(page) {
  await expectAccessible(page);
  await expectFingerSized(page);
  await expectReflow(page);
}

test('the gallery searches, and filters by faction, cost and type', async ({ page }) => {
  await page.goto('hero-realms/cards/');
  await page.getByLabel('Faction').selectOption('Wild');
  await page.getByLabel('Type', { exact: true }).selectOption('Champion');
  await page.getByLabel('Cost').selectOption('3');
  await expect(cards(page)).toHaveText([/Orc Grunt/]);
  await press(page, 'Show all');
  await page.getByRole('searchbox').fill('stun guild action');
  await expect(cards(page)).toHaveText([/Death Threat/, /Fire Bomb/, /Hit Job/]);
  await cards(page).first().click();
  await press(page, 'Previous card');
  await expect(page.getByRole('dialog', { name: 'Hit Job' })).toContainText('Stun an enemy champion.');
});

test('a card is edited beside its live face, kept, exported and undone', async ({ page }) => {
  await page.goto('hero-realms/cards/');
  await edit(page, 'Spark');
  const name = '=<b>Spark</b>';
  await field(page, 'Name').fill(name);
  await field(page, 'Primary').fill('combta 9');
  await press(page, 'Save in a new set');
  await expect(field(page, 'Primary')).toBeFocused();
  await expect(field(page, 'Primary')).toHaveAccessibleDescription('Expected combat in place of “combta”.');
  await field(page, 'Primary').fill('combat 9');
  await page.getByText('How to write “primary”').click();
  await press(page, /^draw 1/);
  await press(page, 'Lightning helix');
  await page.getByRole('radio', { name: 'Werewolf' }).check();
  const face = page.getByRole('dialog').getByRole('img', { name });
  await expect(face).toContainText('Draw a card.');
  const { werewolf } = JSON.parse(readFileSync('src/art/hero-realms.json', 'utf8'));
  await expect(face.locator(`path[d="${werewolf}"]`).last()).toBeAttached();

  await page.keyboard.press('Escape');
  await press(page, 'Reopen');
  await press(page, 'Save in a new set');
  await page.getByText(/^Saved/).waitFor();
  await page.reload();
  await page.getByRole('searchbox').fill('spark');
  await cards(page).first().click();
  await press(page, 'Remove');
  await expect(cards(page)).toHaveCount(0);
  await press(page, 'Undo');
  await expect(cards(page)).toHaveCount(1);

  await show(page, 'Spreadsheet');
  const exported = readFileSync(await downloadFrom(page, 'Export CSV'), 'utf8');
  expect(exported).toContain(`"'${name}",wild,action,1,3,,,"combat 9; draw 1",combat 2,,werewolf`);
  await importFile(page, exported);
  await expect(page.getByText('Every card is the same.')).toBeVisible();
});

test('a file with faults names them all and leaves the kept set alone', async ({ page }) => {
  await page.goto('hero-realms/cards/');
  await importFile(page, BASE_SET);
  await press(page, 'Keep as a new set');
  await page.getByText(/^Kept/).waitFor();
  const kept = await rowsIn(page, 'shelf');
  await importFile(
    page,
    BASE_SET.replace('Imperial,champion,8', 'Imperial,champion,eight').replace('combat 2 +1 per other wild', 'bite'),
  );
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /^Row 2 .*cost.*“eight”/,
    /^Row 55 .*primary.*“bite”/,
  ]);
  await expectUsable(page);
  expect(await rowsIn(page, 'shelf')).toEqual(kept);
});

test('pasted free wording is kept, with what will not print or play', async ({ page }) => {
  await page.goto('hero-realms/cards/');
  await show(page, 'Spreadsheet');
  await page
    .getByLabel('Or paste')
    .fill(`name\ttype\tcost\ttext\nOdd \u0379\titem\t1\t"${'Roar again.\n'.repeat(50)}"`);
  await press(page, 'Import these cells');
  for (const words of [/No font on this device has “\u0379”/, /prints, but cannot be played/]) {
    await expect(page.getByRole('dialog')).toContainText(words);
  }
  await expectUsable(page);
  await press(page, 'Keep as a new set');
  await page.getByText(/^Kept/).waitFor();
  await page.getByRole('link', { name: 'Play' }).click();
  await expect(page.getByText('“Pasted set” cannot be played, so this game has the built-in cards.')).toBeVisible();
  await expect(page.getByLabel('Card set').locator(':checked')).toHaveText('Built-in');
});

test('sets are copied, renamed, deleted and brought back', async ({ page }) => {
  await page.goto('tenefyr/cards/');
  await press(page, 'Card set: Built-in');
  await press(page, 'Make a copy');
  await field(page, 'Name of this set').fill('Winter');
  await expectUsable(page);
  await press(page, 'Done');
  await press(page, 'Card set: Winter');
  await press(page, 'Delete');
  await expect.poll(() => rowsIn(page, 'shelf')).toEqual([]);
  await press(page, 'Undo');
  await expect.poll(() => rowsIn(page, 'shelf')).toMatchObject([{ name: 'Winter' }]);
});

test('with storage refused, an edit lasts as long as the page and says so', async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.goto('hero-realms/cards/');
  await edit(page, 'Spark');
  await field(page, 'Name').fill('Sparkle');
  await press(page, 'Save in a new set');
  await expect(page.getByRole('alert')).toContainText('not saving');
  await expect(cards(page)).toHaveText([/Sparkle/]);
});

test('a set of 2,000 cards draws only those near the screen', async ({ page }) => {
  await page.goto('hero-realms/cards/');
  const lines = Array.from({ length: 2000 }, (_, index) => `Card ${index},wild,action,1,gold 1`);
  await importFile(page, ['name,faction,type,cost,primary', ...lines].join('\n'));
  await press(page, 'Keep as a new set');
  await show(page, 'Gallery');
  await page.getByText('2000 cards').waitFor();
  const drawn = await cards(page).count();
  expect(drawn).toBeLessThan(60);
  await cards(page).last().scrollIntoViewIfNeeded();
  await expect.poll(() => cards(page).count()).toBeGreaterThan(drawn);
  await page.getByRole('searchbox').fill('1999');
  await expect(cards(page)).toHaveText([/Card 1999/]);
});

for (const game of IS_SOAK ? CARD_GAMES : ['hero-realms']) {
  test(`${game}: the gallery, editor, reference and balance report are usable`, async ({ page, context }) => {
    const scripts = watchScripts(context);
    await page.goto(`${game}/cards/`);
    await cards(page).first().waitFor();
    await expectUsable(page);
    await cards(page).first().click();
    await expectUsable(page);
    await press(page, 'Edit');
    await page
      .getByText(/^How to write/)
      .first()
      .click();
    await page.getByRole('group', { name: 'Icon', exact: true }).getByRole('button').click();
    await expectUsable(page);
    await press(page, 'Cancel');

    await show(page, 'Spreadsheet');
    await page.getByText('Columns', { exact: true }).click();
    await expectUsable(page);

    await show(page, 'Balance');
    await page.getByRole('radio', { name: '100' }).check();
    await press(page, 'Simulate');
    await page.getByText('100 games between').waitFor({ timeout: 200_000 });
    await expect(page.getByRole('img', { name: /^Games lasted from \d+ to \d+/ })).toBeVisible();
    await expect(page.getByRole('table').last().getByRole('row').nth(1)).toContainText(/\d+% ±\d+/);
    await expectUsable(page);
    expect(scripts().filter(isPdfCode)).toHaveLength(0);
  });
}

test('a user’s own column is searched, edited and exported, and stays out of a game', async ({ page }) => {
  await page.goto('hero-realms/cards/');
  const lines = BASE_SET.trim().split('\n');
  await importFile(
    page,
    lines.map((line, index) => `${['notes', '"Zu stark, oder?"'][index] ?? ''},${line}`).join('\n'),
  );
  await press(page, 'Keep as a new set');
  await page.getByText(/^Kept “/).waitFor();
  await page.reload();
  await show(page, 'Gallery');
  await edit(page, '“zu stark”');
  await expect(field(page, 'Notes')).toHaveValue('Zu stark, oder?');
  await field(page, 'Notes').fill('Fine at 8');
  await press(page, 'Spiked dragon head');
  await page.getByLabel('Search the pictures').fill('“Wérewolf”');
  await expect(page.getByRole('dialog').getByRole('radio')).toHaveCount(1);
  await press(page, 'Save');
  await page.getByText(/^Saved/).waitFor();

  await show(page, 'Spreadsheet');
  expect(readFileSync(await downloadFrom(page, 'Export CSV'), 'utf8')).toMatch(/,text,notes\n"Arkus.*,Fine at 8\n/);

  await page.getByRole('link', { name: 'At the table' }).click();
  await expect(page.getByLabel('Card set').locator(':checked')).toHaveText('House rules');
  await press(page, 'Start');
  await expect.poll(async () => (await rowsIn(page, 'contents')).map(Object.keys)).toEqual([['cards']]);
});

test('a file is added to a set after its differences are shown, and a matched column is remembered', async ({
  page,
}) => {
  await page.goto('hero-realms/cards/');
  await importFile(page, BASE_SET);
  await press(page, 'Keep as a new set');
  await page.getByText(/^Kept/).waitFor();
  const file = 'name,faction,type,Preis,copies,primary\nSpark,wild,action,2,3,combat 3\nNewt,Fen,action,1,1,gold 1';
  await importFile(page, file);
  await page.getByLabel('Read “Preis” as').selectOption('cost');
  await page.reload();
  await importFile(page, file);
  await page.getByRole('radio', { name: 'Add', exact: true }).check();
  await expect(page.getByRole('region', { name: 'Differences' })).toContainText(
    /Changed 1.*Spark.*Cost: 1 → 2.*Added 1.*Newt/,
  );
  await press(page, 'Add to “House rules”');
  await expect.poll(async () => (await rowsIn(page, 'shelf'))[0].data.cards.length).toBe(60);
  await press(page, 'Undo');
  await expect.poll(async () => (await rowsIn(page, 'shelf'))[0].data.cards.length).toBe(59);
});
