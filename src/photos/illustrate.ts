/** Many pictures at once. The app and the command line both come here. */
import { someOf } from '../rules/cards/card-format.ts';
import { type AlbumPhoto, framedBy, PHOTO_LIMITS, type Pictured } from '../rules/core/album.ts';
import { unique } from '../rules/core/lists.ts';
import { Refusal } from '../rules/core/refusal.ts';
import { albumOf, freePictureName, type Slot, type Slots } from '../rules/core/slots.ts';
import { counted } from '../rules/core/words.ts';
import { type Keeper, type Pacing, takeIn } from './intake.ts';
import { baseName, finderAmong, isPictureFile, type PictureFile } from './matching.ts';

/** What some files give a set. `Slots.fill` takes the first two. */
export interface Illustration {
  readonly changes: ReadonlyMap<string, Pictured>;
  readonly photos: readonly AlbumPhoto[];
  /** The names of the files that nothing wanted. They were never opened. */
  readonly unmatched: readonly string[];
  /** Why each file that was wanted could not be used. */
  readonly refusals: readonly string[];
}

interface Options extends Pacing {
  /** Each picture is a finished piece. */
  readonly areWhole?: boolean;
}

/** Rejects with a `Refusal`, before any file is read, if the set would have too many. */
export async function illustrate(
  slots: Slots,
  content: unknown,
  given: readonly PictureFile[],
  keep: Keeper,
  options: Options = {},
): Promise<Illustration> {
  const files = given.filter(({ name, hash }) => hash || isPictureFile(name));
  const all = slots.of(content);
  const matches = matchesOf(all, files, (slot) => framedBy(albumOf(content), slot) !== undefined);
  const staying = all.flatMap((slot) => (matches.has(slot.id) ? [] : (framedBy(albumOf(content), slot)?.photo ?? [])));
  const total = unique(staying).length + unique([...matches.values()].map(({ name }) => name)).length;
  if (total > PHOTO_LIMITS.inAlbum) {
    const [most, asked] = [PHOTO_LIMITS.inAlbum, total].map((count) => count.toLocaleString('en'));
    throw new Refusal(`A set holds at most ${most} pictures, not ${asked}.`);
  }

  const taken = await takeIn(unique([...matches.values()].map(({ file }) => file)), keep, options);
  const changes = new Map<string, Pictured>();
  const photos: AlbumPhoto[] = [];
  for (const slot of all) {
    const match = matches.get(slot.id);
    const kept = match && taken.get(match.file);
    if (!match || !kept || kept instanceof Refusal) continue;
    // A pan and zoom belong to the picture that they were chosen for.
    const framing = slot.framing === 'whole' || !slot.picture || slot.picture === match.name ? slot.framing : undefined;
    changes.set(slot.id, { picture: match.name, framing: options.areWhole ? 'whole' : framing });
    photos.push({ name: match.name, hash: kept.hash, width: kept.width, height: kept.height });
  }
  return {
    changes,
    photos,
    unmatched: files.filter((file) => !taken.has(file)).map(({ name }) => name),
    refusals: [...taken].flatMap(([{ name }, kept]) => (kept instanceof Refusal ? `${name}: ${kept.message}` : [])),
  };
}

interface Match {
  readonly file: PictureFile;
  /** What the album will call it. */
  readonly name: string;
}

/** By each slot's id. A file that one asks for goes to no other by its name, and one that is waiting for a file takes no other. */
function matchesOf(
  slots: readonly Slot[],
  files: readonly PictureFile[],
  hasPhoto: (slot: Slot) => boolean,
): Map<string, Match> {
  const matches = new Map<string, Match>();
  const findAsked = finderAmong(slots.some(({ picture }) => picture) ? files : []);
  for (const slot of slots) {
    const file = slot.picture && findAsked(slot);
    if (file && slot.picture) matches.set(slot.id, { file, name: slot.picture });
  }
  const asked = new Set([...matches.values()].map(({ file }) => file));
  const findNamed = finderAmong(files.filter((file) => !asked.has(file)));
  const taken = new Set(slots.map(({ picture }) => picture));
  const names = new Map<PictureFile, string>();
  for (const slot of slots.filter((slot) => !matches.has(slot.id) && (!slot.picture || hasPhoto(slot)))) {
    const file = findNamed({ names: slot.names });
    if (!file) continue;
    const name = names.get(file) ?? freePictureName(nameFor(file), (wanted) => taken.has(wanted));
    names.set(file, name);
    taken.add(name);
    matches.set(slot.id, { file, name });
  }
  return matches;
}

/** As a card file's cell would hold it, with room left for a number. */
export function nameFor({ name }: PictureFile): string {
  return baseName(name)
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .slice(10 - PHOTO_LIMITS.name)
    .trim();
}

/** The slots that name a picture which the set does not have, or whose bytes are among those absent. */
export function waitingIn(slots: Slots, content: unknown, absent: readonly string[] = []): Slot[] {
  return slots.of(content).filter((slot) => {
    const hash = framedBy(albumOf(content), slot)?.photo.hash;
    return slot.picture && (hash === undefined || absent.includes(hash));
  });
}

export function unmatchedNote({ noun }: Slots, files: readonly string[]): string {
  return `${counted(files.length, 'file')} matched no ${noun}: ${someOf(files)}.`;
}

export function waitingNote({ noun }: Slots, waiting: readonly Slot[]): string {
  const names = waiting.map(({ title, picture }) => `${title}: ${picture}`);
  return `The picture of ${counted(waiting.length, noun)} is missing: ${someOf(names)}.`;
}
