/** Who a set-up form starts with. */
import { isEqual } from '../../../rules/core/json.ts';
import { unique } from '../../../rules/core/lists.ts';
import { type Person, personNamed } from '../../../rules/core/people.ts';
import { isRivalry, ownerOf, type SaveHead } from '../../../rules/core/save.ts';
import type { Controller } from '../../../rules/core/seating.ts';

export interface Sitter {
  /** A person's name, or empty. */
  readonly person: string;
  readonly controller: Controller;
  readonly hero?: string;
}

/** What has been chosen for a seat. */
export interface Choice extends Partial<Sitter> {
  /** When its person was named, as they may be renamed or removed before the game starts. */
  readonly since?: number;
}

/** A half-entered group. It is forgotten once another game has been started. */
export interface GroupDraft {
  /** When the latest game on the device had begun. */
  readonly after: number;
  readonly seats?: number;
  /** By role. */
  readonly choices: Readonly<Record<string, Choice>>;
}

export interface Group {
  readonly sitters: readonly Sitter[];
  /** They come from another game or mode, so they have no seats in this one yet. */
  readonly isVisiting: boolean;
}

/** The name that someone in a game has now, or empty if they are nobody or have been removed. */
function seatable(people: readonly Person[], name: string, { startedAt }: SaveHead): string {
  const person = personNamed(people, name, startedAt);
  return person && !person.isRemoved ? person.name : '';
}

function sittersOf(head: SaveHead, people: readonly Person[]): Sitter[] {
  return (head.summary?.people ?? []).map((name, seat) => ({
    person: seatable(people, name, head),
    controller: ownerOf(head, seat),
    hero: head.summary.heroes?.[seat]?.[0],
  }));
}

function namesOf(sitters: readonly Sitter[]): string[] {
  return unique(sitters.flatMap(({ person }) => person || []));
}

/**
 * The people who last played any game. If they also played `last`, the last game of this kind, they sit as they did then.
 *
 * @param heads The latest first.
 */
export function lastGroup(heads: readonly SaveHead[], last: SaveHead | undefined, people: readonly Person[]): Group {
  const here = last ? sittersOf(last, people) : [];
  const latest = heads.find((head) => head.id === last?.id || namesOf(sittersOf(head, people)).length > 0);
  const there = latest ? sittersOf(latest, people) : [];
  if (!latest || isEqual(namesOf(there).sort(), namesOf(here).sort())) return { sitters: here, isVisiting: false };
  // Between rivals an unnamed seat still had somebody in it. In a party it may have been a spare hero.
  const names = isRivalry(latest.summary)
    ? there.flatMap(({ person, controller }) => (controller === 'person' ? person : []))
    : namesOf(there);
  const waiting = (latest.series?.waiting ?? []).map((name) => seatable(people, name, latest));
  return { sitters: [...names, ...waiting].map((person) => ({ person, controller: 'person' })), isVisiting: true };
}
