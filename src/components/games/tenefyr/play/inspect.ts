import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { CardId, Seat } from '../../../../rules/core/contract.ts';

/** What a sheet over the game shows. */
export type Subject = { readonly card: CardId } | { readonly seat: Seat } | { readonly site: number };

export const InspectContext = createContext<(subject: Subject | undefined) => void>(() => undefined);

export function useInspect(): (subject: Subject | undefined) => void {
  return useContext(InspectContext);
}
