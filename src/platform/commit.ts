import { announceChange } from './changes.ts';
import { ALL_STORES, askToPersist, type ChangeTransaction, transact } from './database.ts';

type Work<Result> = (transaction: ChangeTransaction) => Promise<Result>;

/** Makes a change to games, sets or boards, whole or not at all, and tells every page. Rejects if storage refuses. */
export async function commit<Result>(work: Work<Result>): Promise<Result> {
  const result = await commitQuietly(work);
  announceChange();
  void askToPersist();
  return result;
}

/** For one of many changes, which are announced together. */
export async function commitQuietly<Result>(work: Work<Result>): Promise<Result> {
  const transaction = await transact(ALL_STORES, 'readwrite');
  const working = work(transaction).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([working, transaction.done]);
  return result;
}
