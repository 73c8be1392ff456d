/** A set with its pictures as one file. Any zip of a card file and pictures reads the same way. */
import { strFromU8, strToU8, type UnzipFileInfo, unzipSync, type Zippable, zipSync } from 'fflate';
import * as v from 'valibot';
import { type Album, PHOTO_LIMITS } from '../rules/core/album.ts';
import { Refusal } from '../rules/core/refusal.ts';
import { FORMAT_VERSION } from '../rules/core/save.ts';
import { list, name, text } from '../rules/core/schemas.ts';
import { freeName } from '../rules/core/shelf-item.ts';
import { GAME_IDS, GAMES, type GameId } from '../rules/games.ts';
import { baseName, isPictureFile, type PictureFile, stemOf } from './matching.ts';

/** What a card file has no place for. */
export interface SetNotes {
  readonly game: GameId;
  readonly name: string;
  /** The set's design, without its album. */
  readonly design?: unknown;
  /** In a game without cards, the rest of its content. */
  readonly figures?: unknown;
}

export interface SetZip {
  /** Still unchecked. A zip that we did not write has none. */
  readonly notes?: SetNotes;
  readonly cardFile?: { readonly name: string; readonly bytes: Uint8Array };
  readonly pictures: readonly PictureFile[];
}

const NOTES_FILE = 'set.json';
const CARD_FILE = /\.(csv|tsv|xlsx)$/i;
/** What macOS and Excel leave beside a file. */
const SHADOW = /^(\.|~\$)/;
const MOST_NOTES_BYTES = 2_000_000;
const FIRST_NAME_AT = 30;
/** The same set always gives the same bytes. */
const WRITTEN = { mtime: '2000-01-01T12:00' };

const NOTES = v.object({
  format: v.literal('tableside-set'),
  version: v.number(),
  game: v.picklist(GAME_IDS),
  name,
  design: v.optional(v.unknown()),
  figures: v.optional(v.unknown()),
  pictures: list(v.object({ file: text(300), name: text(PHOTO_LIMITS.name), hash: text(64) }), 0, PHOTO_LIMITS.inAlbum),
});

/** Throws a `Refusal`. A file's length is known without reading it. */
export function checkZipLength(bytes: number): void {
  if (bytes > PHOTO_LIMITS.zipBytes)
    throw new Refusal(`It is larger than the ${PHOTO_LIMITS.zipBytes / 1e6} MB that a set’s zip may be.`);
}

/** A workbook is a zip too, so a set's is known by its name, or by beginning with our notes. */
export function isZip(fileName: string, firstBytes: Uint8Array = new Uint8Array()): boolean {
  const start = strFromU8(firstBytes.subarray(0, FIRST_NAME_AT + NOTES_FILE.length), true);
  return /\.zip$/i.test(fileName) || (start.startsWith('PK') && start.endsWith(NOTES_FILE));
}

/** Photos that are not to be had are left out, and the cards that name them say so on import. */
export async function writeSetZip(
  notes: SetNotes,
  csv: string | undefined,
  album: Album,
  bytesOf: (hash: string) => Promise<Uint8Array | undefined>,
): Promise<Uint8Array> {
  const files: Zippable = {};
  const paths = new Map<string, string>();
  const stems: { name: string }[] = [];
  for (const { name: called, hash } of album) {
    const bytes = paths.has(hash) ? undefined : await bytesOf(hash);
    if (!bytes) continue;
    const stem = freeName(stemOf(called).replace(/^\.|[<>:"|?*\p{C}]/gu, '_'), stems);
    const path = `pictures/${stem}.${bytes[0] === 0x89 ? 'png' : 'jpg'}`;
    stems.push({ name: stem });
    paths.set(hash, path);
    files[path] = [bytes, { level: 0 }];
  }
  const pictures = album.flatMap(({ name, hash }) => (paths.has(hash) ? { file: paths.get(hash), name, hash } : []));
  const all = { format: 'tableside-set', version: FORMAT_VERSION, ...notes, pictures };
  const cards: Zippable = csv === undefined ? {} : { 'cards.csv': strToU8(`\ufeff${csv}`) };
  const zip = zipSync({ [NOTES_FILE]: strToU8(JSON.stringify(all, null, 2)), ...cards, ...files }, WRITTEN);
  checkZipLength(zip.length);
  return zip;
}

/**
 * Throws a `Refusal`. Sizes are checked in the zip's directory, and a picture is inflated only when it is read.
 *
 * @param mostCardBytes The limit on a card file.
 */
export function readSetZip(zip: Uint8Array, game: GameId, mostCardBytes: number): SetZip {
  const entries = entriesOf(zip);
  const read = (entry: Entry, limit: number): Uint8Array => {
    if (entry.size > limit) throw new Refusal(`Its ${entry.name} is larger than the limit of ${limit / 1e6} MB.`);
    return entry.inflate();
  };
  const notesEntry = entries.find(({ name }) => baseName(name) === NOTES_FILE);
  const notes = notesEntry && notesIn(read(notesEntry, MOST_NOTES_BYTES), game);

  const cardFiles = entries.filter(({ name }) => CARD_FILE.test(name) && !SHADOW.test(baseName(name)));
  const [cards, another] = cardFiles;
  if (cards && another) throw new Refusal(`It has both ${cards.name} and ${another.name}. Keep one card file in it.`);

  const folder = notesEntry?.name.slice(0, -NOTES_FILE.length);
  const pictures = entries
    .filter(({ name }) => isPictureFile(name))
    .flatMap(({ name, size, inflate }): PictureFile[] => {
      const file = { name, size, read: async () => inflate() };
      const listed = notes?.pictures.filter((picture) => folder + picture.file === name) ?? [];
      return listed.length > 0 ? listed.map(({ name, hash }) => ({ ...file, name, hash })) : [file];
    });
  return { notes, cardFile: cards && { name: baseName(cards.name), bytes: read(cards, mostCardBytes) }, pictures };
}

interface Entry {
  readonly name: string;
  /** Once inflated, as the zip claims. No more than that is ever inflated. */
  readonly size: number;
  inflate(): Uint8Array;
}

function entriesOf(zip: Uint8Array): Entry[] {
  checkZipLength(zip.length);
  const entries: Entry[] = [];
  let total = 0;
  unzipped(zip, ({ name, originalSize: size }) => {
    const inflate = (): Uint8Array => unzipped(zip, (other) => other.name === name)[name] as Uint8Array;
    total += size;
    if (entries.push({ name: mended(name), size, inflate }) > PHOTO_LIMITS.filesInZip)
      throw new Refusal(`It holds more than the ${PHOTO_LIMITS.filesInZip.toLocaleString('en')} files that a zip may.`);
    if (total > 2 * PHOTO_LIMITS.zipBytes)
      throw new Refusal(`It unpacks to more than the ${(2 * PHOTO_LIMITS.zipBytes) / 1e9} GB that a zip may hold.`);
    return false;
  });
  return entries;
}

function unzipped(zip: Uint8Array, filter: (file: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, { filter });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('It is damaged, locked with a password, or not a zip.');
  }
}

/** macOS writes names in UTF-8 without saying so, and Windows may write `\` between folders. */
function mended(path: string): string {
  const asUtf8 = /[^\0-\xff]/.test(path) ? path : strFromU8(strToU8(path, true));
  return (asUtf8.includes('\ufffd') ? path : asUtf8).replaceAll('\\', '/');
}

function notesIn(bytes: Uint8Array, game: GameId): v.InferOutput<typeof NOTES> {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), NOTES), strFromU8(bytes));
  if (!read.success) throw new Refusal(`Its ${NOTES_FILE} is damaged.`);
  const notes = read.output;
  if (notes.version > FORMAT_VERSION) throw new Refusal('It is from a newer Tableside. Update this one to open it.');
  if (notes.game !== game) throw new Refusal(`It is a set for ${GAMES[notes.game].title}.`);
  return notes;
}
