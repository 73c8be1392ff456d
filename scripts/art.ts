/**
 * Adds pictures from game-icons.net to one of the sets in src/art/, or removes them:
 *
 *     npm run art -- hexfall broadsword village
 *     npm run art -- hexfall --remove village
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { icons } from '@iconify-json/game-icons';
import svgpath from 'svgpath';

/** One path in a 512-unit square, without the arcs and shorthand curves that PDF lacks. */
function pathOf(name: string): string {
  const body = icons.icons[name]?.body;
  if (!body) throw new Error(`game-icons has no picture called "${name}"`);
  return [...body.matchAll(/ d="([^"]+)"/g)]
    .map(([, d = '']) => svgpath(d).abs().unarc().unshort().round(0).rel().toString())
    .join('');
}

const { values, positionals } = parseArgs({ options: { remove: { type: 'boolean' } }, allowPositionals: true });
const [set, ...names] = positionals;
if (!set || names.length === 0) throw new Error('Usage: npm run art -- SET [--remove] NAME…');

const file = new URL(`../src/art/${set}.json`, import.meta.url);
const art: Record<string, string> = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
for (const name of names) {
  if (values.remove) delete art[name];
  else art[name] = pathOf(name);
}
writeFileSync(file, `${JSON.stringify(art, Object.keys(art).sort(), 2)}\n`);
