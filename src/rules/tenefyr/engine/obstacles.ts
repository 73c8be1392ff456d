/** Why a move cannot be made. */
import type { Obstacle } from '../../core/contract.ts';
import type { Catalogue } from '../cards/catalogue.ts';
import { closedDungeon, type RuleId } from './expedition.ts';
import { redrawBar } from './fight.ts';
import type { Move, Tenefyr } from './state.ts';

const REDRAW_BARS = {
  'no-redraw': 'This game is played with no redraws.',
  'enemy-rules': 'This enemy allows no more redraws.',
  'short-deck': 'There is no card left to draw.',
};

export function redrawObstacle(cards: Catalogue, state: Tenefyr): Obstacle<RuleId> | undefined {
  const rule = redrawBar(cards, state);
  return rule && { text: REDRAW_BARS[rule], rule };
}

export function obstacle(cards: Catalogue, state: Tenefyr, move: Move): Obstacle<RuleId> | undefined {
  if (move.type === 'enter') return state.sites[move.site]?.left === 0 ? closedDungeon(move.site) : undefined;
  return move.type === 'redraw' && state.step === 'hand' ? redrawObstacle(cards, state) : undefined;
}
