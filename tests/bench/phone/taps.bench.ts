import { createRng } from '../../../src/rules/core/chance.ts';
import { isEqual } from '../../../src/rules/core/json.ts';
import { Match } from '../../../src/rules/core/match.ts';
import { GAME_IDS, loadDefinition } from '../../../src/rules/games.ts';
import { writeArchive } from '../../../src/transfer/archive.ts';
import { atRest, playSteps, rowsIn, SCREENS, startGame } from '../../support/games.ts';
import { saveOf } from '../../support/saves.ts';
import { test } from './releases.ts';
import { ms, takeTimings, touchingAlone, watch } from './timing.ts';

const TAPS = 40;
/** The one-button page is tapped this often beside each screen, so that it meets the same machine. */
const FLOOR_TAPS = 20;

async function oneButtonPage(device) {
  const page = await device();
  await page.context().addInitScript(watch);
  await page.goto('about/');
  await page.evaluate(() => {
    document.body.innerHTML = '<button class="button">0</button>';
    document.querySelector('button').onclick = ({ target }) => target.textContent++;
  });
  return page;
}

for (const screen of SCREENS) {
  test(`taps: ${screen.name}`, async ({ releases, device }) => {
    const floor = await oneButtonPage(device);
    const runs = [
      { name: 'one button', page: floor, wanted: FLOOR_TAPS, step: () => floor.getByRole('button').click() },
    ];
    for (const { name, page, games } of releases) {
      await games.startGame(page, screen);
      await games.atRest(page);
      await takeTimings(page);
      async function step() {
        if (await games.isOver(page)) await page.getByRole('button', { name: 'Rematch' }).click();
        else await games.playSteps(page, screen, 1);
        await games.atRest(page);
      }
      runs.push({ name, page, wanted: TAPS, step });
    }
    const taken = new Map(runs.map((run) => [run, { pressed: [], painted: [] }]));
    await touchingAlone(floor, async () => {
      for (let tap = 1; tap <= TAPS; tap++) {
        for (const [{ page, wanted, step }, { pressed, painted }] of taken) {
          if (painted.length >= (tap * wanted) / TAPS) continue;
          await step();
          const timings = await takeTimings(page);
          pressed.push(...timings.pressed);
          painted.push(...timings.painted);
        }
      }
    });
    for (const [moment, words] of Object.entries({ pressed: 'touch to pressed', painted: 'tap to result' })) {
      const spreads = [...taken].map(([{ name }, all]) => `${name} ${ms(all[moment], 0.5)} / ${ms(all[moment], 0.95)}`);
      console.log(`${screen.name}: ${words} in ms, median / 95th percentile: ${spreads.join(', ')}`);
    }
  });
}

/** A game like the one on screen, made longer by repeating a correction that changes nothing the second time. */
async function lengthened(head, entryCount) {
  const { stock, table } = await loadDefinition(head.game);
  const machine = table.create(stock);
  const rng = createRng('long');
  for (;;) {
    const match = Match.start(machine, { ...head, seed: `${entryCount}` });
    const move = table.improvise(match.state, rng);
    if (!machine.accepts(match.state, move)) continue;
    match.play(move);
    const { state } = match;
    if (match.prompt.kind !== 'choice' || !machine.accepts(state, move)) continue;
    while (match.record.entries.length < entryCount && isEqual(match.state, state)) match.play(move);
    if (isEqual(match.state, state)) return { ...saveOf(head.game, stock, match), name: `${entryCount} entries` };
  }
}

for (const game of GAME_IDS) {
  test(`a tap late in a long game: ${game}`, async ({ page, context }) => {
    await context.addInitScript(watch);
    const screen = { game, mode: 'table', name: `${game} table` };
    await startGame(page, screen);
    await atRest(page);
    const [head] = await rowsIn(page, 'heads');
    const medians = [];
    for (const entryCount of [20, 2000]) {
      const [archive] = await writeArchive({ games: [await lengthened(head, entryCount)], shelf: [], settings: {} });
      await page.goto('history/');
      await page.getByLabel('Open a file').setInputFiles({
        name: 'long.json',
        mimeType: 'application/json',
        buffer: Buffer.from(archive),
      });
      await page
        .getByRole('listitem')
        .filter({ hasText: `${entryCount} entries` })
        .getByRole('link', { name: 'Resume' })
        .click();
      await atRest(page);
      await touchingAlone(page, () => playSteps(page, screen, 7));
      medians.push(ms((await takeTimings(page)).stored, 0.5));
    }
    console.log(
      `${screen.name}: tap to stored, median ${medians[0]} ms after 20 entries, ${medians[1]} ms after 2,000`,
    );
  });
}
