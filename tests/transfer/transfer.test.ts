import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isFact, linesOf } from '../../src/rules/core/events.ts';
import { Match } from '../../src/rules/core/match.ts';
import { Refusal } from '../../src/rules/core/refusal.ts';
import { FORMAT_VERSION } from '../../src/rules/core/save.ts';
import { GAME_IDS, loadDefinition } from '../../src/rules/games.ts';
import { readArchive, writeArchive } from '../../src/transfer/archive.ts';
import { LIMITS } from '../../src/transfer/limits.ts';
import { makeLink, readLink } from '../../src/transfer/link.ts';
import { pack, unpack } from '../../src/transfer/packing.ts';
import { faultsAfterPlaying, midGameSave, playOn, saveOf } from '../support/saves.ts';

const RUNS = Number(process.env.MUTATIONS ?? 150);
const ODD_VALUES = [
  undefined,
  null,
  -1,
  0,
  1,
  2,
  7,
  1.5,
  1e9,
  '',
  'x',
  'constructor',
  '__proto__',
  true,
  false,
  [],
  {},
  [[]],
];

const archiveOf = async (...games) => JSON.parse((await writeArchive({ games, shelf: [], settings: {} }))[0]);

function placesIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [[...path, key], ...placesIn(part, [...path, key])]);
}

/** A copy with one value changed, removed, or replaced by another from the same document. Its parts are equally likely. */
function mutationsOf(document, parts) {
  const valueAt = (root, path) => path.reduce((value, key) => value[key], root);
  const place = fc.oneof(...parts.map((part) => fc.constantFrom(...placesIn(valueAt(document, part), part))));
  const value = fc.oneof(
    fc.constantFrom(...ODD_VALUES),
    place.map((path) => valueAt(document, path)),
  );
  return fc.tuple(place, value).map(([path, replacement]) => {
    const copy = structuredClone(document);
    const [parent, key] = [valueAt(copy, path.slice(0, -1)), path.at(-1)];
    if (replacement === undefined && Array.isArray(parent)) parent.splice(key, 1);
    else parent[key] = replacement;
    return { copy, [fc.toStringMethod]: () => `${path.join('.')} = ${JSON.stringify(replacement)?.slice(0, 200)}` };
  });
}

function orRefusal(reading) {
  return reading.catch((error) => (error instanceof Refusal ? undefined : Promise.reject(error)));
}

describe.each(
  GAME_IDS.flatMap((game) => [
    [game, 'table'],
    [game, 'play'],
  ]),
)('%s %s', async (game, mode) => {
  const save = await midGameSave(game, mode);

  test('a file and a link each bring back the whole game', async () => {
    expect(await readArchive(JSON.stringify(await archiveOf(save)))).toMatchObject({ games: [save], faults: [] });
    const { startedAt, updatedAt, ...whole } = save;
    expect(await readLink(`${await makeLink(save, 'game')}).`)).toEqual({ ...whole, isChallenge: false });
  });

  test('a mutated file opens as a game that plays on, or is refused', async () => {
    const parts = [[], ['games', 0, 'position'], ['games', 0, 'position'], ['games', 0, 'content']];
    const property = fc.asyncProperty(mutationsOf(await archiveOf(save), parts), async ({ copy }) => {
      const reading = await orRefusal(readArchive(JSON.stringify(copy)));
      for (const opened of reading?.games ?? []) expect(await faultsAfterPlaying(opened, 15)).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
  });

  test.each(mode === 'play' ? ['game', 'challenge'] : ['game'])(
    'a mutated %s link opens as a game that plays on, or is refused',
    async (kind) => {
      const link = await unpack(await makeLink(save, kind));
      const property = fc.asyncProperty(mutationsOf(link, [[], ['options']]), async ({ copy }) => {
        const opened = await orRefusal(readLink(await pack(copy)));
        if (opened) expect(await faultsAfterPlaying(opened, 15)).toEqual([]);
      });
      await fc.assert(property, { seed: 1, numRuns: RUNS / 3, endOnFailure: true });
    },
  );
});

test.each(GAME_IDS)('a challenge to %s deals the same cards and names nobody', async (game) => {
  const { stock, play } = await loadDefinition(game);
  const sample = Object.values(play.samples(stock)).at(-1);
  const options = sample.heroes?.map
    ? { ...sample, heroes: sample.heroes.map((hero, seat) => ({ ...hero, name: `Zoë ${seat}` })) }
    : { ...sample, names: (sample.names.length > 0 ? sample.names : ['']).map((_, seat) => `Zoë ${seat}`) };
  const match = Match.start(play.create(stock), { mode: 'play', options, seed: 's', controllers: [], byHand: false });
  const link = await makeLink(saveOf(game, stock, match), 'challenge');
  expect(JSON.stringify(await unpack(link))).not.toContain('Zoë');
  const inputsOf = ({ entries }) => entries.map(({ input }) => input);
  expect(inputsOf(await readLink(link))).toEqual(inputsOf(match.record));
});

describe('limits', async () => {
  const save = await midGameSave(GAME_IDS[0], 'play');
  const link = await makeLink(save, 'game');

  test('a link that is cut short anywhere is refused', async () => {
    for (let length = 0; length < link.length; length += 37)
      await expect(readLink(link.slice(0, length))).rejects.toThrow(/cut short/);
  });

  test('a link that is too long, or unpacks too large, is refused', async () => {
    const { deflateSync } = await import('node:zlib');
    await expect(readLink('A'.repeat(LIMITS.linkCharacters + 1))).rejects.toThrow(/longer than the 60,000/);
    await expect(readLink(deflateSync(Buffer.alloc(20_000_000, 32)).toString('base64url'))).rejects.toThrow(
      /more than the 2 MB/,
    );
  });

  test('deep nesting is refused', async () => {
    await expect(readArchive(`${'['.repeat(5000)}${']'.repeat(5000)}`)).rejects.toThrow(/nested more than 40/);
  });

  test('something newer is called newer, whatever its shape', async () => {
    await expect(readLink(await pack({ version: FORMAT_VERSION + 1 }))).rejects.toThrow(/newer release/);
    await expect(readArchive(`{"format":"tableside","version":${FORMAT_VERSION + 1}}`)).rejects.toThrow(
      /newer release/,
    );
  });

  test('one damaged game does not spoil the rest of a backup', async () => {
    const reading = await readArchive(JSON.stringify(await archiveOf({ ...save, seed: 4 }, save)));
    expect(reading.games).toEqual([save]);
    expect(reading.faults).toEqual(['Game 1 of 2: It is damaged: the save has a missing or impossible value at seed.']);
  });

  test('a backup past the limits is written as several files, each of which is read whole', async () => {
    const games = ['a', 'b', 'c', 'd', 'e'].map((id) => ({ ...save, id }));
    const size = (await writeArchive({ games: games.slice(0, 2), shelf: [], settings: {} }))[0].length;
    for (const limits of [
      { ...LIMITS, games: 2 },
      { ...LIMITS, fileBytes: 1_000_000 + size + 500 },
    ]) {
      const parts = await writeArchive({ games, shelf: [], settings: {} }, undefined, limits);
      const readings = await Promise.all(parts.map((part) => readArchive(part)));
      expect(readings.map((reading) => reading.games.length)).toEqual([2, 2, 1]);
      expect(readings.flatMap((reading) => reading.games)).toEqual(games);
    }
  });

  test('a file past a limit is told the limit', async () => {
    const crowded = { ...(await archiveOf()), games: Array(LIMITS.games + 1).fill({}) };
    await expect(readArchive(JSON.stringify(crowded))).rejects.toThrow(
      'It has 5,001 items at games, and the limit is 5,000.',
    );
  });

  test('a backup holds equal content once', async () => {
    const archive = await archiveOf(save, { ...save, id: 'second' });
    expect(archive.games.map((game) => 'content' in game)).toEqual([true, false]);
    expect((await readArchive(JSON.stringify(archive))).games[1].content).toEqual(save.content);
  });

  test('a change of seating travels in a file and a link', async () => {
    const match = new Match((await loadDefinition(save.game)).play.create(save.content), save);
    match.reseat({ controllers: ['novice'] });
    const reseated = saveOf(save.game, save.content, match);
    expect((await readArchive(JSON.stringify(await archiveOf(reseated)))).games).toEqual([reseated]);
    expect((await readLink(await makeLink(reseated, 'game'))).entries.at(-1).reseating).toEqual(
      reseated.entries.at(-1).reseating,
    );
  });
});

describe('a game played under other rules', async () => {
  const { stock, play } = await loadDefinition('hero-realms');
  const today = play.create(stock);
  const older = {
    ...today,
    apply(state, input, emit) {
      today.apply(state, input, emit);
      if (input.type === 'end') state.health[0]++;
    },
  };
  const options = Object.values(play.samples(stock))[0];
  const match = Match.start(older, { mode: 'play', options, seed: 'older', controllers: [], byHand: false });
  playOn(play, match, 60, 'older');
  const save = saveOf('hero-realms', stock, match);
  const logOf = ({ entries, position }) =>
    entries.map(({ label, events }) => [label, linesOf(today, events, position.state)]);

  test.each([
    ['file', async () => (await readArchive(JSON.stringify(await archiveOf(save)))).games[0]],
    ['link', async () => readLink(await makeLink(save, 'game'))],
  ])('opens from a %s with its position and every line, and plays on', async (_, open) => {
    const opened = await open();
    expect(opened.position).toEqual(save.position);
    expect(logOf(opened)).toEqual(logOf(save));
    expect(opened.entries.flatMap(({ events }) => events).some((event) => !isFact(event))).toBe(true);
    expect(await faultsAfterPlaying(opened, 30)).toEqual([]);
    expect(logOf(await readLink(await makeLink(opened, 'game')))).toEqual(logOf(save));
  });

  test('opens from a link without words at its position, and says what is missing', async () => {
    const { progress, ...link } = await unpack(await makeLink(save, 'game'));
    const opened = await readLink(await pack({ ...link, progress: { ...progress, told: undefined } }));
    expect(opened.position).toEqual(save.position);
    expect(logOf(opened)).toEqual([
      ['Earlier moves', [{ text: expect.stringMatching(/made under other rules/), rule: '' }]],
    ]);
  });
});
