import { readFile } from 'node:fs/promises';
import { GAME_IDS } from '../../src/rules/games.ts';
import { makeBoardLink } from '../../src/transfer/board-link.ts';
import {
  countTaps,
  expect,
  expectAccessible,
  expectFingerSized,
  expectReflow,
  offlineTest,
  test,
} from '../support/browser.ts';
import { readPdf, renderPage } from './read-pdf.ts';
import { readPicture, readZip, sizeOfPng } from './read-zip.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const radio = (page, name) => page.getByRole('radio', { name, exact: true });

async function downloaded(page, name = 'Make PDF') {
  const [download] = await Promise.all([page.waitForEvent('download', { timeout: 120_000 }), button(page, name).tap()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

const wordsOf = ({ texts }) => texts.map(({ text }) => text);
const largestOn = ({ paths }) => paths.filter(({ fill }) => fill).sort((a, b) => b.width - a.width)[0];

offlineTest('Hexfall’s kit downloads offline in one tap, and its pages are right', async ({ page }) => {
  await page.locator('a[href$="hexfall/print/"]').tap();
  await expect(page.getByText('10 sheets of A4, two-sided, long edge')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Preview' }).getByRole('listitem')).toHaveCount(20);
  const files = [];
  const taps = await countTaps(page, async () => files.push(await downloaded(page)));
  const [file] = files;
  expect([taps, file.name]).toEqual([1, 'hexfall-a4.pdf']);

  const pages = await readPdf(file.bytes);
  expect(pages).toHaveLength(20);
  expect(pages.flatMap(wordsOf)).toEqual(
    expect.arrayContaining([
      'In this kit',
      'Trident Pass',
      'Portal A',
      'Grunt 4',
      'Luck',
      'Warrior',
      'Extreme',
      'The aim',
    ]),
  );
  const tile = largestOn(pages[6]);
  expect(tile.height).toBeCloseTo(80, 1);
  const picture = await renderPage(file.bytes, 7, 4);
  const [red, green, blue] = picture.at(tile.left + 10, tile.y);
  expect(blue > red && red > green, 'a portal is violet').toBe(true);
  expect(picture.at(tile.left + 2, tile.top + 2)).toEqual([255, 255, 255]);
  const name = picture.greys(pages[6].texts.find(({ text }) => text === 'Portal A'));
  expect(name.filter((grey) => grey < 0.2).length / name.length, 'its name is drawn').toBeGreaterThan(0.1);
});

offlineTest('every other format is made offline, and leaves the home printer’s settings alone', async ({ page }) => {
  await page.locator('a[href$="hero-realms/print/"]').tap();
  for (const name of ['Market deck', 'Starting decks', 'Health trackers'])
    await page.getByRole('checkbox', { name }).uncheck();
  await radio(page, 'PNG pictures').check();
  await page.getByLabel('Print service').selectOption('MakePlayingCards');
  await expect(page.getByText('2 pictures of 822 × 1122 pixels')).toBeVisible();
  await page.getByLabel('Print service').selectOption('The Game Crafter');
  await expectAccessible(page);
  const pngs = await downloaded(page, 'Make PNGs');
  const gem = (await readZip(pngs.bytes)).files['fronts/1-fire-gem.png'];
  expect([pngs.name, sizeOfPng(gem)]).toEqual(['hero-realms-parts-png.zip', [825, 1125]]);
  const title = (await readPicture(gem)).in(100, 90, 300, 80).filter((value, index) => index % 4 === 2 && value > 200);
  expect(title.length, 'its name is drawn').toBeGreaterThan(1500);

  await radio(page, 'One a page').check();
  const pages = await readPdf((await downloaded(page)).bytes);
  expect([pages.length, pages[0].width.toFixed(2)]).toEqual([32, '69.85']);

  await radio(page, 'Tabletop Simulator').check();
  await expect(button(page, 'Make the zip')).toBeDisabled();
  await page.getByLabel('Folder or web address').fill('C:\\Cards');
  await expectFingerSized(page);
  await expectReflow(page);
  const { text, named } = await readZip((await downloaded(page, 'Make the zip')).bytes);
  const [deck] = JSON.parse(text('Hero Realms.json')).ObjectStates;
  expect([deck.DeckIDs.length, deck.CustomDeck[1].FaceURL]).toEqual([16, `file:///C:/Cards/${named(/jpg$/)[0]}`]);

  await radio(page, 'Sheets to cut').check();
  await expect(page.getByRole('status', { name: 'Bleed in mm' })).toHaveText('0');
  await expect(page.getByLabel('Card size')).toHaveValue('standard');
});

test('a kept board is on the map sheet', async ({ page }) => {
  await page.goto(`hexfall/table/#board=${await makeBoardLink({ name: 'Our moor', board: 'VVV-RRR-PPP' })}`);
  await button(page, /^Keep or share/).tap();
  await button(page, 'Keep').tap();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goto('hexfall/print/');
  await button(page, /Sheet 4 of 11, front/).tap();
  await expect(page.getByRole('dialog')).toContainText('Our moor');
});

test('the preview and count follow each setting, which is remembered', async ({ page }) => {
  await page.goto('hexfall/print/');
  await radio(page, 'A3').check();
  await radio(page, 'Fronts only').check();
  await page.getByRole('checkbox', { name: 'Rules summary' }).uncheck();
  await page.reload();
  await expect(page.getByText('6 sheets of A3, one-sided')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Preview' }).getByRole('listitem')).toHaveCount(6);
  const pages = await readPdf((await downloaded(page)).bytes);
  expect(pages.map(({ width }) => Math.round(width))).toEqual([297, 297, 297, 297, 297, 297]);
});

test('single pieces are reprinted', async ({ page }) => {
  await page.goto('hero-realms/print/');
  await radio(page, 'Single pieces').check();
  await expect(button(page, 'Make PDF')).toBeDisabled();
  await button(page, 'Choose pieces').tap();
  await page.getByLabel('Find a piece').fill('dire');
  await button(page, 'Dire Wolf: more').tap();
  await button(page, 'Dire Wolf: more').tap();
  await expectAccessible(page);
  await expectReflow(page);
  await button(page, 'Done').tap();
  const { name, bytes } = await downloaded(page);
  const pages = await readPdf(bytes);
  expect(pages.map((one) => wordsOf(one).filter((words) => words === 'Dire Wolf').length)).toEqual([2, 0]);
  expect(name).toBe('hero-realms-reprints-a4.pdf');
});

test('a set in other scripts prints, but not while it has a letter that no font has', async ({ page }) => {
  await page.goto('hero-realms/cards/');
  await radio(page, 'Spreadsheet').check();
  await page.getByLabel('Or paste').fill('name,faction,type,cost\nسيف 12 ★,wild,action,3\nOdd \u0379,,item,2');
  await button(page, 'Import these cells').tap();
  await page.getByLabel('Name of the new set').fill('तलवारें');
  await button(page, 'Keep as a new set').tap();
  await page.getByText(/^Kept/).waitFor();
  await page.goto('hero-realms/print/');
  await expect(page.getByRole('status').filter({ hasText: 'Odd \u0379: No font on this device' })).toBeVisible();
  await expect(button(page, 'Make PDF')).toBeDisabled();
  await expectAccessible(page);

  for (const name of ['Opening page', 'Stacked items', 'Rules summary'])
    await page.getByRole('checkbox', { name }).uncheck();
  const { name, bytes } = await downloaded(page);
  expect(name).toBe('hero-realms-parts-तलवारें-a4.pdf');
  const cost = (await readPdf(bytes))[0].texts.find(({ text }) => text === '3');
  const title = (await renderPage(bytes, 1, 4)).greys({ ...cost, left: cost.x - 20, width: 15 });
  expect(title.filter((grey) => grey > 0.6).length / title.length, 'its name is drawn').toBeGreaterThan(0.05);
});

test('Cancel ends the worker and downloads nothing, and the next try works', async ({ page, context }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await page.goto('hexfall/print/');
  // The fonts never arrive, so the work cannot finish before the tap.
  await context.route('**/*.ttf', () => {});
  const [worker] = await Promise.all([page.waitForEvent('worker'), button(page, 'Make PDF').tap()]);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await Promise.all([worker.waitForEvent('close'), button(page, 'Cancel').tap()]);
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await downloaded(page);
  expect(downloads).toHaveLength(1);
});

test('a calibration is remembered for every game, and moves the backs', async ({ page }) => {
  await page.goto('tenefyr/print/');
  await button(page, 'Calibrate').tap();
  expect(wordsOf((await readPdf((await downloaded(page, 'Make the test sheet')).bytes))[0])).toContain(
    'Line up the backs',
  );
  for (const reading of ['Short edge', 'K', '5']) await radio(page.getByRole('dialog'), reading).check();
  await expectAccessible(page);
  await expectReflow(page);

  await page.goto('hexfall/print/');
  await expect(page.getByText('Backs move +2 mm across and −1 mm down.')).toBeVisible();
  const [front, back] = (await readPdf((await downloaded(page)).bytes)).slice(6);
  const tilesOn = ({ paths }) => paths.filter(({ height }) => Math.abs(height - 80) < 0.02);
  expect(tilesOn(back)[0].x).toBeCloseTo(tilesOn(front)[0].x + 2, 1);
  expect(back.height - tilesOn(back)[0].y).toBeCloseTo(tilesOn(front)[0].y - 1, 1);
});

test('an installed iPhone app builds first, then opens the share sheet on a fresh tap', async ({ page }) => {
  await page.addInitScript(() => {
    window.shared = [];
    navigator.standalone = true;
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => window.shared.push([window.event?.type, file.name, file.type]);
  });
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await page.goto('hexfall/print/');
  await button(page, 'Make PDF').tap();
  await button(page, 'Share or print').waitFor({ timeout: 120_000 });
  expect(await page.evaluate(() => window.shared)).toEqual([]);
  await button(page, 'Share or print').tap();
  expect(await page.evaluate(() => window.shared)).toEqual([['click', 'hexfall-a4.pdf', 'application/pdf']]);
  expect(downloads).toEqual([]);
});

test.describe('in the United States, with a damaged setting', () => {
  test.use({
    locale: 'en-US',
    settings: { print: { paper: 'napkin' }, 'hexfall.print': { choices: { hex: 9000 }, components: {} } },
  });

  test('the shop opens on its defaults, with Letter paper', async ({ page }) => {
    await page.goto('hexfall/print/');
    await expect(page.getByText('10 sheets of Letter')).toBeVisible();
  });
});

for (const game of GAME_IDS) {
  test(`the shop of ${game} is accessible, and previews without any PDF code`, async ({ page }) => {
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(`${game}/print/`);
    await expect(page.getByRole('region', { name: 'Preview' }).getByRole('img').first()).toContainText('Sheet 1 of');
    await expectAccessible(page);
    await expectFingerSized(page);
    await expectReflow(page);
    expect(requests.filter((address) => /\.worker|\.ttf$/.test(address))).toEqual([]);
  });
}
