/** Short ways to write the stock cards, so that each fits on a line or two. */

import { type Power, type Powers, powers } from '../engine/powers.ts';
import type { Ability, Condition, Count, DungeonCard, DungeonKind, Effect, Hero, Target, Timing } from './cards.ts';

/** "SSA" is two Strength icons and one Agility. */
function icons(letters: string): Powers {
  const count = (letter: string): number => letters.split(letter).length - 1;
  return powers(count('S'), count('A'), count('M'));
}

/** Level lines are separated by spaces. */
export function hero(name: string, icon: string, lines: string, ability: Ability): Hero {
  return { kind: 'hero', name, icon, levels: lines.split(' ').map(icons), abilities: [ability] };
}

export type Row = readonly [copies: number, name: string, icon: string, powers: string | Powers, ...Ability[]];

export function deckOf(deck: string, kind: DungeonKind, rows: readonly Row[]): DungeonCard[] {
  return rows.map(([copies, name, icon, printed, ...abilities]) => ({
    kind,
    name,
    icon,
    deck,
    copies,
    powers: typeof printed === 'string' ? icons(printed) : printed,
    abilities,
  }));
}

export function on(timing: Timing, effect: Effect, condition?: Condition): Ability {
  return { timing, ...(condition && { condition }), effect };
}

export function boost(power: Power | 'all', amount: number, per?: Count): Effect {
  return { kind: 'boost', power, amount, ...(per && { per }) };
}

export function swell(power: Power | 'all', amount: number, per?: Count): Effect {
  return { kind: 'swell', power, amount, ...(per && { per }) };
}

export function weaken(who: Target, power: Power | 'all', amount: number, per?: Count): Effect {
  return { kind: 'weaken', who, power, amount, ...(per && { per }) };
}

export function draw(who: Target, amount = 1): Effect {
  return { kind: 'draw', who, amount };
}

export function discard(who: Target, amount = 1): Effect {
  return { kind: 'discard', who, amount };
}
