/** Verdicts in words, for the log of either mode. */
import type { Seat, Sentence } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import type { RuleIdOf } from '../../core/rulebook.ts';
import type { Powers } from '../engine/powers.ts';
import { highest, isWin, type Margins, testedPowers, testedText, type Victory } from '../engine/verdict.ts';
import type rulebook from './rulebook.ts';

export type RuleId = RuleIdOf<typeof rulebook>;
export type Event = Sentence<RuleId>;
export type Emit = ((event: Event) => void) | undefined;

export function marginEvent(name: string, margin: number, encounter: Powers): Event {
  const toBeat = highest(encounter);
  const sum = `${toBeat + margin} against ${toBeat} ${testedText(encounter)}`;
  if (margin === 0) return { text: `${name} falls short: ${sum}, and equal is not enough.`, rule: 'must-exceed' };
  if (!isWin(margin)) return { text: `${name} falls short: ${sum}.`, rule: 'losing' };
  const rule = testedPowers(encounter).length > 1 ? 'tied-powers' : 'highest-power';
  return { text: `${name} wins by ${margin}: ${sum}.`, rule };
}

export function isTied(margins: Margins, seat: Seat): boolean {
  return margins.some((margin, other) => other !== seat && margin === margins[seat]);
}

export function victoryEvent({ seat, by }: Victory, names: readonly string[], margins: Margins): Event {
  const name = at(names, seat);
  if (by === 'levels') return { text: `${name} brings every hero to full level and wins.`, rule: 'full-level' };
  return isTied(margins, seat)
    ? { text: `${name} defeats the boss and wins, as the nearest to the active player in a tie.`, rule: 'boss-tie' }
    : { text: `${name} defeats the boss by ${margins[seat]} and wins.`, rule: 'boss-win' };
}
