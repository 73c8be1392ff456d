/** Every total is worked out afresh from the board, so a lasting effect ends when its card leaves. */
import type { Seat } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import type { LastingEffect } from '../cards/cards.ts';
import type { Catalogue, Entry } from '../cards/catalogue.ts';
import { countOf, holds, isTarget, NOBODY } from './board.ts';
import { addPowers, floorAtZero, POWERS, type Powers, powers, raise } from './powers.ts';
import type { Board } from './state.ts';
import { isWin, type Margins, marginOver, shortfallOver } from './verdict.ts';

/** A lasting effect that is at work now. */
export interface Influence {
  readonly effect: LastingEffect;
  readonly source: Entry;
  readonly owner: Seat;
}

export interface Totals {
  readonly encounter: Powers;
  readonly parties: readonly Powers[];
  readonly margins: Margins;
}

/** The encounter's from left to right, then each party's, clockwise from the active player. */
export function influencesOn(cards: Catalogue, board: Board): Influence[] {
  const found: Influence[] = [];
  for (const { card } of board.encounter) {
    const source = cards(card);
    if (source.asFoe && holds(cards, board, source.asFoe.condition, NOBODY)) {
      found.push({ effect: source.asFoe.effect, source, owner: NOBODY });
    }
  }
  for (let count = 0; count < board.parties.length; count++) {
    const seat = (board.active + count) % board.parties.length;
    const { members, allies } = at(board.parties, seat);
    for (const { hero, heroUsed, relic, relicUsed } of members) {
      noteOwned(found, cards, board, cards(hero), heroUsed, seat);
      if (relic !== null) noteOwned(found, cards, board, cards(relic), relicUsed, seat);
    }
    for (const ally of allies) noteOwned(found, cards, board, cards(ally), false, seat);
  }
  return found;
}

function noteOwned(
  found: Influence[],
  cards: Catalogue,
  board: Board,
  source: Entry,
  isUsed: boolean,
  owner: Seat,
): void {
  const { inParty, whileUsed } = source;
  if (inParty && holds(cards, board, inParty.condition, owner)) found.push({ effect: inParty.effect, source, owner });
  if (isUsed && whileUsed && holds(cards, board, whileUsed.condition, owner)) {
    found.push({ effect: whileUsed.effect, source, owner });
  }
}

export function isWarded(influences: readonly Influence[], seat: Seat): boolean {
  return influences.some(({ effect, owner }) => owner === seat && effect.kind === 'ward');
}

export function totalsOf(cards: Catalogue, board: Board): Totals {
  const influences = influencesOn(cards, board);
  const encounter = encounterTotal(cards, board, influences);
  const parties: Powers[] = [];
  const margins: Margins = [];
  board.parties.forEach(({ stance }, seat) => {
    const party = partyTotal(cards, board, influences, seat);
    parties.push(party);
    margins.push(stance === 'loot' ? null : marginOver(encounter, party));
  });
  return { encounter, parties, margins };
}

/** Icons and bonuses are added up first. Swaps, shifts and silences then work on the sums. */
function encounterTotal(cards: Catalogue, board: Board, influences: readonly Influence[]): Powers {
  const total = powers();
  for (const { card } of board.encounter) addPowers(total, cards(card).powers);
  for (const { effect } of influences) {
    if (effect.kind === 'swell') raise(total, effect.power, effect.amount * countOf(cards, board, effect.per, NOBODY));
  }
  floorAtZero(total);
  for (const { effect } of influences) {
    if (effect.kind === 'silence') total[effect.power] = 0;
    else if (effect.kind === 'swap' || effect.kind === 'shift') {
      const { [effect.from]: from, [effect.to]: to } = total;
      total[effect.to] = effect.kind === 'swap' ? from : from + to;
      total[effect.from] = effect.kind === 'swap' ? to : 0;
    }
  }
  return total;
}

/** Before the floor at 0, and conversions. */
function partySum(cards: Catalogue, board: Board, influences: readonly Influence[], seat: Seat): Powers {
  const { members, allies, stance } = at(board.parties, seat);
  const total = powers();
  let alliesCount = true;
  let relicsCount = true;
  for (const { effect, source, owner } of influences) {
    if (source.kind === 'trap' && (stance === 'loot' || isWarded(influences, seat))) continue;
    const { kind } = effect;
    if (kind === 'boost') {
      if (owner === seat) raise(total, effect.power, effect.amount * countOf(cards, board, effect.per, seat));
    } else if (kind === 'weaken') {
      if (!isTarget(board, effect.who, owner, seat)) continue;
      raise(total, effect.power, -effect.amount * countOf(cards, board, effect.per, seat));
    } else if (kind === 'ban') {
      if (effect.what === 'allies') alliesCount = false;
      else relicsCount = false;
    }
  }
  for (const { hero, level, relic } of members) {
    addPowers(total, at(cards(hero).levels, level - 1));
    if (relicsCount && relic !== null) addPowers(total, cards(relic).powers);
  }
  if (alliesCount) for (const ally of allies) addPowers(total, cards(ally).powers);
  return total;
}

/** Margins for a player to read: "needs 5 more" includes any sum below 0. */
export function shownMargins(cards: Catalogue, board: Board): Margins {
  const influences = influencesOn(cards, board);
  const { encounter, parties, margins } = totalsOf(cards, board);
  return margins.map((margin, seat) => {
    if (margin === null || isWin(margin)) return margin;
    const sums = partySum(cards, board, influences, seat);
    for (const power of POWERS) sums[power] = Math.min(0, sums[power]) + at(parties, seat)[power];
    return Math.min(margin, shortfallOver(encounter, sums));
  });
}

function partyTotal(cards: Catalogue, board: Board, influences: readonly Influence[], seat: Seat): Powers {
  const total = floorAtZero(partySum(cards, board, influences, seat));
  for (const { effect, owner } of influences) {
    if (owner === seat && effect.kind === 'convert') total[effect.to] += Math.min(effect.amount, total[effect.from]);
  }
  return total;
}
