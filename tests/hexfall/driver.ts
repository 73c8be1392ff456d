const ONWARD = /^(Monster phase|End turn|\w+’s turn)$/;

/** One step of a stay-at-home player: type the die, take an action, tap a wound, call up a hero, or move the game on. */
async function step(page) {
  const ending = page.getByRole('region', { name: 'The end of the game' });
  const die = page.getByRole('group', { name: 'The face rolled' }).getByRole('button', { name: /^5/ });
  const action = page.getByRole('group', { name: 'Actions' }).getByRole('button');
  const wound = page.getByRole('button', { name: /^Grunt \d+ takes 1$/ });
  const onward = page.getByRole('button', { name: ONWARD });
  const litTile = page.getByRole('region', { name: 'Board', exact: true }).locator('[tabindex="0"]');
  const isOverseer = page.getByText(/^Overseer: /);
  await ending.or(die).or(onward).or(isOverseer).first().waitFor();

  if (await ending.isVisible()) return;
  if (await die.isVisible()) await die.click();
  else if (await action.first().isVisible()) await action.first().click();
  else if (await wound.first().isVisible()) await wound.first().click();
  else if (await isOverseer.isVisible()) await litTile.first().click();
  else await onward.click();
}

export default { table: step, play: step };
