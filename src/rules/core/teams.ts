/** Who played a stored game, under the names that they have now. */
import { at, unique } from './lists.ts';
import { type Person, personNamed } from './people.ts';
import { isRivalry, ownerOf, type SaveHead } from './save.ts';
import { capitalised, listed } from './words.ts';

/** The part of a save that says who played and how it went. */
export type Play = Pick<SaveHead, 'id' | 'startedAt' | 'summary' | 'controllers' | 'series'>;

export interface Entrant {
  /** The person's name, or what the seat was called without one. */
  readonly name: string;
  /** The person's name, or empty. */
  readonly person: string;
  /** Whose record the result goes on: the person's, a bot's level's, or nobody's. */
  readonly countsAs?: string;
  readonly heroes: readonly string[];
}

export interface Team {
  /** "Ann and Bo", or for a party that nobody named, "The heroes". */
  readonly name: string;
  readonly entrants: readonly Entrant[];
  readonly hasWon: boolean;
}

/** By seat. */
export function entrantsOf(play: Play, people: readonly Person[]): Entrant[] {
  const { summary, startedAt } = play;
  return summary.names.map((seatName, seat) => {
    // A damaged game of format 1 keeps a summary that lists no people.
    const written = summary.people?.[seat] ?? '';
    const person = personNamed(people, written, startedAt)?.name ?? written;
    const owner = ownerOf(play, seat);
    const countsAs = owner === 'person' ? person || undefined : `${capitalised(owner)} bot`;
    return { name: person || seatName, person, countsAs, heroes: summary.heroes?.[seat] ?? [] };
  });
}

/** By side. */
export function teamsOf(play: Play, people: readonly Person[]): Team[] {
  const { summary } = play;
  const seated = entrantsOf(play, people);
  return summary.sides.map(({ name, seats }, side) => {
    const entrants = seats.map((seat) => at(seated, seat));
    const names = unique(entrants.map((each) => (isRivalry(summary) ? each.name : each.person))).filter(Boolean);
    return { name: listed(names) || name, entrants, hasWon: summary.scores?.[side] === 1 };
  });
}
