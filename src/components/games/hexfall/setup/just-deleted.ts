import { signal } from '@preact/signals';
import type { Deletion } from '../../../../platform/deletion.ts';

/** The board or figures deleted last. It is outside the form, which is made afresh when the figures change. */
export const justDeleted = signal<Deletion | undefined>(undefined);

export function noteDeleted(deletion: Deletion | undefined): void {
  justDeleted.value = deletion;
}
