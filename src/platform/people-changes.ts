/** Edits to the roster, which every page and tab is told of. */
import type { Person } from '../rules/core/people.ts';
import { type Edit, edited, mergedWith, renamed } from '../rules/core/people-edits.ts';
import { announceChange } from './changes.ts';
import { people } from './people.ts';

export function editPerson(name: string, edit: Edit): void {
  people.value = edited(people.peek(), name, edit, Date.now());
  announceChange();
}

export function renamePerson(from: string, to: string): void {
  people.value = renamed(people.peek(), from, to, Date.now());
  announceChange();
}

/** Says how many are new here. */
export function restorePeople(arrivals: readonly Person[]): number {
  const before = people.peek().length;
  if (arrivals.length > 0) people.value = mergedWith(people.peek(), arrivals);
  return people.peek().length - before;
}
