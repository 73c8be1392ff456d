/** The card sets, edited figures and boards kept on this device. */
import type { Signal } from '@preact/signals';
import { FORMAT_VERSION } from '../rules/core/save.ts';
import type { ShelfItem } from '../rules/core/shelf-item.ts';
import type { GameId } from '../rules/games.ts';
import { migrate, SHELF_MIGRATIONS } from '../transfer/migrate.ts';
import { transact } from './database.ts';
import { setting } from './settings.ts';

/** By name. Anything from a newer release stays in storage, unlisted. */
export async function listShelf<Data>(game: GameId, kind: ShelfItem['kind']): Promise<ShelfItem<Data>[]> {
  const shelf = (await (await transact(['shelf'])).objectStore('shelf').getAll()) as ShelfItem<Data>[];
  return shelf
    .filter((shelved) => shelved.game === game && shelved.kind === kind && shelved.version <= FORMAT_VERSION)
    .map((shelved) => migrate(shelved, SHELF_MIGRATIONS))
    .sort((left, right) => left.name.localeCompare(right.name));
}

const choices = new Map<GameId, Signal<string>>();

/** The id of the set that a game is played and printed with. Empty, or not on the shelf, means the stock one. */
export function chosenSet(game: GameId): Signal<string> {
  const choice = choices.get(game) ?? setting(`${game}.set`, '');
  choices.set(game, choice);
  return choice;
}
