import step from './driver.ts';

export const button = (page, name) => page.getByRole('button', { name });
export const tile = (page, name) =>
  page.getByRole('region', { name: 'Board', exact: true }).getByRole('button', { name: new RegExp(`^${name}`) });
export const hero = (page, name) =>
  page.getByRole('region', { name: 'Heroes' }).getByRole('button', { name: new RegExp(`^${name}`) });
export const die = (page, face) =>
  page
    .getByRole('group', { name: 'The face rolled' })
    .getByRole('button')
    .nth(face - 1);
export const report = (page) => page.getByRole('region', { name: 'This round' });
export const ending = (page) => page.getByRole('region', { name: 'The end of the game' });
export const toggle = (page, name) => page.getByRole('checkbox', { name: new RegExp(`^${name}`) });

export async function start(page, mode, choose = async () => {}) {
  await page.goto(`hexfall/${mode}/?seed=test`);
  await choose();
  await button(page, 'Start').click();
  await page.getByRole('heading', { name: /Take places|phase|done|Hexfall is/ }).waitFor();
}

export async function roll(page, ...faces) {
  for (const face of faces) await die(page, face).click();
}

export async function playToTheEnd(page) {
  while (!(await ending(page).isVisible())) await step.play(page);
}
