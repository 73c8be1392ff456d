import type { Odds } from '../../../../bots/tenefyr/odds.ts';
import { useLoaded } from '../../../ui/useLoaded.ts';
import type { PlaySession } from '../shared/sessions.ts';

/** The odds for the hand on the screen, never an earlier one's: `undefined` while awaited, `null` if there are none. */
export function useOdds({ ask, view }: PlaySession): Odds | null | undefined {
  const counted = useLoaded(async () => ({ view, odds: (await ask.odds()) as Odds | null }), [view]);
  return counted?.view === view ? counted.odds : undefined;
}
