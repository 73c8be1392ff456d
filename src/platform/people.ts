/** The roster: everyone who plays on this device, in all the games. */
import { COLOURS, joinedBy, type Person, personNamed } from '../rules/core/people.ts';
import { setting } from './settings.ts';

export const people = setting<readonly Person[]>(
  'people',
  [],
  (stored) => Array.isArray(stored) && stored.every((person) => typeof person?.name === 'string'),
);

/** Adds whoever is new among the people of a game that began at that time. */
export function enrol(names: readonly string[], startedAt: number): void {
  people.value = joinedBy(people.peek(), names, startedAt);
}

/** Who a seat's name means. A game in progress may still use a name that they have given up. */
export function personCalled(name: string): Person | undefined {
  return personNamed(people.value, name) ?? personNamed(people.value, name, 0);
}

/** A CSS colour for each seat: its person's, unless it has nobody or an earlier seat has that colour. */
export function coloursOf(names: readonly string[]): string[] {
  const own = names.map((name) => personCalled(name)?.colour);
  const spare = COLOURS.filter((colour) => !own.includes(colour));
  return own.map((colour, seat) => `var(--${colour && own.indexOf(colour) === seat ? colour : spare.shift()})`);
}
