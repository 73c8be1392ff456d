import type { ReadonlySignal } from '@preact/signals';
import { type SetNotes, writeSetZip } from '../../../photos/set-zip.ts';
import { readPhoto } from '../../../platform/photos.ts';
import { fileName } from '../../../platform/share.ts';
import { albumOf, type Slots } from '../../../rules/core/slots.ts';
import type { GameId } from '../../../rules/games.ts';

/** A set whose pictures can be changed: a card game's, or Hexfall's. */
export interface Studio {
  readonly game: GameId;
  readonly slots: Slots;
  readonly content: ReadonlySignal<unknown>;
  /**
   * Changes the set as it is by then.
   *
   * @param deed What was done, if it loses anything: the set as it was then goes to Recently deleted.
   * @param isPartOfLast It finishes the change before it, whose Undo stays on offer.
   */
  revise(change: (content: unknown) => unknown, deed?: string, isPartOfLast?: boolean): Promise<void>;
}

/** Rejects with a `Refusal` if it would be too large to import. */
export async function zipOf(content: unknown, notes: Omit<SetNotes, 'design'>, csv?: string): Promise<File> {
  const { album: _, ...design } = (content as { design?: { album?: unknown } }).design ?? {};
  const zip = await writeSetZip({ ...notes, design }, csv, albumOf(content), readPhoto);
  return new File([zip as Uint8Array<ArrayBuffer>], fileName(notes.name, 'zip'), { type: 'application/zip' });
}
