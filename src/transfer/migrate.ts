/** Kept apart from each game's migrations, which a page loads only for a game of an earlier format. */
import { Refusal } from '../rules/core/refusal.ts';
import { FORMAT_VERSION } from '../rules/core/save.ts';
import type { Older } from './format-1/step.ts';

export interface Versioned {
  readonly version: number;
}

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

export const unchanged = (older: Older): Older => older;

export const SHELF_MIGRATIONS: Migrations = { 1: unchanged };
