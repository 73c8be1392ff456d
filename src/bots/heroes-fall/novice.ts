import { pick } from '../../rules/core/chance.ts';
import { at } from '../../rules/core/lists.ts';
import type { Catalogue } from '../../rules/heroes-fall/cards/catalogue.ts';
import { memberOf } from '../../rules/heroes-fall/engine/party.ts';
import { foresee, isPlay } from '../../rules/heroes-fall/engine/plays.ts';
import { PASS } from '../../rules/heroes-fall/engine/prompts.ts';
import type { Board, Move, View } from '../../rules/heroes-fall/engine/state.ts';
import { totalsOf } from '../../rules/heroes-fall/engine/totals.ts';
import { isWin } from '../../rules/heroes-fall/engine/verdict.ts';
import type { Turn } from '../core/bot.ts';

/** How far short a beginner can be and still hope. */
const HOPE = -2;

/**
 * Plays as beginners do: fights whatever looks close without counting its hand, throws in any card
 * that helps even if it will not be enough, and never thinks of a rival.
 */
export function noviceMove(cards: Catalogue, { view, seat, moves, rng }: Turn<View, Move>): Move {
  const { board, steps } = view.table;
  const marginOn = (tried: Board): number => totalsOf(cards, tried).margins[seat] ?? Number.NEGATIVE_INFINITY;
  const { step } = at(steps, -1);
  if (step === 'declare') return { type: marginOn(board) >= (view.hand.length > 0 ? HOPE : 1) ? 'fight' : 'loot' };
  if (step === 'claim') return at(moves, 0);
  if (step !== 'turn') return pick(moves, rng);

  const margin = marginOn(board);
  const wanted = moves.filter(isPlay).find((play) => {
    if (play.type === 'equip') return memberOf(at(board.parties, seat), play.hero).relic === null;
    return !isWin(margin) && marginOn(foresee(cards, board, seat, play)) > margin;
  });
  return wanted ?? PASS;
}
