import type { Row } from '../rules/cards/card-format.ts';
import type { Album } from '../rules/core/album.ts';
import type { Save } from '../rules/core/save.ts';
import type { ShelfItem } from '../rules/core/shelf-item.ts';
import type { ChangeTransaction } from './database.ts';
import { randomId } from './ids.ts';

/** Something that a person made, as it was before it was deleted or replaced. */
export type Lost =
  | { readonly kind: 'game'; readonly save: Save }
  | { readonly kind: 'shelved'; readonly item: ShelfItem }
  /** `successor` is what the card was changed into, which may have another name. */
  | {
      readonly kind: 'card';
      readonly set: Omit<ShelfItem, 'data'>;
      readonly card: Row;
      readonly successor?: Row;
      /** Its photo, which the set no longer has. */
      readonly design?: { readonly album: Album };
    };

export interface Deletion {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  /** Another version took its place. */
  readonly wasReplaced: boolean;
  readonly lost: Lost;
}

export const DAYS_KEPT = 30;

export function gameOf(lost: Lost): string {
  return (lost.kind === 'game' ? lost.save : lost.kind === 'card' ? lost.set : lost.item).game;
}

/** Every change that takes something away calls this, in the transaction that makes the change. */
export async function setAside(transaction: ChangeTransaction, lost: Lost, wasReplaced: boolean): Promise<Deletion> {
  const deletion = { id: randomId(), at: Date.now(), wasReplaced, lost };
  await transaction.objectStore('deleted').put(deletion, deletion.id);
  return deletion;
}
