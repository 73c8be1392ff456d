import { type Signal, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Drafts } from '../../platform/drafts.ts';

/** Given by a set-up page and by a running game. */
export const DraftsContext = createContext<Drafts | undefined>(undefined);

/**
 * Half-entered work, as plain JSON. It outlives its sheet and the page, until its game is started or left
 * for another. Two components that ask for one name share it, and `useDrafts().drop(name)` ends it.
 */
export function useDraft<Value>(name: string, initial: Value): Signal<Value> {
  const drafts = useContext(DraftsContext);
  return useMemo(() => drafts?.open(name, initial) ?? signal(initial), [drafts, name]);
}

export function useDrafts(): Drafts | undefined {
  return useContext(DraftsContext);
}
