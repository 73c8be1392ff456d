import { expect, test } from '../support/browser.ts';
import { ECHO_COIN, heroRealmsWith } from '../support/loops.ts';
import { importFile, press, show } from './page.ts';

test('import and the balance report name a card that loops', async ({ page }) => {
  await page.goto('hero-realms/cards/');
  await importFile(page, heroRealmsWith(ECHO_COIN));
  await expect(page.getByRole('dialog')).toContainText('“Echo Coin” loops');
  await press(page, 'Keep as a new set');
  await page.getByText(/^Kept/).waitFor();

  await show(page, 'Balance');
  await page.getByRole('radio', { name: '100' }).check();
  await press(page, 'Simulate');
  await page.getByText('100 games between').waitFor();
  await expect(page.locator('main')).toContainText('“Echo Coin” loops');
  await expect(page.locator('main')).not.toContainText('never ended');
});
