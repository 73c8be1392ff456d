/** The card sets, edited figures and boards kept on this device. */
import type { Signal } from '@preact/signals';
import { FORMAT_VERSION, migrate } from '../rules/core/save.ts';
import { KEPT_MIGRATIONS, type Kept } from '../rules/core/shelf-item.ts';
import type { GameId } from '../rules/games.ts';
import { askToPersist, database } from './database.ts';
import { randomId } from './ids.ts';
import { setting } from './settings.ts';

/** By name. Anything from a newer release stays in storage, unlisted. */
export async function listKept<Data>(game: GameId, kind: Kept['kind']): Promise<Kept<Data>[]> {
  const shelf = (await (await database()).getAll('shelf')) as Kept<Data>[];
  return shelf
    .filter((kept) => kept.game === game && kept.kind === kind && kept.version <= FORMAT_VERSION)
    .map((kept) => migrate(kept, KEPT_MIGRATIONS))
    .sort((left, right) => left.name.localeCompare(right.name));
}

/** Adds something, or replaces it when given its id. Rejects if storage refuses. */
export async function keep<Data>(
  item: Omit<Kept<Data>, 'version' | 'id' | 'updatedAt'> & { id?: string },
): Promise<Kept<Data>> {
  const kept = { ...item, id: item.id ?? randomId(), version: FORMAT_VERSION, updatedAt: Date.now() };
  await (await database()).put('shelf', kept, kept.id);
  void askToPersist();
  return kept;
}

export async function discard(id: string): Promise<void> {
  await (await database()).delete('shelf', id);
}

const choices = new Map<GameId, Signal<string>>();

/** The id of the set that a game is played and printed with. Empty, or not on the shelf, means the stock one. */
export function chosenSet(game: GameId): Signal<string> {
  const choice = choices.get(game) ?? setting(`${game}.set`, '');
  choices.set(game, choice);
  return choice;
}
