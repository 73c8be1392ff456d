import type { CardId } from './contract.ts';
import { tally, unique } from './lists.ts';

/** Names each card that has been lost or duplicated. */
export function miscounts(expected: Iterable<CardId>, found: Iterable<CardId>): string[] {
  const wanted = tally(expected);
  const present = tally(found);
  return unique([...wanted.keys(), ...present.keys()])
    .filter((card) => wanted.get(card) !== present.get(card))
    .map((card) => `${card}: ${present.get(card) ?? 0} found, ${wanted.get(card) ?? 0} expected`);
}
