/** What may be played on a turn, and what it does to the board. */
import type { CardId, Seat } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import { type Catalogue, fits } from '../cards/catalogue.ts';
import { holds } from './board.ts';
import { clearAway, springNext, type Trigger, triggerOf } from './effects.ts';
import { equip, markUsed, memberOf } from './party.ts';
import type { Board, Move, Play, View } from './state.ts';
import { shownMargins, totalsOf } from './totals.ts';
import { highest, marginText, testedText } from './verdict.ts';

export function isPlay(move: Move): move is Play {
  return 'card' in move && move.type !== 'discard' && move.type !== 'claim';
}

export function distinct(hand: readonly CardId[]): CardId[] {
  return hand.filter((card, index) => hand.indexOf(card) === index);
}

/** A looter may play only traps and abilities. */
export function playsOf(cards: Catalogue, board: Board, seat: Seat, hand: readonly CardId[]): Play[] {
  const { members, stance } = at(board.parties, seat);
  const held = distinct(hand);
  const plays: Play[] = [];
  for (const card of held) {
    const entry = cards(card);
    if (entry.kind === 'trap') plays.push({ type: 'trap', card });
    else if (stance === 'loot') continue;
    else if (entry.kind === 'relic') {
      for (const { hero } of members) if (fits(entry, cards(hero))) plays.push({ type: 'equip', card, hero });
    } else {
      plays.push({ type: 'ally', card });
      if (entry.kind === 'boss') plays.push({ type: 'unleash', card });
    }
  }
  for (const { hero, heroUsed, relic, relicUsed } of members) {
    for (const card of [heroUsed ? null : hero, relicUsed ? null : relic]) {
      const ability = card === null ? undefined : cards(card).usable;
      if (card === null || !ability || !holds(cards, board, ability.condition, seat)) continue;
      if (ability.timing === 'use') plays.push({ type: 'use', card, hero });
      else for (const pay of held) plays.push({ type: 'use', card, hero, pay });
    }
  }
  return plays;
}

/** The card that a play takes from hand, if any. */
export function cardSpentBy(play: Play): CardId | undefined {
  return play.type === 'use' ? play.pay : play.card;
}

/** Puts a play on the board, and returns the one-off ability that it sets off for its owner. */
export function place(cards: Catalogue, board: Board, seat: Seat, play: Play): Trigger | undefined {
  const party = at(board.parties, seat);
  const source = cards(play.card);
  switch (play.type) {
    case 'trap':
    case 'unleash':
      board.encounter.push({ card: play.card, sprung: false });
      return undefined;
    case 'ally':
      party.allies.push(play.card);
      return triggerOf(cards, board, source, source.onJoining, seat);
    case 'equip':
      equip(memberOf(party, play.hero), play.card);
      return triggerOf(cards, board, source, source.onJoining, seat);
    case 'use':
      markUsed(memberOf(party, play.hero), play.card);
      return triggerOf(cards, board, source, source.onUse, seat);
  }
}

/** A copy to try plays on. Bots make thousands, and this is several times quicker than `clone`. */
export function copyBoard({ active, encounter, parties }: Board): Board {
  return {
    active,
    encounter: encounter.slice(),
    parties: parties.map(({ members, allies, stance }) => ({
      members: members.map(({ hero, level, relic, heroUsed, relicUsed }) => ({
        hero,
        level,
        relic,
        heroUsed,
        relicUsed,
      })),
      allies: allies.slice(),
      stance,
    })),
  };
}

/** The board as it would be after a play, leaving out cards that are yet to be drawn. */
export function foresee(cards: Catalogue, board: Board, seat: Seat, play: Play): Board {
  const after = copyBoard(board);
  let trigger = place(cards, after, seat, play) ?? springNext(cards, after);
  for (; trigger; trigger = springNext(cards, after)) clearAway(cards, after, trigger);
  return after;
}

/** How a play would change the test and each margin, in a few words apiece. */
export function changesFrom(cards: Catalogue, { table: { board, names }, seat }: View, play: Play): string[] {
  const after = foresee(cards, board, seat, play);
  const [oldTest, newTest] = [board, after]
    .map((each) => totalsOf(cards, each).encounter)
    .map((each) => `${highest(each)} ${testedText(each)}`);
  const before = shownMargins(cards, board);
  const changes = shownMargins(cards, after).flatMap((margin, each) =>
    margin === before[each] ? [] : [`${each === seat ? 'your party' : names[each]} ${marginText(margin)}`],
  );
  return newTest === oldTest ? changes : [`the test becomes ${newTest}`, ...changes];
}
