/** A beginner: it judges a hand by its own share alone, clears dungeons in order and hates to turn back. */
import { at } from '../../rules/core/lists.ts';
import type { Catalogue } from '../../rules/tenefyr/catalogue.ts';
import { HAND_SIZE } from '../../rules/tenefyr/expedition.ts';
import { situationOf } from '../../rules/tenefyr/fight.ts';
import { GO_ON, KEEP, RETREAT } from '../../rules/tenefyr/game.ts';
import { turnPower } from '../../rules/tenefyr/power.ts';
import { fightOf, type Move, type Tenefyr } from '../../rules/tenefyr/state.ts';

export function noviceMove(cards: Catalogue, state: Tenefyr, moves: readonly Move[]): Move {
  const { heroes, step } = state;
  if (step === 'onward') return heroes.every(({ deck }) => deck.length >= HAND_SIZE) ? GO_ON : RETREAT;
  if (step !== 'hand') return at(moves, 0);

  const { turns, strength, total } = fightOf(state);
  const turn = at(turns, -1);
  const power = turnPower(turn.cards.map(cards.playable), situationOf(cards, state, turns.length - 1, turn.redraws));
  const heroesLeft = heroes.length - turns.length + 1;
  const shortfall = Math.floor((strength - total) / heroesLeft) - power;
  if (shortfall <= 0) return KEEP;
  const offered = (type: Move['type']): Move | undefined => moves.find((move) => move.type === type);
  const canAffordRedraw = heroesLeft === 1 || at(heroes, turn.seat).deck.length > 2 * HAND_SIZE;
  return (
    (shortfall <= 2 ? offered('skill') : undefined) ??
    (canAffordRedraw ? offered('redraw') : undefined) ??
    offered('skill') ??
    KEEP
  );
}
