import { mergedRulings, type RuleAddress, type Ruling, withRuling } from '../rules/core/rulings.ts';
import { setting } from './settings.ts';

/** The rulings of the group that plays on this device, in all the games. */
export const rulings = setting<readonly Ruling[]>(
  'rulings',
  [],
  (stored) => Array.isArray(stored) && stored.every((ruling) => typeof ruling?.text === 'string'),
);

/** Empty words remove the ruling. */
export function setRuling(address: RuleAddress, text: string): void {
  rulings.value = withRuling(rulings.peek(), { ...address, text, at: Date.now() });
}

/** Joins a backup's rulings to these, and says on how many rules it had something new. */
export function restoreRulings(arrivals: readonly Ruling[]): number {
  const known = rulings.peek();
  const merged = mergedRulings(known, arrivals);
  if (merged.length > known.length) rulings.value = merged;
  return new Set(merged.slice(known.length).map(({ game, rule }) => `${game}/${rule}`)).size;
}
