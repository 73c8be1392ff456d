import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const isPdfCode = (body) => body.includes('FlateDecode');

/** Returns a function that gives every script fetched so far. */
export function watchScripts(context) {
  const paths = new Set();
  context.on('request', (request) => paths.add(new URL(request.url()).pathname));
  return () => [...paths].filter((path) => path.endsWith('.js')).map((path) => readFileSync(join('dist', path)));
}
