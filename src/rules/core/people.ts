/** The people who play on a device. A game knows them by name, so a person remembers the names that they have had. */
import { hash } from './chance.ts';
import { at, countBy, maxBy } from './lists.ts';

/** From the palette in tokens.css. */
export const COLOURS = ['gold', 'blue', 'coral', 'teal', 'violet', 'green', 'pink', 'silver'] as const;

/** From src/art/people.json. */
export const PORTRAITS = (
  'fox-head wolf-head bear-head owl stag-head lion raven cat frog rabbit-head eagle-head octopus unicorn wizard-face ' +
  'witch-face viking-head woman-elf-face dwarf-face visored-helm cowled barbute crowned-skull pirate-captain jester-hat'
).split(' ');

export interface Person {
  readonly name: string;
  readonly colour: (typeof COLOURS)[number];
  readonly portrait: string;
  /** A game begun before `until` under one of these names is theirs. */
  readonly formerly?: readonly { readonly name: string; readonly until: number }[];
  /** No longer offered a seat. Their plays still count. */
  readonly isRemoved?: boolean;
  /** When somebody last edited them, in milliseconds since 1970. */
  readonly editedAt?: number;
}

export function tidied(name: string): string {
  return name.trim().replace(/\s+/g, ' ');
}

/** The same for "Sam" and " sam". */
export function keyOf(name: string): string {
  return tidied(name).normalize('NFKC').toLowerCase();
}

export function isSameName(left: string, right: string): boolean {
  return keyOf(left) === keyOf(right);
}

/** What a bot's seat is called: "Veteran", "Novice 2", and in the records "Veteran bot". */
export function isBotName(name: string): boolean {
  return /^(random|novice|veteran|master)( \d| bot)?$/.test(keyOf(name));
}

/** Nothing, or what a seat is called for want of a name. */
export function isNobody(name: string): boolean {
  return /^((player|hero) \d)?$/.test(keyOf(name)) || isBotName(name);
}

/** Who had a name at a time. By default, who has it now. */
export function personNamed(people: readonly Person[], name: string, time = Infinity): Person | undefined {
  const key = keyOf(name);
  const earlier = people.flatMap((person) =>
    (person.formerly ?? []).flatMap((former) =>
      former.until > time && keyOf(former.name) === key ? { person, until: former.until } : [],
    ),
  );
  return earlier.length > 0
    ? maxBy(earlier, ({ until }) => -until).person
    : people.find((person) => keyOf(person.name) === key);
}

/**
 * Adds whoever is new among the names in a game begun at a time, and brings back whoever was removed before it.
 * Where that is nobody, it is the same list.
 */
export function joinedBy(people: readonly Person[], names: readonly string[], time?: number): readonly Person[] {
  let all = people;
  for (const name of names.filter((each) => !isNobody(each))) {
    const person = personNamed(all, name, time);
    if (!person) all = [...all, newcomer(all, name)];
    else if (person.isRemoved && time && time > (person.editedAt ?? 0))
      all = all.with(all.indexOf(person), { ...person, isRemoved: false });
  }
  return all;
}

/** With a colour and a portrait that the fewest others have. */
function newcomer(people: readonly Person[], name: string): Person {
  const others = people.filter(({ isRemoved }) => !isRemoved);
  const from = hash(keyOf(name)) >>> 0;
  const portraits = PORTRAITS.map((_, step) => at(PORTRAITS, (from + step) % PORTRAITS.length));
  return {
    name: tidied(name),
    colour: maxBy(COLOURS, (colour) => -countBy(others, (other) => other.colour === colour)),
    portrait: maxBy(portraits, (portrait) => -countBy(others, (other) => other.portrait === portrait)),
  };
}
