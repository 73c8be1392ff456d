/** Which of many files each card means: the one in its `picture` column or, where that is blank, one named as it is. */
import { folded } from '../rules/core/folding.ts';
import type { Slot } from '../rules/core/slots.ts';

/** A picture in a folder, a zip or a drop. It is read only if something wants it. */
export interface PictureFile {
  /** Its path, with `/` between folders. */
  readonly name: string;
  readonly size: number;
  /** What it hashed to when it was exported with its set. */
  readonly hash?: string;
  read(): Promise<Uint8Array>;
}

const READABLE = /\.(png|jpe?g|jfif|webp)$/i;
/** These are matched too, so that a card's picture is refused with a reason and not passed over. */
const UNREADABLE = /\.(heic|heif|avif|gif|bmp|tiff?|svg|psd)$/i;
/** What file managers leave in folders and zips. */
const HIDDEN = /(^|\/)(\.[^./]|__MACOSX\/)/;

export function isPictureFile(path: string): boolean {
  return (READABLE.test(path) || UNREADABLE.test(path)) && !HIDDEN.test(path);
}

export function baseName(path: string): string {
  return path.replace(/^.*[/\\]/, '');
}

export function stemOf(path: string): string {
  return baseName(path).replace(READABLE, '').replace(UNREADABLE, '');
}

/** A file's name cannot hold every sign, so `dire_wolf` and `DireWolf` are both “Dire Wolf!”. A plus tells cards apart. */
function loosely(name: string): string {
  return folded(name).replace(/[^\p{L}\p{M}\p{N}\p{So}+]/gu, '') || name;
}

function pathKey(path: string): string {
  return path.normalize('NFC').toLowerCase().replaceAll('\\', '/');
}

/** "a/b/c" gives itself, "b/c" and "c". */
function endingsOf(path: string): string[] {
  return pathKey(path)
    .split('/')
    .map((_, index, parts) => parts.slice(index).join('/'));
}

/** The closest spelling wins, then a kind that can be read, then the file nearest the top. */
export function finderAmong<File extends { readonly name: string }>(
  files: readonly File[],
): (slot: Pick<Slot, 'names' | 'picture'>) => File | undefined {
  const rank = ({ name }: File): number => name.split('/').length + (UNREADABLE.test(name) ? 100 : 0);
  const worstFirst = files
    .map((file) => ({ file, rank: rank(file) }))
    .sort((left, right) => right.rank - left.rank || (left.file.name < right.file.name ? 1 : -1))
    .map(({ file }) => file);
  const indexBy = (keysOf: (name: string) => string[]): Map<string, File> =>
    new Map(worstFirst.flatMap((file) => keysOf(file.name).map((key) => [key, file] as const)));
  const exact = indexBy((name) => [name]);
  const byPath = indexBy(endingsOf);
  const byStem = indexBy((name) => [pathKey(stemOf(name))]);
  const byLooseStem = indexBy((name) => [loosely(stemOf(name))]);
  // A number before a name only keeps a folder in order.
  const byUnnumberedStem = indexBy((name) => [loosely(stemOf(name).replace(/^\d+[\s._-]+/, ''))]);

  const called = (name: string): (File | undefined)[] => [
    byStem.get(pathKey(name)),
    byLooseStem.get(loosely(name)),
    byUnnumberedStem.get(loosely(name)),
  ];
  return ({ names, picture }) =>
    (picture
      ? [exact.get(picture), ...endingsOf(picture).map((ending) => byPath.get(ending)), ...called(stemOf(picture))]
      : names.flatMap(called)
    ).find(Boolean);
}
