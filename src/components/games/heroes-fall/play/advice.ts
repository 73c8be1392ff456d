/** What the play screen says about the choice at hand. */
import type { CardId } from '../../../../rules/core/contract.ts';
import { at, maxBy } from '../../../../rules/core/lists.ts';
import type { RuleId } from '../../../../rules/heroes-fall/engine/events.ts';
import { memberOf } from '../../../../rules/heroes-fall/engine/party.ts';
import { foresee, playsOf } from '../../../../rules/heroes-fall/engine/plays.ts';
import type { Play, Step } from '../../../../rules/heroes-fall/engine/state.ts';
import { type Totals, totalsOf } from '../../../../rules/heroes-fall/engine/totals.ts';
import { isWin } from '../../../../rules/heroes-fall/engine/verdict.ts';
import { type Obstacle, whyNotPlay, whyNotUse } from '../../../../rules/heroes-fall/text/obstacles.ts';
import type { Desk, Zone } from './desk.ts';

export interface Decision {
  readonly title: string;
  readonly task: string;
  readonly tip: string;
  /** The place that the tip is about. */
  readonly subject: string;
  readonly rule: RuleId;
}

export const DECISIONS: Partial<Record<Step['step'], Decision>> = {
  recruit: {
    title: 'Pick a hero',
    subject: 'bench',
    task: 'Tap a hero to read it and recruit it.',
    tip: 'Any of the three powers may be tested, so a party that covers them all wins more often.',
    rule: 'choosing-heroes',
  },
  'starting-level': {
    title: 'Starting level',
    subject: 'heroes',
    task: 'Tap one of your heroes to level it up.',
    tip: 'More players face larger encounters, so everyone starts with extra levels.',
    rule: 'starting-levels',
  },
  declare: {
    title: 'Fight or loot?',
    subject: 'to beat',
    task: 'Fight for a level, or loot for a card.',
    tip: 'Beat this power to level up, or loot to draw. Fighters play their cards afterwards.',
    rule: 'fight-or-loot',
  },
  turn: {
    title: 'Play or pass',
    subject: 'hand',
    task: 'Tap a lit card to play it.',
    tip: 'Hold a card to read it. Spend with care: your hand never refills.',
    rule: 'turns',
  },
  level: {
    title: 'You level up',
    subject: 'heroes',
    task: 'Tap one of your heroes to level it up.',
    tip: 'Three heroes at their last level win the game. Many bosses punish a hero left at level 1.',
    rule: 'level-up',
  },
  claim: {
    title: 'Claim a relic',
    subject: 'encounter',
    task: 'Tap a relic in the encounter.',
    tip: 'It goes to your hand. Equip it in a later fight, on a hero who shares one of its powers.',
    rule: 'claiming',
  },
  discard: {
    title: 'Discard a card',
    subject: 'hand',
    task: 'Tap the card that you will give up.',
    tip: 'An ability makes you discard, and you choose the card.',
    rule: 'discarding',
  },
};

export function totalsAfter({ cards, view }: Desk, play: Play): Totals {
  return totalsOf(cards, foresee(cards, view.table.board, view.seat, play));
}

export interface Prospect {
  readonly play: Play;
  readonly margin: number;
}

/** The margin that each of the viewer's plays would leave, while the fight is still open. */
export function prospectsOf(desk: Desk): Prospect[] {
  const { cards, view, totals } = desk;
  const { board, round, outcome } = view.table;
  if (round === 0 || board.encounter.length === 0 || outcome?.round === round || totals.margins[view.seat] === null)
    return [];
  return playsOf(cards, board, view.seat, view.hand).map((play) => ({
    play,
    margin: totalsAfter(desk, play).margins[view.seat] ?? 0,
  }));
}

/** The play that would turn the viewer's losing fight into the widest win. */
export function rescueOf(
  { view, totals }: Pick<Desk, 'view' | 'totals'>,
  prospects: readonly Prospect[],
): Prospect | undefined {
  const winners = prospects.filter(({ margin }) => isWin(margin));
  return isWin(totals.margins[view.seat]) || winners.length === 0 ? undefined : maxBy(winners, ({ margin }) => margin);
}

/** How a fight that looks lost can be won. */
export function planOf({ cards }: Desk, { play, margin }: Prospect): string {
  return `Fight, then ${play.type === 'use' ? 'use' : 'tap'} ${cards(play.card).name} to win by ${margin}.`;
}

/** What passing now would leave on the table. */
export function passWarning({ cards, view, totals }: Desk, prospects: readonly Prospect[]): string | undefined {
  const winner = rescueOf({ view, totals }, prospects);
  if (winner) return `${cards(winner.play.card).name} would win this`;
  const party = at(view.table.board.parties, view.seat);
  const gear = prospects.find(({ play }) => play.type === 'equip' && memberOf(party, play.hero).relic === null);
  return gear && `${cards(gear.play.card).name} is not equipped`;
}

/** Why a card of the viewer's offers nothing just now. */
export function whyNot({ cards, view }: Desk, card: CardId, zone: Zone): Obstacle | undefined {
  if (zone === 'hand') return whyNotPlay(cards, view.table, view.seat, card);
  return zone === 'party' ? whyNotUse(cards, view.table, view.seat, card) : undefined;
}
