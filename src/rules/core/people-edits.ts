/** Changes to the roster. None loses a play: a person keeps every name that their games know them by. */
import { isEqual } from './json.ts';
import { isSameName, joinedBy, type Person, personNamed, tidied } from './people.ts';

export type Edit = Partial<Pick<Person, 'colour' | 'portrait' | 'isRemoved'>>;

/** Someone who has only been typed into a seat so far joins the roster. */
export function edited(people: readonly Person[], name: string, edit: Edit, now: number): Person[] {
  return joinedBy(people, [name]).map((person) =>
    isSameName(person.name, name) ? { ...person, ...edit, editedAt: now } : person,
  );
}

/** Given somebody else's name, the two become that one person. */
export function renamed(people: readonly Person[], from: string, to: string, now: number): readonly Person[] {
  const all = joinedBy(people, [from]);
  const person = personNamed(all, from);
  if (!person) return people;
  const namesake = personNamed(all, to) ?? person;
  const givenUp = isSameName(from, to) ? [] : [{ name: person.name, until: now }];
  const result = {
    ...namesake,
    name: namesake === person ? tidied(to) : namesake.name,
    formerly: [...formerNamesOf(namesake, person), ...givenUp],
    isRemoved: false,
    editedAt: now,
  };
  return all.flatMap((each) => (each === namesake ? result : each === person ? [] : each));
}

/** The roster with a backup's people in it. Of two copies of a person, the one edited later stands. */
export function mergedWith(people: readonly Person[], arrivals: readonly Person[]): Person[] {
  const wasCalled = ({ formerly = [] }: Person, name: string): boolean =>
    formerly.some((former) => isSameName(former.name, name));
  const sharesPast = (left: Person, right: Person): boolean =>
    formerNamesOf(left, right).length < formerNamesOf(left).length + formerNamesOf(right).length;
  const all = [...people];
  // A name that was given up may have a new owner, so those who were renamed are matched first.
  const ordered = arrivals.toSorted((left, right) => formerNamesOf(right).length - formerNamesOf(left).length);
  for (const arrival of ordered) {
    const here =
      personNamed(all, arrival.name) ??
      all.find((each) => sharesPast(each, arrival) || wasCalled(arrival, each.name)) ??
      all.find((each) => wasCalled(each, arrival.name) && !personNamed(arrivals, each.name));
    if (!here) all.push(arrival);
    else {
      const formerly = formerNamesOf(here, arrival);
      const later = (arrival.editedAt ?? 0) > (here.editedAt ?? 0) ? arrival : here;
      all[all.indexOf(here)] = { ...later, ...(formerly.length > 0 && { formerly }) };
    }
  }
  return all;
}

function formerNamesOf(...people: readonly Person[]): NonNullable<Person['formerly']> {
  const all = people.flatMap(({ formerly = [] }) => formerly);
  return all.filter((former, index) => all.findIndex((other) => isEqual(other, former)) === index);
}
