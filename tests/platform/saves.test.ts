import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { randomId } from '../../src/platform/ids.ts';
import { resumeGame, startGame } from '../../src/platform/open-game.ts';
import { deleteSave, readSave } from '../../src/platform/saves.ts';
import { Refusal } from '../../src/rules/core/refusal.ts';
import { migrate } from '../../src/rules/core/save.ts';
import { createPig } from '../support/pig.ts';

vi.stubGlobal('navigator', {});
afterEach(() => vi.restoreAllMocks());

const add = (amount) => ({ type: 'add', amount });
const settled = (session) => vi.waitUntil(() => session.saving.value !== 'saving', { timeout: 60_000, interval: 1 });

async function start() {
  const setup = { mode: 'table', options: { goal: 1e6 }, seed: randomId(), controllers: [], byHand: false };
  const session = startGame('hexfall', createPig, {}, setup);
  await settled(session);
  return session;
}

async function expectStored(session) {
  await settled(session);
  const { save } = await readSave(session.id);
  expect(save).toEqual({ ...session.save, updatedAt: save.updatedAt });
}

test('inputs, undos and revisions made faster than storage answers are all stored', async () => {
  const session = await start();
  for (const amount of [1, 2, 3]) session.play(add(amount));
  session.undo();
  session.play({ type: 'go' });
  session.revise(0, add(9));
  session.undo();
  await expectStored(session);
  expect(session.state.total).toBe(11);
});

test('one more input writes one entry, however long the game', async () => {
  const session = await start();
  for (let count = 0; count < 120; count++) session.play(add(1));
  await settled(session);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  session.play(add(1));
  await settled(session);
  expect(put.mock.contexts.map((store) => store.name)).toEqual(['heads', 'entries']);
});

test('when storage refuses, play goes on, and the next write that works makes up for it', async () => {
  const session = await start();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  session.play(add(5));
  await settled(session);
  expect(session.saving.value).toBe('failing');
  expect((await readSave(session.id)).save.entries).toEqual([]);

  put.mockRestore();
  session.play(add(2));
  await vi.waitUntil(() => session.saving.value === 'saved', { timeout: 60_000 });
  await expectStored(session);
  expect(session.state.total).toBe(7);
});

test('a tab that is behind cannot write, and becomes read-only', async () => {
  const first = await start();
  const second = resumeGame(createPig, await readSave(first.id));
  first.play(add(1));
  second.play(add(2));
  await settled(second);
  expect(second.saving.value).toBe('elsewhere');
  await expectStored(first);
});

test('a newer or damaged save is explained', async () => {
  const stored = await readSave((await start()).id);
  const altered = (change) => () => resumeGame(createPig, { ...stored, save: { ...stored.save, ...change } });
  expect(altered({ version: 2 })).toThrow(/newer release/);
  expect(altered({ position: { state: null } })).toThrow(/damaged/);
});

test('a deleted save is gone', async () => {
  const { id } = await start();
  await deleteSave(id);
  expect(await readSave(id)).toBeUndefined();
});

test('migrations run in a chain up to the current version', () => {
  const steps = { 1: ({ hp }) => ({ version: 2, health: hp }), 2: ({ health }) => ({ version: 3, health: [health] }) };
  expect(migrate({ version: 1, hp: 4 }, steps, 3)).toEqual({ version: 3, health: [4] });
  expect(() => migrate({ version: 0 }, steps, 3)).toThrow(Refusal);
});
