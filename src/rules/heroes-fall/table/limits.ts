/** Which numbers and corrections the table takes, and why it refuses the rest. */
import { at } from '../../core/lists.ts';
import { signed } from '../../core/words.ts';
import { POWERS } from '../engine/powers.ts';
import type { Obstacle } from '../text/obstacles.ts';
import { type Lines, MAX_POWER, type TableMove, type TableState } from './state.ts';

type NumberMove = Extract<TableMove, { amount: number }>;
type Bounds = readonly [least: number, most: number];

export function accepts(linesOf: Lines, state: TableState, move: TableMove): boolean {
  if (state.victory) return false;
  switch (move.type) {
    case 'boss':
      return true;
    case 'loot':
    case 'fight':
    case 'activate':
      return state.players[move.seat] !== undefined;
    case 'settle':
    case 'level-up':
      return false;
    default: {
      const bounds = boundsOf(linesOf, state, move);
      return !!bounds && Number.isInteger(move.amount) && move.amount >= bounds[0] && move.amount <= bounds[1];
    }
  }
}

/** None for a number that this table does not keep. The last level can only be won, never typed. */
function boundsOf(linesOf: Lines, { players }: TableState, move: NumberMove): Bounds | undefined {
  if ('power' in move && !POWERS.includes(move.power)) return undefined;
  if (move.type === 'encounter') return [0, MAX_POWER];
  const player = players[move.seat];
  if (!player) return undefined;
  const { heroes, levels, goal } = player;
  switch (move.type) {
    case 'party':
      return [0, MAX_POWER];
    case 'bonus':
      return [-MAX_POWER, MAX_POWER];
    case 'levels':
      return heroes.length === 0 ? [0, goal - 1] : undefined;
    case 'hero-level': {
      const level = heroes.find(({ hero }) => hero === move.hero)?.level;
      if (level === undefined) return undefined;
      return [Math.max(1, level - levels), Math.min(linesOf(move.hero).length, level + goal - 1 - levels)];
    }
    default:
      return undefined;
  }
}

/** Every switch thrown the other way, and each of a player's numbers one up and one down. */
export function offersOf(linesOf: Lines, state: TableState): TableMove[] {
  const moves: TableMove[] = [{ type: 'boss', present: !state.boss }];
  state.players.forEach(({ loots, party, bonus, levels, heroes }, seat) => {
    moves.push({ type: loots ? 'fight' : 'loot', seat });
    if (seat !== state.active) moves.push({ type: 'activate', seat });
    for (const step of [-1, 1]) {
      moves.push({ type: 'levels', seat, amount: levels + step });
      for (const { hero, level } of heroes) moves.push({ type: 'hero-level', seat, hero, amount: level + step });
      for (const power of POWERS) {
        moves.push({ type: 'party', seat, power, amount: party[power] + step });
        moves.push({ type: 'bonus', seat, power, amount: bonus[power] + step });
      }
    }
  });
  return moves.filter((move) => accepts(linesOf, state, move));
}

export function obstacleTo(linesOf: Lines, state: TableState, move: TableMove): Obstacle | undefined {
  if (state.victory) return { text: 'The game is over.', rule: 'goal' };
  if (move.type === 'settle') {
    const [learner] = state.levelling;
    return learner === undefined
      ? { text: 'Enter the encounter’s highest power first.', rule: 'highest-power' }
      : { text: `${at(state.players, learner).name} has a level to place first.`, rule: 'level-up' };
  }
  const bounds = 'amount' in move ? boundsOf(linesOf, state, move) : undefined;
  if (!bounds) return undefined;
  const [least, most] = bounds;
  const text = `That must be a whole number from ${least < 0 ? signed(least) : least} to ${most}.`;
  return { text, rule: 'power' in move ? 'party-power' : 'hero-levels' };
}
