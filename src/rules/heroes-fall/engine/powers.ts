import { capitalised } from '../../core/words.ts';

export const POWERS = ['strength', 'agility', 'magic'] as const;
export type Power = (typeof POWERS)[number];
export type Powers = Record<Power, number>;

export function powers(strength = 0, agility = 0, magic = 0): Powers {
  return { strength, agility, magic };
}

export function addPowers(total: Powers, more: Readonly<Powers>): void {
  total.strength += more.strength;
  total.agility += more.agility;
  total.magic += more.magic;
}

export function raise(total: Powers, power: Power | 'all', amount: number): void {
  if (power === 'strength' || power === 'all') total.strength += amount;
  if (power === 'agility' || power === 'all') total.agility += amount;
  if (power === 'magic' || power === 'all') total.magic += amount;
}

/** A total never goes below 0. */
export function floorAtZero(total: Powers): Powers {
  if (total.strength < 0) total.strength = 0;
  if (total.agility < 0) total.agility = 0;
  if (total.magic < 0) total.magic = 0;
  return total;
}

export function iconCount({ strength, agility, magic }: Readonly<Powers>): number {
  return strength + agility + magic;
}

/** "2 Strength, 1 Magic". */
export function powersText(icons: Readonly<Powers>): string {
  const shown = POWERS.filter((power) => icons[power] !== 0);
  return shown.map((power) => `${icons[power]} ${capitalised(power)}`).join(', ') || 'no power';
}
