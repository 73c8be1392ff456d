/** The way back for everything that is deleted or replaced: games, sets, figures, boards and single cards. */
import { loadCardFormat } from '../rules/cards/card-format.ts';
import { Refusal } from '../rules/core/refusal.ts';
import type { GameId } from '../rules/games.ts';
import { migrate, SHELF_MIGRATIONS } from '../transfer/migrate.ts';
import { designWith, setOf, withCard } from './card-sets.ts';
import { commit } from './commit.ts';
import { type ChangeTransaction, transact } from './database.ts';
import { DAYS_KEPT, type Deletion, gameOf, type Lost } from './deletion.ts';
import { collectPhotos } from './photo-collection.ts';
import { putSave } from './save-changes.ts';
import { shelve } from './shelving.ts';

const DAY_MS = 86_400_000;

/** The latest first. Those past their time are dropped. */
export async function listDeleted(game?: GameId): Promise<Deletion[]> {
  const store = (await transact(['deleted'], 'readwrite')).objectStore('deleted');
  const all = await store.getAll();
  const isDue = ({ at }: Deletion): boolean => Date.now() - at > DAYS_KEPT * DAY_MS;
  await Promise.all(all.filter(isDue).map(({ id }) => store.delete(id)));
  // It only frees room, so a failure can wait for the next time.
  collectPhotos().catch(() => {});
  return all
    .filter((deletion) => !isDue(deletion) && (game === undefined || gameOf(deletion.lost) === game))
    .sort((left, right) => right.at - left.at);
}

/** Whatever stands in its place is set aside in turn. Bringing it back twice does nothing more. */
export async function bringBack({ id, lost }: Deletion): Promise<void> {
  const putBack = await wayBackFor(lost);
  await commit(async (transaction) => {
    if (!(await transaction.objectStore('deleted').getKey(id))) return;
    await transaction.objectStore('deleted').delete(id);
    await putBack(transaction);
  });
}

export function forgetForGood(deletions: readonly Deletion[]): Promise<unknown> {
  return commit((transaction) => Promise.all(deletions.map(({ id }) => transaction.objectStore('deleted').delete(id))));
}

/** All that must be loaded is loaded first, as a transaction cannot wait for it. */
async function wayBackFor(lost: Lost): Promise<(transaction: ChangeTransaction) => Promise<unknown>> {
  if (lost.kind === 'game') return (transaction) => putSave(transaction, lost.save);
  if (lost.kind === 'shelved') return (transaction) => shelve(transaction, lost.item);
  const cardFormat = await loadCardFormat(lost.set.game as GameId);
  return async (transaction) => {
    const stored = await transaction.objectStore('shelf').get(lost.set.id);
    if (!stored) throw new Refusal(`Bring back “${lost.set.name}” first.`);
    const set = migrate(stored, SHELF_MIGRATIONS);
    const { rows, loss } = withCard(cardFormat, set, lost.successor, lost.card);
    return shelve(
      transaction,
      { ...set, ...setOf(cardFormat, rows, designWith(set.data, lost.design?.album)), updatedAt: Date.now() },
      loss,
    );
  };
}
