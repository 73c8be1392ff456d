/**
 * The pictures in src/art/, fetched a set at a time so that they cost a page no script. Screens draw
 * the paths themselves: Chromium parses a whole sprite again for a new `<use>`, in the middle of a tap.
 */
import { type Signal, signal } from '@preact/signals';
import { memoised } from '../print/core/memoised.ts';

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

const loadArt = memoised(async (set: string): Promise<ArtSet> => (await fetch(String(URLS[fileOf(set)]))).json());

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

const ART_SETS = Object.keys(URLS).map((file) => file.slice('../art/'.length, -'.json'.length));

let everything: Promise<ArtSet> | undefined;

/** Every picture that we ship, by name. */
export function loadAllArt(): Promise<ArtSet> {
  everything ??= Promise.all(ART_SETS.map(loadArt)).then((all) => Object.assign({}, ...all));
  return everything;
}

/**
 * Nothing until the set has arrived, when a component that asked is drawn again.
 * A user's card may have a picture from any set, so one that is not found sends for the rest.
 */
export function pathOf(set: string, name: string): string | undefined {
  const own = artOf(set).value;
  return own && (own[name] ?? ART_SETS.map((other) => artOf(other).value?.[name]).find(Boolean));
}

/** The same for several names, once they have arrived. */
export async function pathsOf(set: string, names: readonly string[]): Promise<Map<string, string | undefined>> {
  const loaded = loadArt(set).then((own) => (names.every((name) => name in own) ? own : loadAllArt()));
  const art = await loaded.catch((): ArtSet => ({}));
  return new Map(names.map((name) => [name, art[name]]));
}
