import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { prepare } from '../../src/photos/prepare.ts';
import { commit } from '../../src/platform/commit.ts';
import { ALL_STORES, transact } from '../../src/platform/database.ts';
import { collectPhotos } from '../../src/platform/photo-collection.ts';
import { readPhoto, writePhoto } from '../../src/platform/photos.ts';
import { forgetForGood } from '../../src/platform/recently-deleted.ts';
import { restore } from '../../src/platform/restore.ts';
import { deleteSave, putSave } from '../../src/platform/save-changes.ts';
import { discard, keep } from '../../src/platform/shelving.ts';
import { STOCK } from '../../src/rules/hexfall/engine/content.ts';
import tiles from '../../src/rules/hexfall/slots.ts';
import { readArchive, writeArchive } from '../../src/transfer/archive.ts';
import { quarters } from './support.ts';

vi.stubGlobal('navigator', {});
const { bytes, ...photo } = await prepare(quarters(40, 30, 'image/png'));
const content = tiles.fill(STOCK, new Map([['ruin', { picture: 'a.png' }]]), [{ name: 'a.png', ...photo }]);
const SET = { game: 'hexfall', kind: 'set', name: 'Ours', data: content };
const FILE = { hash: photo.hash, bytes: new Uint8Array(bytes) };

beforeEach(async () => {
  const stores = [...ALL_STORES, 'photos'];
  const transaction = await transact(stores, 'readwrite');
  await Promise.all(stores.map((store) => transaction.objectStore(store).clear()));
});
afterEach(() => vi.restoreAllMocks());

async function survives() {
  await collectPhotos();
  return (await readPhoto(photo.hash)) !== undefined;
}

const twoDaysPass = () => vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 2 * 86_400_000);

test('a photo that nothing has yet is spared for a day', async () => {
  await writePhoto(FILE);
  expect(await survives()).toBe(true);
  twoDaysPass();
  expect(await survives()).toBe(false);
});

test.each([
  ['set', () => keep({ ...SET, id: 'it' }), discard],
  ['game', () => commit((transaction) => putSave(transaction, { id: 'it', content, entries: [] })), deleteSave],
])('a photo lasts as long as its %s, and then as long as Recently deleted has that', async (_, add, remove) => {
  await writePhoto(FILE);
  await add();
  twoDaysPass();
  expect(await survives()).toBe(true);
  const deletion = await remove('it');
  expect(await survives()).toBe(true);
  await forgetForGood([deletion]);
  expect(await survives()).toBe(false);
});

const archive = { games: [], shelf: [{ ...SET, version: 2, id: 'it', updatedAt: 0 }], photos: [FILE], settings: {} };

test('a backup brings its photos, over several files if it must', async () => {
  const parts = await writeArchive(archive, undefined, { fileBytes: 1_000_100, games: 10 });
  expect(parts).toHaveLength(2);
  const restored = [];
  for (const part of parts) restored.push(await restore(await readArchive(part)));
  expect(restored).toMatchObject([{ shelved: 1 }, { photos: 1 }]);
  expect([...(await readPhoto(photo.hash))]).toEqual([...bytes]);
});

test('a photo that is not what its hash says is left out, with the reason', async () => {
  const other = await prepare(quarters(8, 8, 'image/png'));
  const [file] = await writeArchive({ ...archive, photos: [{ hash: photo.hash, bytes: other.bytes }] });
  expect(await readArchive(file)).toMatchObject({ photos: [], faults: [expect.stringMatching(/^Picture 1 of 1/)] });
});
