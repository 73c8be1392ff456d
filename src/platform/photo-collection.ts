/** Frees the photos that nothing uses any more. */
import { photosOf } from '../rules/core/album.ts';
import { transact } from './database.ts';
import type { Lost } from './deletion.ts';

/** A photo is stored before the card that has it is saved, perhaps in another tab, so a new one is spared. */
const SPARED_MS = 86_400_000;

function contentOf(lost: Lost): unknown {
  return lost.kind === 'game' ? lost.save.content : lost.kind === 'shelved' ? lost.item.data : lost;
}

/** Keeps those of every set, every game and everything in Recently deleted. */
export async function collectPhotos(): Promise<void> {
  const transaction = await transact(['photos', 'shelf', 'contents', 'deleted'], 'readwrite');
  const photos = transaction.objectStore('photos');
  const old = await photos.index('storedAt').getAllKeys(IDBKeyRange.upperBound(Date.now() - SPARED_MS));
  if (old.length === 0) return;
  const contents = [
    ...(await transaction.objectStore('shelf').getAll()).map(({ data }) => data),
    ...(await transaction.objectStore('contents').getAll()),
    ...(await transaction.objectStore('deleted').getAll()).map(({ lost }) => contentOf(lost)),
  ];
  const used = new Set(contents.flatMap(photosOf));
  await Promise.all([...old.filter((hash) => !used.has(hash)).map((hash) => photos.delete(hash)), transaction.done]);
}
