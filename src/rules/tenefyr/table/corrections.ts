/** Typed numbers and corrections: which are taken, and why a move is refused. */
import type { Obstacle, Seat } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import { BOSS, closedDungeon, ENEMIES, MAX_STEPS, type RuleId } from '../engine/expedition.ts';
import { type Correction, isBossDue, isCardFresh, MAX_AMOUNT, type Table, type TableMove } from './state.ts';

function isWithin(amount: number, min: number, max: number): boolean {
  return Number.isInteger(amount) && amount >= min && amount <= max;
}

/** The last enemy of the place that the party is in falls by a fight, so that what follows it happens. */
export function mostBeaten(table: Table, site: number): number {
  const isHere = site === BOSS || (site === table.site && table.step !== 'village');
  return isHere ? ENEMIES - 1 : ENEMIES;
}

function isCorrection(table: Table, { strength, steps, first, beaten = [], loot = [] }: Correction): boolean {
  const isSeat = (seat: number): boolean => isWithin(seat, 0, table.names.length - 1);
  return (
    [strength, steps, first, ...beaten, ...loot].some((part) => part !== undefined) &&
    (strength === undefined || (table.step === 'hands' && isWithin(strength, 0, MAX_AMOUNT))) &&
    isWithin(steps ?? 0, 0, MAX_STEPS) &&
    isSeat(first ?? 0) &&
    beaten.every(({ site, count }) => isWithin(site, 0, BOSS) && isWithin(count, 0, mostBeaten(table, site))) &&
    loot.every(({ seat, count }) => isSeat(seat) && isWithin(count, 0, MAX_AMOUNT))
  );
}

export function accepts(table: Table, move: TableMove): boolean {
  const { step } = table;
  if (step === 'won' || step === 'lost') return false;
  switch (move.type) {
    case 'strength':
      return step !== 'village' && isWithin(move.amount, 0, MAX_AMOUNT);
    case 'hand':
      return step === 'hands' && isWithin(move.amount, 0, MAX_AMOUNT);
    case 'credit':
      return isCardFresh(table) && isWithin(move.seat, 0, table.names.length - 1);
    case 'delay':
      return table.exit === 'cleared' && isWithin(move.amount, 1, table.length - table.steps);
    case 'correct':
      return isCorrection(table, move);
    default:
      return false;
  }
}

export function offers(table: Table): TableMove[] {
  const credits = table.names.map((_, seat): TableMove => ({ type: 'credit', seat }));
  return [...credits, { type: 'delay', amount: 1 } as const].filter((move) => accepts(table, move));
}

export function obstacle(table: Table, move: TableMove): Obstacle<RuleId> | undefined {
  if (move.type === 'enter' && table.beaten[move.site] === ENEMIES) return closedDungeon(move.site);
  if (move.type === 'enter' && isBossDue(table)) {
    return { text: 'The token is on the skull, so only the boss is left.', rule: 'skull' };
  }
  if (move.type === 'correct' && move.beaten?.some(({ site, count }) => count > mostBeaten(table, site))) {
    return { text: 'The last enemy there has to fall in a fight.', rule: 'corrections' };
  }
  return undefined;
}

export function correct(table: Table, { strength, steps, first, beaten = [], loot = [] }: Correction): void {
  table.strength = strength ?? table.strength;
  table.steps = steps ?? table.steps;
  table.length = Math.max(table.length, table.steps);
  table.first = first ?? table.first;
  for (const { site, count } of beaten) table.beaten[site] = count;
  for (const { seat, count } of loot) table.loot[seat] = count;
}

/** The card goes to this hero, from whoever was thought to have it. */
export function credit(table: Table, seat: Seat): void {
  const { loot, victor } = table;
  if (victor !== null) loot[victor] = Math.max(0, at(loot, victor) - 1);
  loot[seat] = at(loot, seat) + 1;
  table.victor = seat;
}
