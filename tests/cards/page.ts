/** Steps on the cards page that its browser tests share. */

export function press(page, name) {
  return page.getByRole('button', { name, exact: true }).click();
}

export function show(page, part) {
  return page.getByRole('radio', { name: part }).check();
}

export async function importFile(page, text, name = 'House rules.csv') {
  await show(page, 'Spreadsheet');
  await page.getByLabel('Import a file').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
}
