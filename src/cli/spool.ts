/** Prepared pictures wait on disk until they are printed, so that memory does not grow with their number. */
import { mkdtempSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { PhotoSource } from '../print/core/photos.ts';

/** It loses its name at once, so nothing is left behind however the command ends. */
function openNameless(): number {
  const folder = mkdtempSync(join(tmpdir(), 'tableside-'));
  const file = openSync(join(folder, 'pictures'), 'w+');
  rmSync(folder, { recursive: true });
  return file;
}

export function createSpool(): { write(hash: string, bytes: Uint8Array): void; read: PhotoSource } {
  const places = new Map<string, { position: number; length: number }>();
  let file: number | undefined;
  let end = 0;
  return {
    write(hash, bytes) {
      file ??= openNameless();
      places.set(hash, { position: end, length: bytes.length });
      writeFileSync(file, bytes);
      end += bytes.length;
    },
    async read(hash) {
      const place = places.get(hash);
      if (!place || file === undefined) return undefined;
      const bytes = new Uint8Array(place.length);
      readSync(file, bytes, place);
      return bytes;
    },
  };
}
