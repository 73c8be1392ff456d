/** How each thing that is stored or shared is brought up from the formats of earlier releases. */
import { Refusal } from '../rules/core/refusal.ts';
import { FORMAT_VERSION } from '../rules/core/save.ts';

export interface Versioned {
  readonly version: number;
}

/** A thing of an earlier format. It is unchecked, so any field may be missing or wrong. */
type Older = Readonly<Record<string, unknown>>;

/** Pure steps, each keyed by the version that it upgrades from. */
export type Migrations = Readonly<Record<number, (older: Older) => Older>>;

/** Brings something up to the current format, or explains why it cannot be read. */
export function migrate<Stored extends Versioned>(
  stored: Stored,
  migrations: Migrations,
  current = FORMAT_VERSION,
): Stored {
  const { version } = stored;
  if (version === current) return stored;
  if (version > current) throw new Refusal('It was made by a newer release of Tableside. Update the app to open it.');
  const step = migrations[version];
  if (!step) throw new Refusal('It is damaged: its format version is not one that was ever released.');
  return migrate({ ...step(stored as Older & Versioned), version: version + 1 } as Stored, migrations, current);
}

const unchanged = (older: Older): Older => older;

/** Hero Realms' unfinished work was called `frames`, and the kind of each `step`. */
function positionOf2({ game, mode }: Older, position: unknown): unknown {
  if (game !== 'hero-realms' || mode !== 'play' || !position) return position;
  const { frames, ...state } = (position as Older).state as Older;
  return {
    ...position,
    state: { ...state, steps: (frames as Older[]).map(({ step, ...rest }) => ({ kind: step, ...rest })) },
  };
}

/** An entry gains an id. Its events stay as words, which are retold as facts once the save has been checked. */
function saveOf2(save: Older): Older {
  const entries = (save.entries as Older[]).map((entry, index) => ({
    ...entry,
    id: index + 1,
    checkpoint: positionOf2(save, entry.checkpoint),
  }));
  return {
    ...save,
    position: positionOf2(save, save.position),
    entries,
    lastId: entries.length,
    revision: entries.length,
  };
}

function linkOf2(link: Older): Older {
  const progress = link.progress as Older | undefined;
  return { ...link, progress: progress && { ...progress, position: positionOf2(link, progress.position) } };
}

export const SAVE_MIGRATIONS: Migrations = { 1: saveOf2 };
export const LINK_MIGRATIONS: Migrations = { 1: linkOf2 };
export const ARCHIVE_MIGRATIONS: Migrations = { 1: unchanged };
export const SHELF_MIGRATIONS: Migrations = { 1: unchanged };
export const BOARD_LINK_MIGRATIONS: Migrations = { 1: unchanged };
