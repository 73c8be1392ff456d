import type { Content } from '../../rules/tenefyr/cards/cards.ts';
import { catalogueOf } from '../../rules/tenefyr/cards/catalogue.ts';
import { type Odds, oddsOf } from '../../rules/tenefyr/engine/odds.ts';
import type { Tenefyr } from '../../rules/tenefyr/engine/state.ts';

/** The odds for the hand being held: `null` where there is none, or the ways are too many to count. */
export function odds(content: Content, view: Tenefyr): Odds | null {
  return (view.step === 'hand' && oddsOf(catalogueOf(content), view)) || null;
}
