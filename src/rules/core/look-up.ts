import type { CardId } from './contract.ts';

/** Finds what is known of a card. Every rule comes through here, and a bare object is quicker than a `Map`. */
export function lookUp<Value>(entries: Iterable<readonly [CardId, Value | undefined]>): (card: CardId) => Value {
  const values: Record<CardId, Value | undefined> = Object.create(null);
  for (const [card, value] of entries) values[card] = value;
  return (card) => {
    const value = values[card];
    if (value === undefined) throw new RangeError(`The card "${card}" cannot be used here.`);
    return value;
  };
}
