/** Which numbers and corrections the table takes, and why it refuses the rest. */
import { at, unique } from '../../core/lists.ts';
import { capitalised } from '../../core/words.ts';
import { POWERS, type Power, type Powers } from '../engine/powers.ts';
import type { Obstacle } from '../text/obstacles.ts';
import { enteredBy, levelsAfter } from './moves.ts';
import { type Correction, type Lines, MAX_POWER, missingOf, type TableMove, type TableState } from './state.ts';

function isWithin(amount: number, least: number, most = MAX_POWER): boolean {
  return Number.isInteger(amount) && amount >= least && amount <= most;
}

export function accepts(linesOf: Lines, state: TableState, move: TableMove): boolean {
  const { players, levelling, victory } = state;
  if (victory || ('seat' in move && !players[move.seat]) || ('power' in move && !POWERS.includes(move.power)))
    return false;
  switch (move.type) {
    case 'boss':
    case 'loot':
    case 'fight':
      return true;
    case 'bookkeeping':
      return move.isQuick !== state.isQuick;
    case 'encounter':
    case 'party':
      return isWithin(move.amount, 0);
    case 'bonus':
      return isWithin(at(players, move.seat).bonus[move.power] + move.amount, -MAX_POWER);
    case 'relic': {
      const { party, unknown } = at(players, move.seat);
      return !unknown.includes(move.power) && isWithin(party[move.power] + move.amount, 0);
    }
    case 'level-up': {
      const learner = players[levelling[0] ?? -1];
      const { gains, hero } = move;
      if (!learner || !gains || hero !== undefined || learner.heroes.length > 0) return false;
      return POWERS.every((power) => isWithin(gains[power], 0, MAX_POWER - learner.party[power]));
    }
    case 'correct':
      return isCorrection(linesOf, state, move) && enteredBy(state, move).length > 0;
    default:
      return false;
  }
}

function isCorrection(linesOf: Lines, state: TableState, correction: Correction): boolean {
  const { seat, party = {}, bonus = {}, levels, heroes = [] } = correction;
  const player = at(state.players, seat);
  const areWithin = (totals: Partial<Powers>, least: number): boolean =>
    POWERS.every((power: Power) => isWithin(totals[power] ?? 0, least));
  const isMember = (hero: string): boolean => player.heroes.some((member) => member.hero === hero);
  return (
    areWithin(party, 0) &&
    areWithin(bonus, -MAX_POWER) &&
    (levels === undefined || player.heroes.length === 0) &&
    unique(heroes.map(({ hero }) => hero)).length === heroes.length &&
    heroes.every(({ hero, level }) => isMember(hero) && isWithin(level, 1, linesOf(hero).length)) &&
    isShortOfFull(state, correction)
  );
}

/** The last level can only be won, never typed. */
export function isShortOfFull(state: TableState, correction: Correction): boolean {
  return isWithin(levelsAfter(state, correction).levels, 0, at(state.players, correction.seat).goal - 1);
}

export function obstacleTo(state: TableState, move: TableMove): Obstacle | undefined {
  const { players, levelling, victory } = state;
  if (victory) return { text: 'The game is over.', rule: 'goal' };
  if ('amount' in move)
    return { text: `No total can be past ${MAX_POWER}, or a party’s below 0.`, rule: 'party-power' };
  if (move.type === 'correct') return { text: 'The last level has to be won in an encounter.', rule: 'full-level' };
  if (move.type !== 'settle') return undefined;
  const [learner] = levelling;
  if (learner !== undefined)
    return { text: `${at(players, learner).name} has a level to place first.`, rule: 'level-up' };
  for (const player of players) {
    const [power] = missingOf(state, player);
    if (power) return { text: `Enter ${player.name}’s ${capitalised(power)} first, or Loot.`, rule: 'party-power' };
  }
  return { text: 'Enter the encounter’s highest power first.', rule: 'highest-power' };
}
