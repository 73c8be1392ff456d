/** What the screen reads from a view and its log. */
import { isFact } from '../../../../rules/core/events.ts';
import { at } from '../../../../rules/core/lists.ts';
import type { Catalogue, Playable } from '../../../../rules/tenefyr/cards/catalogue.ts';
import { levelOf } from '../../../../rules/tenefyr/engine/expedition.ts';
import { situationOf } from '../../../../rules/tenefyr/engine/fight.ts';
import { amountOf, type Situation, strengthAgainst, turnPower } from '../../../../rules/tenefyr/engine/power.ts';
import type { Tenefyr, Turn } from '../../../../rules/tenefyr/engine/state.ts';
import type { Desk, Forced } from './desk.ts';

export interface Holding {
  readonly turn: Turn;
  readonly held: readonly Playable[];
  readonly situation: Situation;
}

/** The hand that has yet to strike, if there is one. */
export function holdingIn(cards: Catalogue, view: Tenefyr): Holding | undefined {
  const { fight } = view;
  const turn = fight?.turns.at(-1);
  if (fight?.result !== 'open' || !turn || turn.power > 0) return undefined;
  const situation = situationOf(cards, view, fight.turns.length - 1, turn.redraws);
  return { turn, held: turn.cards.map(cards.playable), situation };
}

/** What some cards add as they stand, and whether they will draw more. */
export function worthOf(held: readonly Playable[], situation: Situation): { power: number; draws: boolean } {
  return { power: turnPower(held, situation), draws: held.some((card) => amountOf('draw', card, situation.rule) > 0) };
}

/** The strengths that a site's face-down enemies may have: "5–11". */
export function unseenStrengths({ cards, view }: Desk, site: number): string {
  const strengths = at(view.unseen, levelOf(site) - 1).map((id) =>
    strengthAgainst(cards.enemy(id), view.heroes.length),
  );
  const [least, most] = [Math.min(...strengths), Math.max(...strengths)];
  return least === most ? String(least) : `${least}–${most}`;
}

/** What this fight's enemy has made the heroes discard so far. */
export function forcedIn({ session, view: { fight, heroes } }: Desk): Forced[] {
  const events = session.log.flatMap((entry) => entry.events).filter(isFact);
  const start = events.findLastIndex((event) => event.type === 'fight-began' && event.enemy === fight?.enemy);
  const end = events.findIndex((event, index) => index > start && event.type === 'turn-began');
  return events.slice(start + 1, start < 0 ? 0 : end < 0 ? undefined : end).flatMap((event) => {
    if (event.type !== 'moved' || event.to.zone !== 'discard') return [];
    const { seat, index } = event.to;
    return fight?.turns.length || at(heroes, seat).discard.length > index ? { seat, card: event.card } : [];
  });
}
