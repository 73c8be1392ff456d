/**
 * The pictures in src/art/, fetched a set at a time so that they cost a page no script. Screens draw
 * the paths themselves: Chromium parses a whole sprite again for a new `<use>`, in the middle of a tap.
 */
import { type Signal, signal } from '@preact/signals';

/** Each picture's path, by name. */
type ArtSet = Readonly<Record<string, string>>;

const URLS = import.meta.glob<string>('../art/*.json', { eager: true, import: 'default', query: '?url' });
/** For pages that are drawn during the build. */
const BUILT_IN = import.meta.env.SSR
  ? import.meta.glob<ArtSet>('../art/*.json', { eager: true, import: 'default' })
  : {};

const sets = new Map<string, Signal<ArtSet | undefined>>();

function fileOf(set: string): string {
  return `../art/${set}.json`;
}

export async function loadArt(set: string): Promise<ArtSet> {
  return (await fetch(String(URLS[fileOf(set)]))).json();
}

/** The first call for a set sends for it. */
export function artOf(set: string): Signal<ArtSet | undefined> {
  const known = sets.get(set);
  if (known) return known;
  const art = signal(BUILT_IN[fileOf(set)]);
  sets.set(set, art);
  // Play goes on without its pictures.
  if (!art.peek()) loadArt(set).then((loaded) => (art.value = loaded), console.warn);
  return art;
}

/** Nothing until the set has arrived, when a component that asked is drawn again. */
export function pathOf(set: string, name: string): string | undefined {
  return artOf(set).value?.[name];
}
