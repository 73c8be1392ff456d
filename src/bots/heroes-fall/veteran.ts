import { at, maxBy } from '../../rules/core/lists.ts';
import { type Catalogue, fits } from '../../rules/heroes-fall/cards/catalogue.ts';
import { hasBoss, levelsLeft } from '../../rules/heroes-fall/engine/board.ts';
import { triggersAfter } from '../../rules/heroes-fall/engine/effects.ts';
import { memberOf } from '../../rules/heroes-fall/engine/party.ts';
import { copyBoard, isPlay, place, playsOf } from '../../rules/heroes-fall/engine/plays.ts';
import { addPowers } from '../../rules/heroes-fall/engine/powers.ts';
import { PASS } from '../../rules/heroes-fall/engine/prompts.ts';
import type { Board, Move, Play, View } from '../../rules/heroes-fall/engine/state.ts';
import { totalsOf } from '../../rules/heroes-fall/engine/totals.ts';
import { highest, isWin } from '../../rules/heroes-fall/engine/verdict.ts';
import { bestPlan, type Plan } from './plan.ts';
import { cardWorth, FRESH_CARD, levelGain, readiness, relicGain, scarcity, standingPowers } from './worth.ts';

/** Replacing a relic must gain at least this. */
const WORTH_EQUIPPING = 0.03;

export function veteranMove(cards: Catalogue, view: View, moves: readonly Move[]): Move {
  if (moves.length === 1) return at(moves, 0);
  const { board, steps } = view.table;
  switch (at(steps, -1).step) {
    case 'declare':
      return { type: shouldFight(cards, view) ? 'fight' : 'loot' };
    case 'turn': {
      const plays = moves.filter(isPlay);
      return bestEquip(cards, view, board, plays) ?? bestPlan(cards, view, board, plays).plays[0] ?? PASS;
    }
    default:
      return maxBy(moves, (move) => appeal(cards, view, move));
  }
}

function bestEquip(cards: Catalogue, { seat }: View, board: Board, plays: readonly Play[]): Play | undefined {
  let best: Play | undefined;
  let bestGain = WORTH_EQUIPPING;
  for (const play of plays) {
    if (play.type !== 'equip') continue;
    const gain = relicGain(cards, board, seat, memberOf(at(board.parties, seat), play.hero), play.card);
    if (gain > bestGain) [best, bestGain] = [play, gain];
  }
  return best;
}

/** What the seat would do as a fighter, once its relics are on. */
export function fightingPlan(cards: Catalogue, view: View): Plan {
  const board = copyBoard(view.table.board);
  const hand = [...view.hand];
  at(board.parties, view.seat).stance = 'fight';
  for (;;) {
    const plays = playsOf(cards, board, view.seat, hand);
    const equip = bestEquip(cards, view, board, plays);
    if (!equip) return bestPlan(cards, { ...view, hand }, board, plays);
    place(cards, board, view.seat, equip);
    hand.splice(hand.indexOf(equip.card), 1);
  }
}

function shouldFight(cards: Catalogue, view: View): boolean {
  const { board } = view.table;
  if (isWin(totalsOf(cards, board).margins[view.seat])) return true;
  const { wins, cost, plays } = fightingPlan(cards, view);
  const isForGame = hasBoss(cards, board) || plays.some(({ type }) => type === 'unleash');
  const haul = scarcity(view.hand.length) * FRESH_CARD * (1 + triggersAfter(cards, board, 'loot', view.seat).length);
  return wins && (isForGame || isLastLevel(cards, view) || cost + haul < 1.15);
}

function isLastLevel(cards: Catalogue, { table, seat }: View): boolean {
  return levelsLeft(cards, at(table.board.parties, seat)) === 1;
}

function appeal(cards: Catalogue, { table: { board }, seat }: View, move: Move): number {
  const party = at(board.parties, seat);
  switch (move.type) {
    case 'recruit': {
      const total = standingPowers(cards, party.members);
      const { levels } = cards(move.hero);
      addPowers(total, at(levels, Math.floor((levels.length - 1) / 2)));
      return readiness(total, board.parties.length) - 0.02 * highest(total);
    }
    case 'level':
      return levelGain(cards, board, seat, memberOf(party, move.hero));
    case 'claim': {
      const bearers = party.members.filter(({ hero }) => fits(cards(move.card), cards(hero)));
      return Math.max(0, ...bearers.map((member) => relicGain(cards, board, seat, member, move.card)));
    }
    case 'discard':
      return -cardWorth(cards, move.card);
    default:
      return -1;
  }
}
