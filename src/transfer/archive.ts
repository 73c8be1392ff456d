/** The one file format: a backup holds everything, and an exported game is a backup of one. */
import * as v from 'valibot';
import { Refusal } from '../rules/core/refusal.ts';
import type { Migrations, Save } from '../rules/core/save.ts';
import { list, text } from '../rules/core/schemas.ts';
import type { ShelfItem } from '../rules/core/shelf-item.ts';
import { checkSave, checkShelfItem, upToDate } from './check.ts';
import { checked, LIMITS, parseJson } from './untrusted.ts';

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

const ARCHIVE_MIGRATIONS: Migrations = {};

const ARCHIVE = v.object({
  games: list(v.unknown(), 0, LIMITS.games),
  shelf: list(v.unknown(), 0, LIMITS.games),
  settings: v.pipe(v.record(text(80), text(100_000)), v.maxEntries(500)),
});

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

  const games = await readEach(archive.games, 'Game', checkSave);
  const shelf = await readEach(archive.shelf, 'Set or board', checkShelfItem);
  return { games, shelf, settings: archive.settings, faults };
}
