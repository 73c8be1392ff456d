/** Why the active player cannot do something, and what they would waste by ending the turn. */
import type { Obstacle as AnyObstacle, CardId, Seat } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import { counted } from '../../core/words.ts';
import { isDelivery } from '../cards/cards.ts';
import type { Catalogue } from '../cards/catalogue.ts';
import { championTargets, isGuarded } from '../engine/combat.ts';
import type { RuleId } from '../engine/events.ts';
import { mayTarget, mayTargetChampions, targetRule, whyNotTarget } from '../engine/formats.ts';
import { isForSale } from '../engine/market.ts';
import { activePlayer, type Board, type Move, type MoveOf, type Played, poolOf, type View } from '../engine/state.ts';
import { shortName } from './wording.ts';

export type Obstacle = AnyObstacle<RuleId>;

export function whyNotBuy(cards: Catalogue, board: Board, card: CardId): Obstacle {
  if (!isForSale(board.market, card)) return { text: 'There are none left.', rule: 'market' };
  return {
    text: `It costs ${cards.of(card).cost} gold, and you have ${poolOf(board, board.active, 'gold')}.`,
    rule: 'buying',
  };
}

export function whyNotAttack(cards: Catalogue, board: Board, victim: Seat): Obstacle {
  const { active, format, names } = board;
  if (!mayTarget(board, active, victim)) return { text: whyNotTarget(board, active, victim), rule: targetRule(format) };
  if (isGuarded(cards, board, victim))
    return { text: `A guard shields ${names[victim]}. Stun it first.`, rule: 'guards' };
  return { text: 'You have no combat to attack with.', rule: 'attacking' };
}

export function whyNotStun(cards: Catalogue, board: Board, owner: Seat, card: CardId): Obstacle {
  const { active, format } = board;
  const { isGuard, defense } = cards.of(card);
  if (!mayTargetChampions(board, active, owner))
    return { text: whyNotTarget(board, active, owner), rule: targetRule(format) };
  if (!isGuard && isGuarded(cards, board, owner))
    return { text: 'A guard shields it. Stun the guard first.', rule: 'guards' };
  return {
    text: `It takes ${defense} combat to stun, and you have ${poolOf(board, active, 'combat')}.`,
    rule: 'stunning',
  };
}

export function whyNotUse(cards: Catalogue, { card, isExpended, ally }: Played): Obstacle | undefined {
  const listing = cards.of(card);
  if (listing.ally && ally === 'waiting')
    return { text: 'Its ally ability needs another card of its faction in play.', rule: 'allies' };
  if (isExpended) return { text: 'It has been expended this turn.', rule: 'expend' };
  return listing.ally ? { text: 'Its ally ability has been used this turn.', rule: 'ally-once' } : undefined;
}

/** An ability that costs nothing and would do something now. */
export function isWorthUsing(
  cards: Catalogue,
  board: Board,
  moves: readonly Move[],
  { card, slot, option }: MoveOf<'use'>,
): boolean {
  const { inPlay, discard } = activePlayer(board);
  return (
    slot !== 'sacrifice' &&
    at(cards.of(card)[slot]?.options ?? [], option).some(({ effect: { kind } }) => {
      if (kind === 'stun') return championTargets(cards, board).length > 0;
      if (kind === 'prepare') return inPlay.some(({ isExpended }) => isExpended);
      if (kind === 'recall-champion') return discard.some((each) => cards.of(each).isChampion);
      return !isDelivery(kind) || moves.some(({ type }) => type === 'buy');
    })
  );
}

/** What could still be put to use: "2 cards to play", "3 gold". */
export function unspentOf(cards: Catalogue, view: View, moves: readonly Move[]): string[] {
  const offers = (type: Move['type']): boolean => moves.some((move) => move.type === type);
  const ability = moves.filter((move) => move.type === 'use').find((move) => isWorthUsing(cards, view, moves, move));
  return [
    ...(offers('play') ? [`${counted(view.hand.length, 'card')} to play`] : []),
    ...(ability ? [`${shortName(cards.nameOf(ability.card))}’s ability`] : []),
    ...(offers('buy') ? [`${poolOf(view, view.active, 'gold')} gold`] : []),
    ...(offers('attack') || offers('attack-champion') ? [`${poolOf(view, view.active, 'combat')} combat`] : []),
  ];
}
