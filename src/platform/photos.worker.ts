import { expose } from 'comlink';
import { prepare } from '../photos/prepare.ts';
import type { StoredPhoto } from '../photos/stored.ts';
import { Refusal } from '../rules/core/refusal.ts';
import { writePhoto } from './photos.ts';

/** A thrown error loses its class on the way to the page, so a refusal is returned as its words. */
async function store(file: Uint8Array, hash?: string): Promise<Omit<StoredPhoto, 'bytes'> | string> {
  try {
    const { bytes, ...photo } = await prepare(file, hash);
    return await writePhoto({ ...photo, bytes }).then(
      () => photo,
      () => 'This device has no room to store it.',
    );
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

export type Store = typeof store;

expose(store);
