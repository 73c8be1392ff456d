/** How each thing that is stored or shared is brought up from the formats of earlier releases. */
import type { Mode } from '../rules/core/contract.ts';
import type { GameId } from '../rules/games.ts';
import { HERO_REALMS } from './format-1/hero-realms.ts';
import { HEROES_FALL } from './format-1/heroes-fall.ts';
import { HEXFALL } from './format-1/hexfall.ts';
import type { GameStep, Older } from './format-1/step.ts';
import { TENEFYR } from './format-1/tenefyr.ts';
import { type Migrations, unchanged } from './migrate.ts';

const GAMES_OF_2: Readonly<Record<GameId, GameStep>> = {
  hexfall: HEXFALL,
  'hero-realms': HERO_REALMS,
  'heroes-fall': HEROES_FALL,
  tenefyr: TENEFYR,
};

/** The fields of a game's state that a format did not keep. */
export function addedSince(version: number, game: string): readonly string[] {
  return (version < 2 && GAMES_OF_2[game as GameId].added) || [];
}

function partsOf2({ game, mode, options }: Older): Record<'position' | 'input', (part: unknown) => unknown> & Older {
  const { options: optionsOf = unchanged, state = unchanged, move = unchanged } = GAMES_OF_2[game as GameId];
  return {
    options: optionsOf(options as Older, mode as Mode),
    position: (position) => position && { ...position, state: state((position as Older).state as Older, mode as Mode) },
    input: (input) => (input && typeof input === 'object' ? move(input as Older, mode as Mode) : input),
  };
}

/** An entry gains an id. Its events stay as words, which are retold as facts once the save has been checked. */
function saveOf2(save: Older): Older {
  const { options, position, input } = partsOf2(save);
  const entries = (save.entries as Older[]).map((entry, index) => ({
    ...entry,
    id: index + 1,
    input: input(entry.input),
    checkpoint: position(entry.checkpoint),
  }));
  const { length } = entries;
  return { ...save, options, position: position(save.position), entries, lastId: length, revision: length };
}

function linkOf2(link: Older): Older {
  const { options, position, input } = partsOf2(link);
  const progress = link.progress as Older | undefined;
  const steps = (progress?.steps as unknown[][] | undefined)?.map((step) => step && [step[0], input(step[1])]);
  return { ...link, options, progress: progress && { ...progress, position: position(progress.position), steps } };
}

export const SAVE_MIGRATIONS: Migrations = { 1: saveOf2 };
export const LINK_MIGRATIONS: Migrations = { 1: linkOf2 };
export const ARCHIVE_MIGRATIONS: Migrations = { 1: unchanged };
export const BOARD_LINK_MIGRATIONS: Migrations = { 1: unchanged };
