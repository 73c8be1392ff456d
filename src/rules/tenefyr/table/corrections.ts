/** Typed numbers and corrections: which are taken, which are offered, and why a move is refused. */
import type { Obstacle } from '../../core/contract.ts';
import { BOSS, closedDungeon, ENEMIES, MAX_STEPS, type RuleId } from '../engine/expedition.ts';
import { type Correction, MAX_AMOUNT, type Table, type TableMove } from './state.ts';

function isWithin(amount: number, min: number, max: number): boolean {
  return Number.isInteger(amount) && amount >= min && amount <= max;
}

/** The last enemy of the place that the party is in falls by a fight, so that what follows it happens. */
function mostBeaten(table: Table, site: number): number {
  const isHere = site === BOSS || (site === table.site && table.step !== 'village');
  return isHere ? ENEMIES - 1 : ENEMIES;
}

export function accepts(table: Table, move: TableMove): boolean {
  const { step } = table;
  if (step === 'won' || step === 'lost') return false;
  switch (move.type) {
    case 'strength':
      return (step === 'strength' || step === 'hands') && isWithin(move.amount, 0, MAX_AMOUNT);
    case 'hand':
      return step === 'hands' && isWithin(move.amount, 0, MAX_AMOUNT);
    case 'set-steps':
      return isWithin(move.amount, 0, MAX_STEPS);
    case 'set-beaten':
      return isWithin(move.site, 0, BOSS) && isWithin(move.amount, 0, mostBeaten(table, move.site));
    case 'set-first':
      return isWithin(move.seat, 0, table.names.length - 1);
    default:
      return false;
  }
}

/** One more and one less of each number that can be corrected, and each choice of first player. */
export function offers(table: Table): TableMove[] {
  const { step, strength, steps, beaten, names } = table;
  const around = (amount: number): number[] => [amount - 1, amount + 1];
  const moves: TableMove[] = [
    ...(step === 'hands' ? around(strength) : []).map((amount) => ({ type: 'strength', amount }) as const),
    ...around(steps).map((amount) => ({ type: 'set-steps', amount }) as const),
    ...beaten.flatMap((count, site) => around(count).map((amount) => ({ type: 'set-beaten', site, amount }) as const)),
    ...names.map((_, seat) => ({ type: 'set-first', seat }) as const),
  ];
  return moves.filter((move) => accepts(table, move));
}

export function obstacle(table: Table, move: TableMove): Obstacle<RuleId> | undefined {
  if (move.type === 'enter' && table.beaten[move.site] === ENEMIES) return closedDungeon(move.site);
  if (move.type === 'set-beaten' && move.amount === ENEMIES && mostBeaten(table, move.site) < ENEMIES) {
    return { text: 'The last enemy there has to fall in a fight.', rule: 'corrections' };
  }
  return undefined;
}

export function correct(table: Table, move: Correction): void {
  if (move.type === 'set-first') table.first = move.seat;
  else if (move.type === 'set-beaten') table.beaten[move.site] = move.amount;
  else Object.assign(table, { steps: move.amount, length: Math.max(table.length, move.amount) });
}
