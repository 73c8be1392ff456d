/** A game and its rematches. The score is worked out from their saves, so it follows an undo or a deletion. */
import { at, countBy, unique } from './lists.ts';
import { isNobody, type Person, personNamed } from './people.ts';
import type { Lineup } from './rematch.ts';
import { isRivalry, ownerOf, type Series } from './save.ts';
import { entrantsOf, type Play, teamsOf } from './teams.ts';
import { listed } from './words.ts';

export interface Tally {
  readonly name: string;
  /** The names whose portraits stand for it. */
  readonly members: readonly string[];
  readonly wins: number;
}

/** A game that is no rematch begins a series, which has its id. */
export function seriesOf({ id, series }: Pick<Play, 'id' | 'series'>): Series {
  return series ?? { id };
}

/** A game's series, with those who are waiting under the names that they have now. */
export function termsAt(game: Play, people: readonly Person[]): Series {
  const series = seriesOf(game);
  const waiting = series.waiting?.map((name) => personNamed(people, name, game.startedAt)?.name ?? name);
  return waiting ? { ...series, waiting: unique(waiting) } : series;
}

/** The finished games of a game's series, from the first up to that one. */
export function gamesUpTo<Game extends Play>(game: Game, all: readonly Game[]): Game[] {
  const earlier = all.filter(
    (other) => other.id !== game.id && seriesOf(other).id === seriesOf(game).id && other.startedAt <= game.startedAt,
  );
  return [...earlier.sort((left, right) => left.startedAt - right.startedAt), game].filter(
    ({ summary }) => summary.scores,
  );
}

function contestants(game: Play, people: readonly Person[]): Tally[] {
  const teams = teamsOf(game, people);
  if (!isRivalry(game.summary)) {
    const wins = Number(at(teams, 0).hasWon);
    return [
      { name: 'The party', members: [], wins },
      { name: game.summary.sides[1]?.name ?? 'The game', members: [], wins: 1 - wins },
    ];
  }
  return teams.map(({ entrants, hasWon }) => {
    const members = entrants.map(({ name }) => name).sort();
    return { name: listed(members), members, wins: Number(hasWon) };
  });
}

/** Everyone who has played in it, the most wins first. */
export function talliesOf(games: readonly Play[], people: readonly Person[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const each of games.flatMap((game) => contestants(game, people)))
    tallies.set(each.name, { ...each, wins: each.wins + (tallies.get(each.name)?.wins ?? 0) });
  return [...tallies.values()].sort((left, right) => right.wins - left.wins);
}

export function winsNeeded(bestOf: number): number {
  return Math.floor(bestOf / 2) + 1;
}

export function isDecided(tallies: readonly Tally[], { bestOf }: Series): boolean {
  return bestOf !== undefined && tallies.some(({ wins }) => wins >= winsNeeded(bestOf));
}

/** "Ann leads 2–1", "Level at 1–1", "Ann and Bo win the series 2–0". */
export function scoreInWords(tallies: readonly Tally[], series: Series): string {
  const { name, members, wins } = at(tallies, 0);
  // Beyond the first two, only those who have won anything.
  const score = tallies
    .filter((tally, place) => place < 2 || tally.wins > 0)
    .map((tally) => tally.wins)
    .join('–');
  if (countBy(tallies, (tally) => tally.wins === wins) > 1) return `Level at ${score}`;
  const ending = members.length > 1 ? '' : 's';
  return isDecided(tallies, series) ? `${name} win${ending} the series ${score}` : `${name} lead${ending} ${score}`;
}

export interface NextGame {
  readonly lineup: Lineup;
  readonly series: Series;
}

/**
 * Who plays the rematch. Where the winner stays on, those waiting take the losers' seats, beginning with
 * whoever has sat longest, and the losers join the end of the queue.
 *
 * @param games The series so far.
 * @param freshId For the series that follows one which has been won.
 */
export function nextGame(games: readonly Play[], series: Series, people: readonly Person[], freshId: string): NextGame {
  const last = at(games, -1);
  const entrants = entrantsOf(last, people);
  const names = entrants.map(({ name }) => name);
  const persons = entrants.map(({ person }) => person);
  const controllers = names.map((_, seat) => ownerOf(last, seat));

  const satOutAt = (seat: number): number =>
    games.findLastIndex((game) => entrantsOf(game, people).every(({ name }) => name !== names[seat]));
  const queue = (series.waiting ?? []).filter((name) => !names.includes(name));
  const leaving = last.summary.sides
    .flatMap(({ seats }, side) => (last.summary.scores?.[side] === 1 ? [] : seats))
    .filter((seat) => controllers[seat] === 'person')
    .sort((left, right) => satOutAt(left) - satOutAt(right))
    .slice(0, queue.length);
  const waiting = [...queue.slice(leaving.length), ...leaving.map((seat) => at(names, seat))];
  leaving.forEach((seat, place) => {
    const name = at(queue, place);
    names[seat] = name;
    persons[seat] = isNobody(name) ? '' : name;
  });

  const id = isDecided(talliesOf(games, people), series) ? freshId : series.id;
  return {
    lineup: { names, people: persons, controllers },
    series: { ...series, id, ...(series.waiting && { waiting }) },
  };
}
