import { useMemo } from 'preact/hooks';
import { odds } from '../../../../bots/tenefyr/odds.ts';
import type { Odds } from '../../../../rules/tenefyr/engine/odds.ts';
import type { PlaySession } from '../shared/sessions.ts';

/** The odds for the hand on the screen, never an earlier one's: `undefined` while awaited, `null` if there are none. */
export function useOdds({ content, view }: PlaySession): Odds | null | undefined {
  return useMemo(() => odds(content, view), [content, view]);
}
