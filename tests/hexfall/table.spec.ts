import {
  countTaps,
  expect,
  expectAccessible,
  expectFingerSized,
  expectNoScrolling,
  expectReflow,
  saved,
  test,
} from '../support/browser.ts';
import { button, die, ending, hero, report, roll, start, tile, toggle } from './screens.ts';

async function expectSound(page) {
  await expectNoScrolling(page);
  await expectFingerSized(page);
  await expectAccessible(page);
  await expectReflow(page);
}

test('a monster phase takes one tap and one a die, and a hero moves and attacks in four', async ({ page }) => {
  await start(page, 'table');
  const monsterPhase = await countTaps(page, async () => {
    await button(page, /^Monster phase/).click();
    await expect(die(page, 5)).toHaveAccessibleName('5: block');
    await roll(page, 5, 6, 1, 6, 1, 1);
  });
  expect(monsterPhase).toBe(1 + 6);
  await expect(report(page)).toContainText('Grunt 1, Grunt 4 → Warrior, 1 away: heroes win a tie with a village.');
  await expect(hero(page, 'Warrior')).toHaveAccessibleName(/10 of 12/);
  await expect(hero(page, 'Ranger')).toHaveAccessibleName(/7 of 10/);

  const turn = await countTaps(page, async () => {
    await hero(page, 'Ranger').click();
    await tile(page, 'Portal B').click();
    await button(page, /^Attack Grunt 2 slay 83%/).click();
    await roll(page, 4);
  });
  expect(turn).toBe(4);
  await expect(report(page)).toContainText('Ranger slays Grunt 2');
});

test('a reload in the middle of a choice resumes on it, and monsters spawn once', async ({ page }) => {
  await start(page, 'table');
  await button(page, /^Monster phase/).click();
  await roll(page, 6);
  await saved(page);
  await page.reload();
  await expect(page.getByText('Grunt 2 attacks Ranger. What did you roll?')).toBeVisible();
  await expect(tile(page, 'Village A')).toHaveAccessibleName(
    'Village A, 3 Health, Warrior, Grunt 1 (2 Health), Grunt 4 (2 Health)',
  );
  await expectSound(page);
});

test('changing who took an attack keeps the dice typed, and undo returns Rage', async ({ page }) => {
  await start(page, 'table');
  await button(page, /^Monster phase/).click();
  await roll(page, 1, 1, 6);
  await expect(hero(page, 'Barbarian')).toHaveAccessibleName(/10 of 14.*1 Rage/);
  await button(page, /^Undo/).click();
  await expect(hero(page, 'Barbarian')).toHaveAccessibleName('Barbarian, 14 of 14 Health, 4 Attack, 0 Defense');
  await roll(page, 6, 1, 1, 1);
  await button(page, 'Change: Barbarian faces Grunt 3').click();
  await expect(hero(page, 'Mage')).toHaveAccessibleName(/5 of 8/);
  await expect(hero(page, 'Barbarian')).toHaveAccessibleName(/14 of 14/);
  await expect(die(page, 1)).toBeHidden();
});

test('Luck is a Reroll button beside the roll, once a round', async ({ page }) => {
  await start(page, 'table');
  await button(page, /^Monster phase/).click();
  await roll(page, 1, 1, 1, 1, 1, 1);
  await hero(page, 'Mage').click();
  await tile(page, 'Ruin B').click();
  await button(page, /^Loot/).click();
  await roll(page, 6);
  await hero(page, 'Warrior').click();
  await tile(page, 'Portal A').click();
  await expectSound(page);
  await button(page, /^Seal 17% \(31% with Luck\), or lose 4/).click();
  await roll(page, 2);
  await expect(hero(page, 'Warrior')).toHaveAccessibleName(/8 of 12/);
  await button(page, /^Reroll/).click();
  await roll(page, 6);
  await expect(tile(page, 'Portal A')).toHaveAccessibleName(/sealed/);
  await expect(hero(page, 'Warrior')).toHaveAccessibleName(/12 of 12/);
  await expect(button(page, /^Reroll/)).toBeHidden();
});

test('the hero phase can be skipped by putting figures where they stand, and the game moved to the screen', async ({
  page,
}) => {
  await start(page, 'table');
  await button(page, /^Monster phase/).click();
  await roll(page, 1, 6, 1, 1, 1, 1);
  await button(page, /^Correct/).click();
  await hero(page, 'Mage').click();
  await tile(page, 'Village A').click();
  await button(page, 'Grunt 1 is slain').click();
  await expectSound(page);
  await tile(page, 'Portal C').click();
  await toggle(page, 'Sealed').check();
  await button(page, 'Done').click();
  await expect(tile(page, 'Village A')).toHaveAccessibleName('Village A, 3 Health, Warrior, Mage, Grunt 4 (2 Health)');
  await expect(hero(page, 'Ranger')).toHaveAccessibleName(/10 of 10/);

  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog')).toContainText(/Mage: .*to win from here/);
  await button(page, 'Close').click();
  await button(page, /^Monster phase/).click();
  await expect(report(page)).toContainText('Spawn 1 Brute at each open portal');
  await button(page, 'Details').click();
  await button(page, 'Carry on as a digital game').click();
  await expect(page).toHaveURL(/hexfall\/play\//);
  await expect(page.getByText(/^Round 2/)).toBeVisible();
  await expect(button(page, 'Warrior’s turn')).toBeVisible();
});

test('a board is entered by tapping it out, and what is missing is named', async ({ page }) => {
  await start(page, 'table', async () => {
    await button(page, 'Enter ours').click();
    for (const [q, terrain] of ['Portal', 'Ruin', 'Village'].entries()) {
      await expect(button(page, 'Use it')).toBeDisabled();
      if (q === 2)
        await expect(page.getByRole('dialog').getByRole('status')).toHaveText('The board is missing 3 villages.');
      await page.getByRole('radio', { name: terrain }).check();
      for (const r of [-1, 0, 1]) await tile(page, `Empty at ${q - 1}, ${r}`).click();
    }
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/^9 tiles, where the box has 19/);
    await expectFingerSized(page);
    await expectAccessible(page);
    await button(page, 'Use it').click();
  });
  await expect(tile(page, '')).toHaveCount(9);
});

test('the Ancient One follows the Boss, and its death wins the game', async ({ page }) => {
  await start(page, 'table', () => toggle(page, 'Expansion').check());
  await expectSound(page);
  await button(page, /^Correct/).click();
  for (const portal of ['A', 'B', 'C']) {
    await tile(page, `Portal ${portal}`).click();
    await toggle(page, 'Sealed').check();
  }
  await button(page, 'Add Boss').click();
  await button(page, 'Boss is slain').click();
  await button(page, 'Done').click();
  await button(page, /^Monster phase/).click();
  await expect(report(page)).toContainText('Ancient One spawns at Temple B: the Boss is dead.');
  await expect(page.getByText(/^Ancient One attacks .* What did you roll/)).toBeVisible();
  await expectNoScrolling(page);
  await roll(page, 1);
  await button(page, /^Correct/).click();
  await tile(page, '.*Ancient One').click();
  await button(page, 'Ancient One is slain').click();
  await button(page, 'Done').click();
  await expect(ending(page)).toContainText('Hexfall is saved');
});

test('at the table the app checks and records the Overseer’s moves', async ({ page }) => {
  await start(page, 'table', () => toggle(page, 'Overseer').check());
  await button(page, /^Monster phase/).click();
  await tile(page, 'Village A').click();
  await expect(page.getByText(/It is 4 away, and no move of this monster’s ends there/)).toBeVisible();
  await tile(page, 'Plain A').click();
  await expect(report(page)).toContainText('Grunt 1 → Plain A, by the Overseer’s order.');
});

test('a bot can be the Overseer at the table', async ({ page }) => {
  await start(page, 'table', async () => {
    await toggle(page, 'Overseer').check();
    await page.getByLabel('Overseer is played by').selectOption('veteran');
  });
  await button(page, /^Monster phase/).click();
  await expect(page.getByRole('heading', { name: 'Monsters done' })).toBeVisible();
  await expect(report(page)).toContainText('by the Overseer’s order');
});
