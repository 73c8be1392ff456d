import { isEqual } from '../../../../rules/core/json.ts';
import type { TableMove } from '../../../../rules/heroes-fall/table/state.ts';
import type { TableSession } from '../shared/sessions.ts';

export function isOffered({ offers }: TableSession, move: TableMove): boolean {
  return offers.some((offer) => isEqual(offer, move));
}

interface Stepping {
  readonly value: number;
  readonly min: number;
  readonly max: number;
  onChange(amount: number): void;
}

/** For a `Stepper` that goes each way only while that step is offered. */
export function stepping(session: TableSession, value: number, moveTo: (amount: number) => TableMove): Stepping {
  const reach = (amount: number): number => (isOffered(session, moveTo(amount)) ? amount : value);
  return { value, min: reach(value - 1), max: reach(value + 1), onChange: (amount) => session.play(moveTo(amount)) };
}
