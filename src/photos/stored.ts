/** A photo as it is kept: in storage, in a backup and in a set's zip. */
import { base64 } from '@scure/base';
import { digest } from 'ohash/crypto';
import { type AlbumPhoto, PHOTO_LIMITS } from '../rules/core/album.ts';
import { Refusal } from '../rules/core/refusal.ts';
import { headerOf } from './header.ts';

export interface StoredPhoto extends Omit<AlbumPhoto, 'name'> {
  readonly bytes: Uint8Array;
}

/** SHA-256 of the file in base64. The browser's own hashing is missing on a plain network address, and this takes text. */
export function hashOf(bytes: Uint8Array): string {
  return digest(base64.encode(bytes));
}

/** For bytes that are said to be a stored photo already. Throws a `Refusal` if they cannot be one. */
export function asStored(bytes: Uint8Array, hash: string): StoredPhoto {
  const { type, width, height } = headerOf(bytes);
  if (type === 'image/webp' || Math.max(width, height) > PHOTO_LIMITS.longSide || hashOf(bytes) !== hash)
    throw new Refusal('It has been altered.');
  return { hash, width, height, bytes };
}
