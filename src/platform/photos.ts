/** The user's own pictures, stored once for every set and game. Workers use this too. */
import { transact } from './database.ts';

export async function readPhoto(hash: string): Promise<Uint8Array | undefined> {
  return (await (await transact(['photos'])).objectStore('photos').get(hash))?.bytes;
}
