/** A whole player made of rules of thumb. It reads only the public board and its own moves. */
import { at, maxBy } from '../../rules/core/lists.ts';
import { isGain, type Option } from '../../rules/hero-realms/cards/cards.ts';
import { amountOf } from '../../rules/hero-realms/engine/effects.ts';
import { isEmperor } from '../../rules/hero-realms/engine/formats.ts';
import {
  activePlayer,
  type Board,
  type Move,
  type MoveOf,
  poolOf,
  topStep,
} from '../../rules/hero-realms/engine/state.ts';
import { type Judge, latenessOf, optionWorth, worthOf } from './appraisal.ts';
import {
  bestAttack,
  combatInReach,
  combatToFinish,
  doomedBy,
  preferenceFor,
  threatOf,
  usableCombat,
} from './fighting.ts';
import { bestBasket, spendableGold } from './shopping.ts';
import { weigh } from './weights.ts';

const LETHAL = 1000;
/** A flank this near defeat passes its good cards to the emperor. */
const LAST_GASP = 10;
/** Thinning stops here, so that there is always a hand to draw. */
const FEWEST_CARDS = 7;

export function choose(judge: Judge, board: Board, moves: readonly Move[]): Move {
  if (moves.length === 1) return at(moves, 0);
  const lateness = latenessOf(board);
  const last = at(moves, moves.length - 1);
  if (last.type !== 'end') return maxBy(moves, (move) => answerWorth(judge, board, move, lateness));
  return (
    develop(judge, board, moves, lateness) ??
    cashIn(judge, board, moves, lateness) ??
    spend(judge, board, moves, lateness) ??
    last
  );
}

/** Higher comes sooner, and 0 is not now. Choices between resources wait until the rest is known. */
function urgency(judge: Judge, board: Board, move: Move): number {
  if (move.type === 'play-all') return 3;
  if (move.type === 'play') {
    const { isSimple, plays } = judge.cards.of(move.card);
    if (plays.length > 1) return 2;
    return isSimple && !judge.of(move.card).wantsHand ? 0 : 4;
  }
  if (move.type !== 'use' || move.slot === 'sacrifice') return 0;
  const ability = judge.cards.of(move.card)[move.slot];
  if (ability?.timing !== 'manual' || ability.options.length > 1) return 2;
  const { kind } = at(at(ability.options, 0), 0).effect;
  if (kind === 'prepare') return activePlayer(board).inPlay.some(({ isExpended }) => isExpended) ? 1 : 0;
  // A card recalled to the top of the deck is there for the next draw.
  return kind === 'recall-card' || kind === 'recall-champion' ? 6 : 5;
}

/** Plays the hand and uses every ability that costs nothing. */
function develop(judge: Judge, board: Board, moves: readonly Move[], lateness: number): Move | undefined {
  let next: Move | undefined;
  let highest = 0;
  for (const move of moves) {
    const rank = urgency(judge, board, move);
    if (rank > highest) {
      next = move;
      highest = rank;
    }
  }
  if (next?.type !== 'play' && next?.type !== 'use') return next;
  const listing = judge.cards.of(next.card);
  const ability = next.type === 'use' ? listing[next.slot] : listing.isChampion ? undefined : listing.primary;
  if (!ability || ability.options.length === 1) return next;
  const options: readonly (MoveOf<'play'> | MoveOf<'use'>)[] = next.type === 'use' ? ability.moves : listing.plays;
  return maxBy(options, ({ card, option }) => worthNow(judge, board, card, at(ability.options, option), lateness));
}

/** What an option is worth on this very turn: gold by what it buys, and combat by whether it lands. */
function worthNow(judge: Judge, board: Board, card: string, option: Option, lateness: number): number {
  const { weights, cards } = judge;
  let worth = 0;
  for (const clause of option) {
    const { effect } = clause;
    if (!isGain(effect)) {
      worth += weigh(optionWorth([clause], weights), lateness);
      continue;
    }
    const amount = amountOf(cards, activePlayer(board), effect, card);
    if (effect.kind === 'health') worth += amount * weigh(weights.health, lateness);
    else if (effect.kind === 'gold') {
      const gold = spendableGold(board);
      const better =
        bestBasket(judge, board, gold + amount, lateness).value - bestBasket(judge, board, gold, lateness).value;
      worth += better * weigh(weights.investment, lateness);
    } else if (doomedBy(judge, board, combatInReach(judge, board) + amount) !== undefined) worth += LETHAL;
    else {
      const combat = poolOf(board, board.active, 'combat');
      const landed = usableCombat(judge, board, combat + amount) - usableCombat(judge, board, combat);
      worth += Math.max(landed, amount / 10) * weigh(weights.combat, lateness);
    }
  }
  return worth;
}

/** Sacrifices a card whose ability is worth more than the rest of its life. */
function cashIn(judge: Judge, board: Board, moves: readonly Move[], lateness: number): Move | undefined {
  for (const move of moves) {
    if (move.type !== 'use' || move.slot !== 'sacrifice') continue;
    const option = judge.cards.of(move.card).sacrifice?.options[move.option] ?? [];
    const isNeedless = doomedBy(judge, board, poolOf(board, board.active, 'combat')) !== undefined;
    if (isNeedless) return undefined;
    const isFinisher =
      judge.of(move.card).combatIfSacrificed > 0 && doomedBy(judge, board, combatInReach(judge, board)) !== undefined;
    if (isFinisher) return move;
    const gain = worthNow(judge, board, move.card, option, lateness) * weigh(judge.weights.cashIn, lateness);
    if (gain > Math.max(0, worthOf(judge, move.card, lateness))) return move;
  }
  return undefined;
}

function purchaseOf(moves: readonly Move[], card: string | undefined): Move | undefined {
  for (const move of moves) if (move.type === 'buy' && move.card === card) return move;
  return undefined;
}

function spend(judge: Judge, board: Board, moves: readonly Move[], lateness: number): Move | undefined {
  const combat = poolOf(board, board.active, 'combat');
  const isWinning = combat > 0 && doomedBy(judge, board, combat) !== undefined;
  if (!isWinning && moves.some(({ type }) => type === 'buy')) {
    // A card that loops is still on its stack once it is no longer offered.
    const stack = judge.cards.stacked.filter((card) => purchaseOf(moves, card));
    const purchase = purchaseOf(moves, bestBasket(judge, board, spendableGold(board), lateness, stack).first);
    if (purchase) return purchase;
  }
  return (combat > 0 ? bestAttack(judge, board, moves, lateness) : undefined) ?? parting(judge, board, moves, lateness);
}

function parting(judge: Judge, board: Board, moves: readonly Move[], lateness: number): Move | undefined {
  if (board.format !== 'emperor' || at(board.health, board.active) > LAST_GASP) return undefined;
  const gifts = moves.filter((move) => move.type === 'give').filter(({ seat }) => isEmperor(board.format, seat));
  const best = gifts.length > 0 ? maxBy(gifts, ({ card }) => worthOf(judge, card, lateness)) : undefined;
  return best && worthOf(judge, best.card, lateness) > 2 * weigh(judge.weights.clutter, lateness) ? best : undefined;
}

function rewardOf(judge: Judge, board: Board, lateness: number): number {
  const step = topStep(board);
  const reward = step?.kind === 'effect' ? step.task.reward : undefined;
  return reward ? weigh(optionWorth([{ effect: reward }], judge.weights), lateness) : 0;
}

/** Scores an answer in the middle of an effect, where declining is 0. */
function answerWorth(judge: Judge, board: Board, move: Move, lateness: number): number {
  const { weights } = judge;
  switch (move.type) {
    case 'accept':
      return 1;
    case 'loot':
      return move.count;
    case 'discard':
      return rewardOf(judge, board, lateness) - worthOf(judge, move.card, lateness);
    case 'cull': {
      if (activePlayer(board).owned.length <= FEWEST_CARDS) return -worthOf(judge, move.card, lateness);
      const loss = move.from === 'hand' ? Math.max(0.01, weigh(weights.cullFromHand, lateness)) : 0;
      return (
        weigh(weights.cullBelow, lateness) +
        rewardOf(judge, board, lateness) / 2 -
        worthOf(judge, move.card, lateness) -
        loss
      );
    }
    case 'force-discard':
      return 1 + Math.min(3, at(board.players, move.seat).owes) + preferenceFor(board, move.seat);
    case 'stun': {
      const { defense } = judge.cards.of(move.card);
      return defense + threatOf(judge, move.card, lateness) / 2 + 1 / combatToFinish(judge, board, move.seat);
    }
    case 'prepare':
      return weigh(judge.of(move.card).use, lateness);
    case 'recall':
    case 'bequeath':
      return worthOf(judge, move.card, lateness) - weigh(weights.clutter, lateness);
    default:
      return 0;
  }
}
