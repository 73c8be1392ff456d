import { at } from '../src/rules/core/lists.ts';

/** The least of the values that is no less than a share of them: 0.5 gives the median. */
export function percentile(values: readonly number[], share: number): number {
  return at(
    values.toSorted((left, right) => left - right),
    Math.ceil(share * values.length) - 1,
  );
}
