import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { claimsOn, transact } from '../../src/platform/database.ts';
import { randomId } from '../../src/platform/ids.ts';
import { resumeGame, startGame } from '../../src/platform/open-game.ts';
import { deleteSave } from '../../src/platform/save-changes.ts';
import { claimSave, readSave } from '../../src/platform/saves.ts';
import { isEqual } from '../../src/rules/core/json.ts';
import { Refusal } from '../../src/rules/core/refusal.ts';
import { FORMAT_VERSION } from '../../src/rules/core/save.ts';
import { migrate } from '../../src/transfer/migrate.ts';
import { createPig } from '../support/pig.ts';

vi.stubGlobal('navigator', {});
afterEach(() => vi.restoreAllMocks());

const add = (amount) => ({ type: 'add', amount });
const settled = (session) => vi.waitUntil(() => session.saving !== 'saving', { timeout: 60_000, interval: 1 });

async function start(content = {}) {
  const setup = { mode: 'table', options: { goal: 1e6 }, seed: randomId(), controllers: [], byHand: false };
  const session = startGame('hexfall', createPig, content, setup, new AbortController().signal);
  await settled(session);
  return session;
}

async function expectStored(session) {
  await settled(session);
  const save = await readSave(session.id);
  expect(save).toEqual({ ...(await session.ask.save()), updatedAt: save.updatedAt });
}

test('inputs, undos and mends made faster than storage answers are all stored', async () => {
  const session = await start();
  for (const amount of [1, 2, 3]) session.play(add(amount));
  session.undo();
  session.play({ type: 'go' });
  session.undo();
  session.mend(1, add(9));
  session.mend(2, add(5));
  session.undo();
  await expectStored(session);
  expect(session.view.total).toBe(11);
});

test('one more input writes one entry, however long the game', async () => {
  const session = await start();
  for (let count = 0; count < 120; count++) session.play(add(1));
  await settled(session);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  session.play(add(1));
  await settled(session);
  expect(put.mock.contexts.map((store) => store.name)).toEqual(['claims', 'heads', 'entries']);
});

test('when storage refuses, play goes on, and the next write that works makes up for it', async () => {
  const session = await start();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  session.play(add(5));
  await settled(session);
  expect(session.saving).toBe('failing');
  expect((await readSave(session.id)).entries).toEqual([]);

  put.mockRestore();
  session.play(add(2));
  await vi.waitUntil(() => session.saving === 'saved', { timeout: 60_000 });
  await expectStored(session);
  expect(session.view.total).toBe(7);
});

test('a tab whose game another has opened cannot write, though it missed the word, and becomes read-only', async () => {
  const first = await start();
  first.play(add(1));
  const { save, writer } = await claimSave(first.id);
  const second = resumeGame(createPig, save, writer, new AbortController().signal);
  second.play(add(2));
  first.play(add(4));
  await settled(first);
  expect(first.saving).toBe('elsewhere');
  await expectStored(second);
  expect(second.view.total).toBe(3);
});

test('a connection that the browser has closed without a word is opened again', async () => {
  const session = await start();
  (await transact(['heads'])).db.close();
  session.play(add(1));
  session.play(add(2));
  await expectStored(session);
  expect(session.saving).toBe('saved');
});

test('a game has one claim, however often it is written and opened', async () => {
  const session = await start();
  for (const amount of [1, 2, 3]) session.play(add(amount));
  for (const _ of [1, 2, 3]) await claimSave(session.id);
  expect(await (await transact(['claims'])).objectStore('claims').count(claimsOn(session.id))).toBe(1);
});

test('a newer or damaged save is explained, and left as it is', async () => {
  const { save, writer } = await claimSave((await start()).id);
  expect(() => resumeGame(createPig, { ...save, position: { state: null } }, writer)).toThrow(/damaged/);
  const newer = { ...save, version: FORMAT_VERSION + 1 };
  await writer.write(newer);
  await expect(claimSave(save.id)).rejects.toThrow(/newer release/);
  expect(await readSave(save.id)).toEqual(newer);
});

test('games share their content, which goes with the last of them', async () => {
  const content = { cards: ['shared'] };
  const copies = async () =>
    (await (await transact(['contents'])).objectStore('contents').getAll()).filter((each) => isEqual(each, content));
  const [first, second] = [await start(content), await start(structuredClone(content))];
  expect(await copies()).toHaveLength(1);
  await deleteSave(first.id);
  expect(await readSave(first.id)).toBeUndefined();
  expect((await readSave(second.id)).content).toEqual(content);
  await deleteSave(second.id);
  expect(await copies()).toEqual([]);
});

test('an open tab cannot write half of a deleted game back', async () => {
  const session = await start();
  await deleteSave(session.id);
  session.play(add(1));
  await settled(session);
  expect(await readSave(session.id)).toBeUndefined();
});

test('migrations run in a chain up to the current version', () => {
  const steps = { 1: ({ hp }) => ({ health: hp }), 2: ({ health }) => ({ health: [health] }) };
  expect(migrate({ version: 1, hp: 4 }, steps, 3)).toEqual({ version: 3, health: [4] });
  expect(() => migrate({ version: 0 }, steps, 3)).toThrow(Refusal);
});
