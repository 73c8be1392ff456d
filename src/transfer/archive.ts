/** The one file format: a backup holds everything, and an exported game is a backup of one. */

import * as v from 'valibot';
import { Refusal } from '../rules/core/refusal.ts';
import { FORMAT_VERSION, type Save } from '../rules/core/save.ts';
import { list, text } from '../rules/core/schemas.ts';
import type { ShelfItem } from '../rules/core/shelf-item.ts';
import { type GameId, loadDefinition } from '../rules/games.ts';
import { checkSave, checkShelfItem, upToDate } from './check.ts';
import { contentHashOf } from './content-hash.ts';
import { LIMITS } from './limits.ts';
import { ARCHIVE_MIGRATIONS } from './migrations.ts';
import { checked, parseJson } from './untrusted.ts';
import { inWords } from './words.ts';

export interface Archive {
  readonly games: readonly Save[];
  readonly shelf: readonly ShelfItem[];
  /** Each setting's JSON text, by name. */
  readonly settings: Readonly<Record<string, string>>;
}

export interface Reading extends Archive {
  /** Why each game, set or board that is left out could not be read. */
  readonly faults: readonly string[];
}

const ARCHIVE = v.object({
  games: list(v.unknown(), 0, LIMITS.games),
  shelf: list(v.unknown(), 0, LIMITS.games),
  settings: v.pipe(v.record(text(80), text(100_000)), v.maxEntries(500)),
});

const SHARING = v.looseObject({ contentHash: v.string(), content: v.optional(v.unknown()) });

/** Games that have the same content share it: the first holds it, and they all name it by its hash. */
export async function writeArchive({ games, shelf, settings }: Archive): Promise<string> {
  const hashes = new Set<string>();
  const written: unknown[] = [];
  for (const save of games) {
    if (save.version !== FORMAT_VERSION) {
      written.push(save);
      continue;
    }
    const contentHash = contentHashOf(save.content);
    const entries = await entriesOf(save);
    written.push({ ...save, entries, contentHash, content: hashes.has(contentHash) ? undefined : save.content });
    hashes.add(contentHash);
  }
  return JSON.stringify({ format: 'tableside', version: FORMAT_VERSION, games: written, shelf, settings });
}

/** A damaged game cannot be put into words, and goes as it is. */
async function entriesOf(save: Save): Promise<Save['entries']> {
  try {
    return inWords((await loadDefinition(save.game as GameId))[save.mode].create(save.content), save);
  } catch {
    return save.entries;
  }
}

function withContent(games: readonly unknown[]): unknown[] {
  const sharing = games.filter((game) => v.is(SHARING, game));
  const contents = new Map(sharing.flatMap(({ contentHash, content }) => (content ? [[contentHash, content]] : [])));
  return games.map((game) => (v.is(SHARING, game) ? { content: contents.get(game.contentHash), ...game } : game));
}

/** Throws a `Refusal` for a file that cannot be read at all. One bad game does not spoil the rest. */
export async function readArchive(fileText: string): Promise<Reading> {
  const unchecked = parseJson(fileText);
  if (!v.is(v.object({ format: v.literal('tableside') }), unchecked))
    throw new Refusal('It is not a Tableside game or backup.');
  const archive = checked(ARCHIVE, upToDate(unchecked, ARCHIVE_MIGRATIONS), 'the file');
  const faults: string[] = [];

  async function readEach<Item>(
    items: unknown[],
    noun: string,
    check: (item: unknown) => Promise<Item>,
  ): Promise<Item[]> {
    const sound: Item[] = [];
    for (const [index, item] of items.entries()) {
      try {
        sound.push(await check(item));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        faults.push(`${noun} ${index + 1} of ${items.length}: ${error.message}`);
      }
    }
    return sound;
  }

  const games = await readEach(withContent(archive.games), 'Game', checkSave);
  const shelf = await readEach(archive.shelf, 'Set or board', checkShelfItem);
  return { games, shelf, settings: archive.settings, faults };
}
