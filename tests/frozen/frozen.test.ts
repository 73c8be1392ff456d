/** What earlier releases wrote. The files in data/ are never edited: a new format adds files of its own. */
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { playableContentFrom } from '../../src/cli/content.ts';
import { Match } from '../../src/rules/core/match.ts';
import { GAME_IDS, loadDefinition } from '../../src/rules/games.ts';
import { readArchive } from '../../src/transfer/archive.ts';
import { readBoardLink } from '../../src/transfer/board-link.ts';
import { readLink } from '../../src/transfer/link.ts';
import { playOn } from '../support/saves.ts';

const DATA = new URL('data/', import.meta.url);
const read = (file) => readFileSync(new URL(file, DATA), 'utf8');
const filesEnding = (ending) => readdirSync(DATA).filter((file) => file.endsWith(ending));

async function expectToPlayOn(save) {
  const ruleset = (await loadDefinition(save.game))[save.mode];
  const match = new Match(ruleset.create(save.content), save);
  expect(playOn(ruleset, match, 40, 'onwards')).toBeGreaterThan(0);
  expect(ruleset.audit(match.state, save.content)).toEqual([]);
}

describe.each(filesEnding('.json'))('%s', (file) => {
  test('opens whole, and every game in it plays on', async () => {
    const written = JSON.parse(read(file));
    const { games, shelf, settings, faults } = await readArchive(read(file));
    expect(faults).toEqual([]);
    expect(games.map(({ entries }) => entries.length)).toEqual(written.games.map(({ entries }) => entries.length));
    expect(shelf.map(({ name }) => name)).toEqual(written.shelf.map(({ name }) => name));
    expect(settings).toEqual(written.settings);
    for (const save of games) await expectToPlayOn(save);
  });
});

test.each(filesEnding('.link'))('%s opens and plays on', async (file) => {
  await expectToPlayOn(await readLink(read(file).trim()));
});

test.each(filesEnding('.csv'))('%s reads as a set that makes a game', async (file) => {
  const game = GAME_IDS.find((id) => file.endsWith(`-${id}.csv`));
  const content = await playableContentFrom(game, fileURLToPath(new URL(file, DATA)));
  const { play } = await loadDefinition(game);
  const [options] = Object.values(play.samples(content));
  const { record } = Match.start(play.create(content), {
    mode: 'play',
    options,
    seed: file,
    controllers: [],
    byHand: false,
  });
  await expectToPlayOn({ ...record, game, content });
});

test.each(filesEnding('.board'))('%s opens', async (file) => {
  expect(await readBoardLink(read(file).trim())).toEqual({ name: 'Our board', board: '__Voo-_PoRP-oRooV-ooRo-VPo' });
});

test('every game and mode has a frozen save and a frozen link', () => {
  for (const name of GAME_IDS.flatMap((game) => [`${game}-table`, `${game}-play`])) {
    expect(readdirSync(DATA)).toEqual(expect.arrayContaining([`v1-${name}.json`, `v1-${name}.link`]));
  }
});
