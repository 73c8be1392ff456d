import type { Input } from '../../core/contract.ts';
import { monsterOf, turnOf } from '../engine/figures.ts';
import type { Move, Siege } from '../engine/state.ts';
import { monsterNamedBy } from '../table/corrections.ts';
import { describeCorrection } from './corrections.ts';
import { heroName, monsterName, orderedTarget, tileName } from './names.ts';

const FIXED = { 'monster-phase': 'Monster phase', keep: 'Keep the roll', reroll: 'Reroll' } as const;
const DEEDS = { seal: 'seals', loot: 'loots', rest: 'rests', 'end-turn': 'ends the turn' } as const;

export function labelOf(siege: Siege, input: Input<Move>): string {
  if (typeof input !== 'object') return `Rolled ${input}`;
  const { state, board } = siege;
  const turn = turnOf(state);
  const actor = turn && heroName(turn.hero);
  switch (input.type) {
    case 'monster-phase':
    case 'keep':
    case 'reroll':
      return FIXED[input.type];
    case 'seal':
    case 'loot':
    case 'rest':
    case 'end-turn':
      return `${actor} ${DEEDS[input.type]}`;
    case 'walk':
      return `${actor} to ${tileName(board, input.tile)}`;
    case 'attack':
      return `${actor} attacks ${monsterName(monsterOf(state, input.monster))}`;
    case 'inspire':
      return `Inspire ${heroName(input.hero)}`;
    case 'start-at':
      return `${heroName(input.hero)} to ${tileName(board, input.tile)}`;
    case 'take-turn':
      return `${heroName(input.hero)}’s turn`;
    case 'defend':
      return `Attack on ${heroName(input.hero)}`;
    case 'give-shard':
      return `Shard to ${heroName(input.hero)}`;
    case 'spawn-at':
      return `Spawn at ${tileName(board, input.tile)}`;
    case 'last-stand':
      return `Last Stand at ${tileName(board, input.tile)}`;
    case 'order':
      return `${monsterName(monsterOf(state, input.monster))} → ${orderedTarget(siege, input)}`;
    case 'set-mode':
      return input.mode === 'table' ? 'Move to the table' : 'Move to the screen';
    default:
      return describeCorrection(board, input, monsterNamedBy(state, input));
  }
}
